package storytab

import (
	"strings"

	"deadair/gamecore/sentence"
	"deadair/maps"
	"deadair/physics"
	"deadair/render"
	"deadair/render/paint"
	"deadair/scenes/internal/ui"
)

// typing is the chip that a field lies over, if any does.
type typing struct {
	control string
	// begun is set once the field has been given the keyboard.
	begun bool
	field ui.Rect
}

// chip is the words of one value. A click opens a menu of names, turns a flag over, or lets a number be typed.
func (b *builder) chip(r ui.Rect, v value, part sentence.Part) {
	slot := part.Slot
	help, _, _ := strings.Cut(slot.Help, ". ") // the rest is about the file
	button := ui.Button{Label: v.control(), Detail: part.Text, Help: strings.TrimSuffix(help, ".") + "."}
	colour := v.colour
	switch {
	case part.Unset:
		colour = ui.ErrorColour()
	case part.Implied:
		colour = render.Mix(colour, paint.Dim, 0.7)
	}
	switch {
	case b.typing.control == v.control():
		return
	case b.typingCovers(r):
	case slot.ID != nil:
		b.menu(r, button, func() []command { return b.choices(v) })
	case !b.Frame.Hotspot(r, button):
	case slot.Flag != nil:
		b.set(v, func(s maps.Slot) { *s.Flag = !*s.Flag })
	default:
		b.startTyping(v)
	}
	b.drawChip(r, part.Text, colour)
}

// typingCovers reports whether a chip lies under the field that is being typed in.
func (b *builder) typingCovers(r ui.Rect) bool {
	return b.typing.control != "" && b.typing.field.Inset(-r.W/2, 0).Contains(r.Centre())
}

func (b *builder) startTyping(v value) {
	b.typing = typing{control: v.control()}
	b.Frame.Redraw()
}

// set changes one value, as an edit.
func (b *builder) set(v value, change func(maps.Slot)) {
	b.change("the change to “"+v.key+"”", func(e *maps.Episode) { change(v.in(e)) })
}

// typeOver lays a field over a chip: for its number, or for the name of what it stands for.
func (b *builder) typeOver(r ui.Rect, v value) {
	f := b.Frame
	slot := v.in(b.Episode)
	width := 72.0
	if slot.ID != nil {
		width = 160
	}
	r = ui.Within(ui.Rect{X: r.X, Y: r.Y - 2, W: max(r.W, width), H: r.H + 4}, ui.Rect{X: b.Column.X, Y: r.Y - 2, W: b.Column.W, H: r.H + 4})
	if !b.typing.begun {
		f.Edit(v.control())
	}
	b.typing = typing{control: v.control(), begun: true, field: r}
	f.Box(r, paint.Panel)
	var refusal string
	number := ui.Number{Name: v.control(), Min: float64(slot.Min), Max: float64(slot.Max), Whole: true}
	switch {
	case slot.ID != nil:
		refusal = b.nameField(r, v)
	case slot.Number != nil:
		refusal = f.Number(r, float64(*slot.Number), number, func(n float64) { b.set(v, func(s maps.Slot) { *s.Number = int(n) }) })
	default:
		number = ui.Number{Name: v.control(), Unit: "in", Min: physics.Length(slot.Min).Inches(), Max: physics.Length(slot.Max).Inches()}
		refusal = f.Number(r, slot.Length.Inches(), number, func(n float64) { b.set(v, func(s maps.Slot) { *s.Length = physics.Inches(n) }) })
	}
	if f.Editing(v.control()) {
		return
	}
	b.typing = typing{}
	f.Redraw()
	if refusal != "" {
		b.Notify(refusal)
	}
}
