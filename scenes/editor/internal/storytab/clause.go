package storytab

import (
	"fmt"
	"image/color"
	"slices"

	"deadair/gamecore/sentence"
	"deadair/maps"
	"deadair/render/paint"
	"deadair/scenes/editor/internal/draft"
	"deadair/scenes/editor/internal/form"
	"deadair/scenes/internal/ui"
)

// Conditions and actions have a colour each, on the page and on the table.
var (
	causeColour  = color.RGBA{0x7c, 0xc8, 0xf0, 0xff}
	effectColour = paint.Amber
)

// clause is one condition or action on a page.
type clause struct {
	// name begins the names of its controls, and lead is a word to put before it.
	name, lead string
	slots      func(*maps.Episode) []maps.Slot
	commands   func() []command
	colour     color.RGBA
}

// value is one slot of a clause, in any state of the episode.
type value struct {
	clause
	key string
}

func (v value) in(e *maps.Episode) maps.Slot {
	slots := v.slots(e)
	return slots[slices.IndexFunc(slots, func(s maps.Slot) bool { return s.Key == v.key })]
}

func (v value) control() string { return controlName(v.name, v.key) }

func controlName(clause, key string) string { return clause + ": " + key }

// clause shows a sentence whose values can be clicked. Dialogue has a field of its own, underneath.
func (b *builder) clause(c clause, s sentence.Sentence) {
	b.pickIfFresh(c, s)
	flow := b.startFlow(c)
	var spoken []value
	var typed func()
	for _, part := range s {
		if part.Slot == nil {
			flow.words(part.Text)
			continue
		}
		v := value{c, part.Slot.Key}
		if part.Slot.Text != nil {
			spoken = append(spoken, v)
			continue
		}
		r := flow.chip(part.Text)
		b.chip(r, v, part)
		if b.typing.control == v.control() {
			typed = func() { b.typeOver(r, v) }
		}
	}
	flow.end()
	for i, v := range spoken {
		field := ui.Field{Name: v.control(), Hint: "Type the words"}
		if i > 0 {
			field.Hint = "If the speaker is absent, someone else says"
		}
		b.lineOfText(field, *v.in(b.Episode).Text, func(e *maps.Episode, text string) { *v.in(e).Text = text })
	}
	if typed != nil {
		typed()
	}
}

// lineOfText is a field for what players read.
func (b *builder) lineOfText(field ui.Field, text string, change func(*maps.Episode, string)) {
	field.MaxLength = maps.MaxLine
	if b.Frame.TextArea(b.Column, &text, field, "") {
		b.Draft.Merge(field.Name, "the change of words", func(e *maps.Episode) { change(e, text) })
	}
	b.Column.CutTop(form.Gap)
}

// listCommands are those that move, duplicate and remove one element of a list of conditions or actions.
func listCommands[T any](b *builder, what string, list form.Lens[[]T], i int, clone func(T) T) []command {
	n := len(*list(b.Episode))
	shift := func(label string, to int) command {
		return newCommand(label, "", func() {
			b.Edit("moving "+what, func(e *maps.Episode) { move(list(e), i, to) })
		}).refusedIf(to < 0 || to >= n, "It is at that end already.")
	}
	return []command{
		shift("Move up", i-1), shift("Move down", i+1),
		newCommand("Duplicate", "", func() {
			b.change("duplicating "+what, func(e *maps.Episode) { *list(e) = slices.Insert(*list(e), i+1, clone((*list(e))[i])) })
		}).refusedIf(n >= maps.MaxClauses, listIsFull),
		newCommand("Remove", "", func() { b.Edit("removing "+what, func(e *maps.Episode) { draft.Remove(list(e), i) }) }),
	}
}

var listIsFull = fmt.Sprintf("A list has room for %d.", maps.MaxClauses)
