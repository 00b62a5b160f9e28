package ui

import (
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"deadair/render/paint"
)

// Field is a line of text to edit. A click gives it the keyboard, and keys then give no
// commands until Enter, Esc, Tab or a click elsewhere.
type Field struct {
	// Name identifies the field among those on the screen. It must not be empty.
	Name string
	// Hint shows while it is empty.
	Hint string
	// MaxLength is the most characters that it takes, or zero for a thousand.
	MaxLength int
	// Numeric fields turn the digits of any script into ASCII, and trim what is pasted.
	Numeric bool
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

// Submitted reports whether Enter has just been pressed in a field. Call it before describing the field.
func (f *Frame) Submitted(name string) bool {
	return f.Editing(name) && (f.editor.pressed(ebiten.KeyEnter) || f.editor.pressed(ebiten.KeyNumpadEnter))
}

// Field describes a field that edits text, and reports whether that has just changed.
func (f *Frame) Field(r Rect, text *string, field Field) bool {
	return f.field(oneLine(r, field), text)
}

func (f *Frame) field(box textBox, text *string) bool {
	f.Cover(box.Rect)
	changed := f.editIn(&box, text)
	f.drawBox(&box, *text)
	return changed
}

// control is interact for a text field, which starts editing when a form's focus reaches it.
func (f *Frame) control(r Rect, b Button) {
	used, focused := f.interact(r, b)
	if focused && f.focus.byKeys && !f.Editing(b.Label) {
		f.Border(r.Inset(-2, -2), 2, paint.Cream)
	}
	if used && !f.Primary.Released || focused && f.focus.arrived {
		f.editByKey(b.Label)
	}
}

// editByKey gives a field the keyboard. The key that has done so types nothing in it.
func (f *Frame) editByKey(name string) {
	f.Edit(name)
	f.raw.Typed = strings.TrimPrefix(f.raw.Typed, " ")
}

// FormField is a [Frame.Field] for a form, with help.
func (f *Frame) FormField(r Rect, text *string, field Field, help string) bool {
	f.control(r, Button{Label: field.Name, Detail: *text, Help: help})
	box := oneLine(r, field)
	box.inForm = true
	return f.field(box, text)
}

// MenuField is a [Frame.Field] in a menu, where the keyboard can reach it like a button.
func (f *Frame) MenuField(r Rect, text *string, field Field) bool {
	used, focused := f.interact(r, Button{Label: field.Name})
	if used && !f.Primary.Released { // a click places the caret itself
		f.editByKey(field.Name)
	}
	box := oneLine(r, field)
	box.inForm = true
	changed := f.field(box, text)
	if focused && f.focus.byKeys && !f.Editing(field.Name) {
		f.Border(r.Inset(-2, -2), 2, paint.Cream)
	}
	return changed
}
