package ui

import (
	"cmp"

	"github.com/hajimehoshi/ebiten/v2"
)

// entry is what has been typed in a [Frame.Entry] and not yet taken.
type entry struct {
	// shown is the value that text is to replace.
	text, shown string
	// whole is set while the next letter would replace all the text.
	whole, seen bool
	accept      func(string) (refusal string)
	refusal     string
}

func (e *entry) submit() {
	e.refusal = ""
	if e.text != e.shown {
		e.refusal = e.accept(e.text)
	}
}

// Entry describes a field whose text goes to accept on Enter, Tab or a click
// elsewhere. Esc drops it. If accept refuses, the typing is kept, and Entry
// returns the reason, to be shown beside it.
func (f *Frame) Entry(r Rect, value string, field Field, help string, accept func(typed string) (refusal string)) (refusal string) {
	e := f.entries[field.Name]
	if e != nil && (e.shown != value || e.refusal == "" && !f.Editing(field.Name)) {
		e = nil
	}
	f.control(r, Button{Label: field.Name, Detail: cmp.Or(e, &entry{text: value}).text, Help: help})
	if e == nil && (f.Editing(field.Name) || f.Primary.Pressed && f.Over(r)) {
		e = &entry{text: value, shown: value, whole: true}
	}
	if e == nil {
		delete(f.entries, field.Name)
		f.drawField(r, []rune(value), field, Plain(15))
		return ""
	}
	f.entries[field.Name] = e
	e.seen = true
	e.accept = accept
	f.enter(r, e, field)
	if e.refusal != "" {
		f.Border(r, 1.5, Alarm())
		if f.Over(r) {
			f.tip = tip{of: r, refusal: e.refusal}
		}
	}
	return e.refusal
}

// enter takes this frame's typing.
func (f *Frame) enter(r Rect, e *entry, field Field) {
	editing := f.Editing(field.Name) && !f.Deaf
	struck := func(keys ...ebiten.Key) bool { return editing && f.editor.struck(keys...) }
	switch {
	case struck(ebiten.KeyEscape):
		e.text, e.refusal = e.shown, ""
	case e.whole && editing && f.input.Typed != "", e.whole && struck(ebiten.KeyBackspace, ebiten.KeyDelete):
		e.text, e.whole = "", false
	case struck(ebiten.KeyArrowLeft, ebiten.KeyArrowRight, ebiten.KeyHome, ebiten.KeyEnd), editing && f.Primary.Pressed:
		e.whole = false
	}
	f.Field(r, &e.text, field)
	if !f.Editing(field.Name) {
		if editing {
			e.submit()
			e.whole = true
		}
		return
	}
	f.editor.box = r
	if e.whole && !f.editor.all {
		f.highlight(r.Inset(10, 0), e.text, Plain(15))
	}
}
