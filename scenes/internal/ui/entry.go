package ui

import (
	"cmp"

	"github.com/hajimehoshi/ebiten/v2"
)

// entry is the text typed in a [Frame.Entry] and not yet accepted.
type entry struct {
	// original is the value that text is to replace.
	text, original string
	// replaceAll is set while the next letter would replace all the text.
	replaceAll, seen bool
	accept           func(string) (refusal string)
	refusal          string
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
	e := f.entries[field.Name]
	if e != nil && (e.original != value || e.refusal == "" && !f.Editing(field.Name)) {
		e = nil
	}
	f.control(r, Button{Label: field.Name, Detail: cmp.Or(e, &entry{text: value}).text, Help: help})
	if e == nil && (f.Editing(field.Name) || f.Primary.Pressed && f.Over(r)) {
		e = &entry{text: value, original: value, replaceAll: true}
	}
	if e == nil {
		delete(f.entries, field.Name)
		f.drawField(r, []rune(value), field, Plain(15))
		return ""
	}
	f.entries[field.Name] = e
	e.seen = true
	e.accept = accept
	f.typeInEntry(r, e, field)
	if e.refusal != "" {
		f.Border(r, 1.5, ErrorColour())
		if f.Over(r) {
			f.tip = tip{of: r, refusal: e.refusal}
		}
	}
	return e.refusal
}

// typeInEntry applies this frame's typing to an entry.
func (f *Frame) typeInEntry(r Rect, e *entry, field Field) {
	editing := f.Editing(field.Name) && !f.InputBlocked
	pressed := func(keys ...ebiten.Key) bool { return editing && f.editor.pressed(keys...) }
	switch {
	case pressed(ebiten.KeyEscape):
		e.text, e.refusal = e.original, ""
	case e.replaceAll && editing && f.raw.Typed != "", e.replaceAll && pressed(ebiten.KeyBackspace, ebiten.KeyDelete):
		e.text, e.replaceAll = "", false
	case pressed(ebiten.KeyArrowLeft, ebiten.KeyArrowRight, ebiten.KeyHome, ebiten.KeyEnd), editing && f.Primary.Pressed:
		e.replaceAll = false
	}
	f.Field(r, &e.text, field)
	if !f.Editing(field.Name) {
		if editing {
			e.submit()
			e.replaceAll = true
		}
		return
	}
	f.editor.box = r
	if e.replaceAll && !f.editor.allSelected {
		f.highlight(r.Inset(10, 0), e.text, Plain(15))
	}
}
