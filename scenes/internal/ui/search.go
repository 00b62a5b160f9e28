package ui

import (
	"slices"
	"unicode"
	"unicode/utf8"

	"github.com/hajimehoshi/ebiten/v2"

	"deadair/render/paint"
)

// SearchBox is the field over a menu's long list, and that list's one stop for the keyboard. A
// letter typed or a text pasted outside any other field goes to it, Enter leaves it, and Esc empties it.
//
// It reports whether the text has changed, and whether [Up] and [Down] now belong to the list.
// They do unless the keyboard has moved the focus to another control.
func (f *Frame) SearchBox(r Rect, text *string, field Field) (changed, hasArrows bool) {
	was := *text
	stop := f.focus.count
	if f.Editing(field.Name) && f.Pressed(Confirm) {
		f.leaveSearch()
	}
	if (was != "" || f.Editing(field.Name)) && f.Pressed(Cancel) {
		*text = ""
		f.leaveSearch()
	}
	used, focused := f.interact(r, Button{Label: field.Name})
	if used && !f.Primary.Released { // a click places the caret itself
		f.editByKey(field.Name)
	}
	letter, _ := utf8.DecodeRuneInString(f.raw.Typed)
	paste := slices.IndexFunc(f.pressed, func(c Chord) bool { return keystrokeOf(c, &f.raw).command == Paste })
	if (unicode.IsLetter(letter) || paste >= 0) && !f.InputBlocked && f.editor.name == "" {
		f.Edit(field.Name)
		if paste >= 0 {
			f.editor.keys = []keystroke{{command: Paste}}
		}
		f.pressed = slices.DeleteFunc(f.pressed, f.editor.takes) // the letter may be a command's key too
	}
	tabbed := slices.ContainsFunc(f.pressed, func(c Chord) bool { return c.Key == ebiten.KeyTab })
	if f.Editing(field.Name) && (tabbed || f.Primary.Pressed && !f.Over(r)) {
		f.editor.stop()
		if !tabbed {
			f.leaveSearch()
		}
	}
	field.AlwaysFocused = f.Editing(field.Name)
	f.Field(r, text, field)
	if f.Editing(field.Name) {
		f.focus.index = stop
	} else if focused && f.focus.byKeys {
		f.Border(r.Inset(-2, -2), 2, paint.Cream)
	}
	return *text != was, f.Editing(field.Name) || focused || !f.focus.byKeys
}

// leaveSearch gives the keyboard back to the menu's first button.
func (f *Frame) leaveSearch() {
	f.editor.stop()
	f.focus.index, f.focus.byKeys = 0, false
}
