package form

import (
	"fmt"
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/sentence"
	"deadair/internal/words"
	"deadair/maps"
	"deadair/scenes/editor/internal/draft"
	"deadair/scenes/internal/ui"
)

// Option is one line of a drop-down.
type Option[T comparable] struct {
	ui.Button
	Value T
	// Create, if set, makes the thing that the value names, within the edit that chooses it.
	Create func(*maps.Episode) T
	// Then, if set, is called after that edit.
	Then func()
}

// NewOption returns the option for a value.
func NewOption[T comparable](value T, label, help string) Option[T] {
	return Option[T]{Button: ui.Button{Label: label, Help: help}, Value: value}
}

// FromWords makes options of a ruleset's words.
func FromWords[ID ~string](words []gamecore.Word[ID]) (options []Option[ID]) {
	for _, w := range words {
		options = append(options, NewOption(w.ID, w.Name, w.Help))
	}
	return options
}

// FromIDs makes options whose labels are their ids.
func FromIDs[ID ~string](ids []ID) (options []Option[ID]) {
	for _, id := range ids {
		options = append(options, NewOption(id, words.Label(id), ""))
	}
	return options
}

// IndexOf returns the index of the option for a value, or -1.
func IndexOf[T comparable](options []Option[T], v T) int {
	return slices.IndexFunc(options, func(o Option[T]) bool { return o.Value == v && o.Create == nil })
}

// LabelOf names a value, even one that is not on offer.
func LabelOf[ID ~string](options []Option[ID], v ID) string {
	if i := IndexOf(options, v); i >= 0 {
		return options[i].Label
	}
	return words.Label(v)
}

// Dropdown describes a drop-down, and makes the change if an option other than now is chosen.
func Dropdown[T comparable](b *Form, r ui.Rect, button ui.Button, now int, options []Option[T], change func(*maps.Episode, T)) {
	buttons := make([]ui.Button, len(options))
	seen := labels{}
	for i, o := range options {
		buttons[i] = o.Button
		buttons[i].Label = seen.distinct(o.Label)
	}
	chosen := b.Frame.Dropdown(r, button, now, buttons...)
	if chosen == now {
		return
	}
	o := options[chosen]
	b.Edit(ChangeLabel(button.Label), func(e *maps.Episode) {
		if o.Create != nil {
			o.Value = o.Create(e)
		}
		change(e, o.Value)
	})
	if o.Then != nil {
		o.Then()
	}
}

// Choose is a row with a drop-down, whose choice runs an edit.
func Choose[T comparable](b *Form, label, help string, now T, options []Option[T], change func(*maps.Episode, T)) {
	Dropdown(b, b.Row(label, help), ui.Button{Label: label, Help: help, Detail: "Choose…"}, IndexOf(options, now), options, change)
}

// Pick is a row with a drop-down that sets one value.
func Pick[T comparable](b *Form, label, help string, at Lens[T], options []Option[T]) {
	Choose(b, label, help, *at(b.Episode), options, func(e *maps.Episode, v T) { *at(e) = v })
}

// List is a row that edits a list of values.
type List[ID ~string] struct {
	Label, Help string
	// None says what an empty list means. If it is "", the list may not be empty.
	None    string
	At      Lens[[]ID]
	Options []Option[ID]
	// Changed, if set, is called within each edit of the list.
	Changed func(*maps.Episode)
}

// Show adds a row for each value, and one to add another.
func (l List[ID]) Show(b *Form) {
	values := *l.At(b.Episode)
	label := l.Label
	for i, v := range values {
		r := b.Row(label, l.Help)
		name := LabelOf(l.Options, v)
		label = ""
		if b.RemoveButton(r.CutRight(RowHeight), ui.Button{Label: "Drop " + name, Refusal: RefuseIf(len(values) == 1 && l.None == "", "It needs at least one. Add another first.")}) {
			b.Edit(ChangeLabel(l.Label), func(e *maps.Episode) {
				draft.Remove(l.At(e), i)
				l.changed(e)
			})
		}
		b.Frame.Text(r.Inset(10, 0), name, ui.Plain(14))
	}
	left := slices.DeleteFunc(slices.Clone(l.Options), func(o Option[ID]) bool { return o.Create == nil && slices.Contains(values, o.Value) })
	button := ui.Button{Label: l.Label, Help: l.Help, Detail: "Add another…", Refusal: RefuseIf(len(left) == 0, "There are no more to add.")}
	if len(values) == 0 {
		button.Detail = l.None
	}
	Dropdown(b, b.Row(label, l.Help), button, -1, left, func(e *maps.Episode, v ID) {
		if v != "" && !slices.Contains(*l.At(e), v) {
			*l.At(e) = append(*l.At(e), v)
			l.changed(e)
		}
	})
}

func (l List[ID]) changed(e *maps.Episode) {
	if l.Changed != nil {
		l.Changed(e)
	}
}

// labels counts those that one list has shown.
type labels map[string]int

// distinct returns a label, with a number if the list has shown it already.
func (seen labels) distinct(label string) string {
	shown := label
	for n := seen[label] + 1; seen[shown] > 0; n++ {
		shown = fmt.Sprintf("%s (%d)", label, n)
	}
	seen[label]++
	seen[shown] = max(seen[shown], 1)
	return shown
}

// FromThings makes options of an episode's things, but for any that has no id.
func FromThings[ID ~string](things []sentence.Thing) (options []Option[ID]) {
	for _, t := range things {
		if t.ID != "" {
			options = append(options, NewOption(ID(t.ID), t.Name, ""))
		}
	}
	return options
}
