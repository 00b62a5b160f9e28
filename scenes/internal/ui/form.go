package ui

import (
	"slices"

	"deadair/render/paint"
)

// Form is a [Frame.Menu] that shares the keyboard with something else, such as a canvas. Tab
// moves between its controls. It takes Enter, Space and the arrow keys only from a Tab until
// Esc or a click.
func (f *Frame) Form(name string, describe func()) {
	if f.focus.menu != name {
		f.focus = focus{menu: name, index: -1, shared: true, byKeys: f.focus.shared && f.focus.byKeys}
	}
	f.focus.byKeys = f.focus.byKeys && !f.Primary.Pressed && !f.Pressed(Cancel)
	f.focus.inMenu, f.focus.count = true, 0
	describe()
	f.focus.inMenu = false
	step := 0
	switch tab := f.Pressed(Next); {
	case tab && f.Shift(), f.focus.byKeys && (f.Pressed(Up) || f.Pressed(Left)):
		step = -1
	case tab, f.focus.byKeys && (f.Pressed(Down) || f.Pressed(Right)):
		step = 1
	}
	f.focus.arrived = step != 0
	if n := f.focus.count; n > 0 && step != 0 {
		f.focus.index = (max(min(f.focus.index, n-1)+step, -1) + n) % n
		f.focus.byKeys = true
	}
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

// leaveField ends the typing in a form when the player clicks elsewhere or gives a command.
// It runs before the scene, which the same click or key may change.
func (f *Frame) leaveField() {
	passed := slices.ContainsFunc(f.pressed, func(c Chord) bool {
		return slices.ContainsFunc([]Command{Next, Save, Undo, NewFile, OpenFile, Generate, Import, Print, Playtest}, func(command Command) bool { return slices.Contains(f.Keys[command], c) })
	})
	if e := &f.editor; e.box != (Rect{}) && (passed || f.Primary.Pressed && !e.box.Contains(f.Pointer)) {
		if typed := f.entries[e.name]; typed != nil {
			typed.submit()
		}
		*e = textEditor{}
	}
	for name, e := range f.entries {
		if !e.seen {
			delete(f.entries, name)
		}
		e.seen = false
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
