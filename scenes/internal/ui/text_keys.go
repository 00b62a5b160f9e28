package ui

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"deadair/scenes/internal/textedit"
)

// typeIn applies this frame's typing and keys to the field that has the keyboard, which Enter,
// Tab and Esc give up.
func (f *Frame) typeIn(box *textBox) {
	e := &f.editor
	if e.pressed(ebiten.KeyEscape) { // it does not wait for a paste
		e.pasting, e.waiting = nil, nil
	}
	keys := slices.Clone(e.keys)
	if f.raw.Typed != "" {
		keys = append(keys, keystroke{typed: f.raw.Typed, replaced: f.raw.Replaced})
	}
	if e.pasting != nil {
		keys = slices.DeleteFunc(keys, func(k keystroke) bool { return k.command == Paste })
	}
	e.waiting = append(e.waiting, keys...)
	for f.takePaste(box) && len(e.waiting) > 0 {
		k := e.waiting[0]
		e.waiting = e.waiting[1:]
		if slices.Contains([]ebiten.Key{ebiten.KeyEnter, ebiten.KeyNumpadEnter, ebiten.KeyEscape, ebiten.KeyTab}, k.Key) {
			e.stop()
			return
		}
		e.moved = true
		f.strike(k, box)
	}
}

func (f *Frame) strike(k keystroke, box *textBox) {
	e := &f.editor
	b := e.buffer
	if k.Key != ebiten.KeyArrowUp && k.Key != ebiten.KeyArrowDown {
		e.column = nil
	}
	switch k.command {
	case SelectAll:
		b.SelectAll()
	case Copy, Cut:
		if b.Selected() != "" {
			f.Copy(b.Selected())
		}
		if k.command == Cut {
			b.Erase(b.Caret())
		}
	case Paste:
		e.pasting = f.Paste(box.sift)
	case Undo:
		b.Undo()
	case Redo:
		b.Redo()
	default:
		b.Type(box.accept(textedit.Printable(k.typed)), k.replaced)
		e.navigate(k, box.layOut(&f.Typesetter, b.Text()))
	}
}

// takePaste inserts a paste that has come, and reports whether none is left to wait for.
func (f *Frame) takePaste(box *textBox) bool {
	e := &f.editor
	if e.pasting == nil {
		return true
	}
	text, ended := e.pasting.Result()
	if !ended {
		return false
	}
	e.pasting = nil
	e.moved = true
	if !e.buffer.Insert(text) {
		f.OnNotice("Not all of that fits: there is room for " + strconv.Itoa(box.limit()) + " characters.")
	}
	return true
}

// sift returns what the field can use of the clipboard's text, and one character more if it is too long.
func (box textBox) sift(text string) (string, error) {
	switch {
	case box.Numeric:
		text = strings.TrimSpace(textedit.Line(text))
	case box.wraps:
		text = textedit.Lines(text)
	default:
		text = textedit.Line(text)
	}
	if text == "" {
		return "", errors.New("the clipboard holds no text")
	}
	return strings.Clone(box.accept(textedit.First(text, box.limit()+1))), nil
}

// accept returns text as the field writes it.
func (box textBox) accept(text string) string {
	if box.Numeric {
		return textedit.Digits(text)
	}
	return text
}
