package ui

import (
	"cmp"

	"github.com/hajimehoshi/ebiten/v2"
)

// entry is the text typed in a [Frame.Entry] and not yet accepted.
type entry struct {
	// original is the value that text is to replace.
	text, original string
	seen           bool
	accept         func(string) (refusal string)
	refusal        string
}

func (e *entry) submit() {
	e.refusal = ""
	if e.text != e.original {
		e.refusal = e.accept(e.text)
	}
}

// entries are the entries being typed in, by the names of their fields.
type entries map[string]*entry

// dropUnseen forgets the entries that the last frame did not describe.
func (all entries) dropUnseen() {
	for name, e := range all {
		if !e.seen {
			delete(all, name)
		}
		e.seen = false
	}
}

// Entry describes a field whose text goes to accept on Enter, Tab or a click
// elsewhere. Esc drops it. If accept refuses, the typing is kept, and Entry
// returns the reason, to be shown beside it.
func (f *Frame) Entry(r Rect, value string, field Field, help string, accept func(typed string) (refusal string)) (refusal string) {
	box := oneLine(r, field)
	box.inForm, box.selectsAll = true, true
	e := f.entries[field.Name]
	if e != nil && (e.original != value || e.refusal == "" && !f.Editing(field.Name)) {
		e = nil
	}
	f.control(r, Button{Label: field.Name, Detail: cmp.Or(e, &entry{text: value}).text, Help: help})
	if e == nil && (f.Editing(field.Name) || f.Primary.Pressed && f.Over(r)) {
		e = &entry{text: value, original: value}
		if f.Editing(field.Name) {
			f.editor.reload()
		}
	}
	if e == nil {
		delete(f.entries, field.Name)
		f.drawBox(&box, value)
		return ""
	}
	f.entries[field.Name] = e
	e.seen = true
	e.accept = accept
	f.typeInEntry(box, e)
	if e.refusal != "" {
		f.Border(r, 1.5, ErrorColour())
		if f.Over(r) {
			f.tip = tip{of: r, refusal: e.refusal}
		}
	}
	return e.refusal
}

// typeInEntry applies this frame's typing to an entry.
func (f *Frame) typeInEntry(box textBox, e *entry) {
	editing := f.Editing(box.Name) && !f.InputBlocked
	cancelled := editing && f.editor.pressed(ebiten.KeyEscape)
	f.editIn(&box, &e.text)
	if cancelled {
		e.text = e.original
	}
	if editing && !f.Editing(box.Name) {
		e.submit()
	}
	f.drawBox(&box, e.text)
}
