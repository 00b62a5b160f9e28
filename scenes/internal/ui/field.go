package ui

import (
	"image/color"

	"deadair/render"
	"deadair/render/paint"
)

// Field is a line of text to edit. A click gives it the keyboard, and keys then give no
// commands until Enter, Esc, Tab or a click elsewhere.
type Field struct {
	// Name identifies the field among those on the screen. It must not be empty.
	Name string
	// Hint shows while it is empty.
	Hint string
	// MaxLength is the most letters that it takes, or zero for no limit.
	MaxLength int
	// AlwaysFocused fields always have the keyboard, as a search box does. Enter, Esc, Tab and
	// the up and down arrows remain commands.
	AlwaysFocused bool
}

// Edit gives a field the keyboard, with the caret at its end.
func (f *Frame) Edit(name string) {
	f.editor.start(name)
	f.Redraw()
}

// Editing reports whether a field has the keyboard.
func (f *Frame) Editing(name string) bool { return f.editor.name == name }

// Field describes a field that edits text, and reports whether that has just changed.
func (f *Frame) Field(r Rect, text *string, field Field) bool {
	f.covers = append(f.covers, r)
	e := &f.editor
	was := *text
	style := Plain(15)
	inside := r.Inset(10, 0)
	switch clicked := f.Primary.Pressed && f.Over(r); {
	case f.InputBlocked:
	case clicked:
		from := 0
		if f.Editing(field.Name) {
			from = f.editor.scrolled(&f.Typesetter, []rune(was), inside.W, style)
		}
		f.Edit(field.Name)
		e.caret = from + f.lettersWithin([]rune(was)[from:], f.Pointer.X-inside.X+style.Size/4, style)
	case field.AlwaysFocused && !f.Editing(field.Name):
		f.Edit(field.Name)
	case f.Primary.Pressed && !field.AlwaysFocused && f.Editing(field.Name):
		e.stop()
	}
	if f.Editing(field.Name) && !f.InputBlocked {
		e.seen, e.alwaysFocused = true, field.AlwaysFocused
		*text = e.apply([]rune(was), f.raw.Typed, field.MaxLength)
	}
	f.drawField(r, []rune(*text), field, style)
	return *text != was
}

func (f *Frame) drawField(r Rect, text []rune, field Field, style Style) {
	edge := BorderColour()
	inside := r.Inset(10, 0)
	f.Box(r, color.RGBA{A: 110})
	if len(text) == 0 {
		f.Text(inside.Inset(3, 0), field.Hint, Quiet(style.Size))
	}
	if f.Editing(field.Name) {
		from := f.editor.scrolled(&f.Typesetter, text, inside.W, style)
		x := inside.X + f.Width(string(text[from:min(f.editor.caret, len(text))]), style)
		f.Bar(Rect{X: x, Y: r.Centre().Y - 9, W: 1.5, H: 18}, paint.Amber)
		edge = paint.Amber
		text = text[from : from+f.lettersWithin(text[from:], inside.W, style)]
		if f.editor.allSelected {
			f.highlight(inside, string(text), style)
		}
	}
	f.Text(inside, string(text), style)
	f.Border(r, 1, edge)
}

// highlight shows that a line of text is selected.
func (f *Frame) highlight(line Rect, text string, style Style) {
	f.Bar(Rect{X: line.X - 1, Y: line.Centre().Y - 9, W: min(f.Width(text, style), line.W) + 2, H: 18}, render.Fade(paint.Amber, 0.3))
}

// control is interact for a text field, which starts editing when a form's focus reaches it.
func (f *Frame) control(r Rect, b Button) {
	used, focused := f.interact(r, b)
	if focused && f.focus.byKeys && !f.Editing(b.Label) {
		f.Border(r.Inset(-2, -2), 2, paint.Cream)
	}
	if used && !f.Primary.Released || focused && f.focus.arrived {
		f.Edit(b.Label)
	}
}

// FormField is a [Frame.Field] for a form, with help.
func (f *Frame) FormField(r Rect, text *string, field Field, help string) bool {
	f.control(r, Button{Label: field.Name, Detail: *text, Help: help})
	changed := f.Field(r, text, field)
	if f.Editing(field.Name) {
		f.editor.box = r
	}
	return changed
}

// MenuField is a [Frame.Field] in a menu, where the keyboard can reach it like a button.
func (f *Frame) MenuField(r Rect, text *string, field Field) bool {
	used, focused := f.interact(r, Button{Label: field.Name})
	changed := f.Field(r, text, field)
	if focused && f.focus.byKeys && !f.Editing(field.Name) {
		f.Border(r.Inset(-2, -2), 2, paint.Cream)
	}
	if used && !f.Primary.Released { // a click has already placed the caret
		f.Edit(field.Name)
	}
	return changed
}
