package ui

import (
	"slices"
	"time"
	"unicode"

	"github.com/hajimehoshi/ebiten/v2"
)

// textEditor is the editing state of the field that has the keyboard.
type textEditor struct {
	name          string
	alwaysFocused bool
	// box is where it is, if it is part of a form.
	box Rect
	// caret is the number of letters before the caret.
	caret int
	// allSelected is set while the whole text is selected, so that typing replaces it.
	allSelected bool
	// seen is set once the field has been described in this frame.
	seen bool
	// keys are those to act on in this frame. The last key pressed repeats while it is held.
	keys     []ebiten.Key
	last     ebiten.Key
	repeatAt time.Duration
}

// start gives a field the keyboard, with the caret at its end.
func (e *textEditor) start(name string) {
	const end = 1 << 30
	*e = textEditor{name: name, caret: end, seen: true}
}

func (e *textEditor) stop() { *e = textEditor{} }

// stopIfLeft ends the typing in a form when the player clicks elsewhere or gives a command, and
// submits it if it is an entry's. It runs before the scene, which the same click or key may change.
func (e *textEditor) stopIfLeft(in *InputState, typed entries) {
	leaving := []Command{Next, Save, Undo, NewFile, OpenFile, Generate, Import, Print, Playtest}
	commanded := slices.ContainsFunc(in.pressed, func(c Chord) bool {
		return slices.ContainsFunc(leaving, func(command Command) bool { return in.Keys.Gives(c, command) })
	})
	if e.box != (Rect{}) && (commanded || in.Primary.Pressed && !e.box.Contains(in.Pointer)) {
		if entry := typed[e.name]; entry != nil {
			entry.submit()
		}
		e.stop()
	}
}

// divertKeys takes the keys that are meant for a field, so that the scene does not see them.
func (e *textEditor) divertKeys(in *InputState) {
	const delay, interval = 400 * time.Millisecond, 35 * time.Millisecond
	if !e.seen {
		e.stop()
		return
	}
	e.seen, e.keys = false, e.keys[:0]
	for _, c := range in.pressed {
		if in.Keys.Gives(c, SelectAll) {
			e.allSelected = true
		} else if e.takes(c) {
			e.keys = append(e.keys, c.Key)
			e.last = c.Key
			e.repeatAt = in.clock.Now + delay
		}
	}
	in.pressed, in.held = slices.DeleteFunc(in.pressed, e.takes), slices.DeleteFunc(in.held, e.takes)
	if e.repeatAt != 0 && in.raw.holds(e.last) && !in.clock.Until(e.repeatAt) {
		e.keys, e.repeatAt = append(e.keys, e.last), in.clock.Now+interval
		in.clock.Until(e.repeatAt)
	}
}

func (e *textEditor) takes(c Chord) bool {
	passed := []ebiten.Key{
		ebiten.KeyEnter, ebiten.KeyNumpadEnter, ebiten.KeyEscape, ebiten.KeyTab, ebiten.KeyArrowUp, ebiten.KeyArrowDown, ebiten.KeyPageUp, ebiten.KeyPageDown,
	}
	return (c.Key < ebiten.KeyF1 || c.Key > ebiten.KeyF24) && (!e.alwaysFocused || !slices.Contains(passed, c.Key))
}

func (e *textEditor) pressed(keys ...ebiten.Key) bool {
	return slices.ContainsFunc(e.keys, func(k ebiten.Key) bool { return slices.Contains(keys, k) })
}

// apply returns the text after this frame's typing.
func (e *textEditor) apply(text []rune, typed string, most int) string {
	switch {
	case !e.allSelected:
	case typed != "", e.pressed(ebiten.KeyBackspace, ebiten.KeyDelete):
		text = nil
		e.allSelected = false
	case e.pressed(ebiten.KeyArrowLeft, ebiten.KeyArrowRight, ebiten.KeyArrowUp, ebiten.KeyArrowDown, ebiten.KeyHome, ebiten.KeyEnd):
		e.allSelected = false
	}
	e.caret = min(e.caret, len(text))
	for _, letter := range typed {
		if whole, ok := compose(text[:e.caret], letter); ok {
			text[e.caret-1] = whole
		} else if !unicode.IsControl(letter) && (most == 0 || len(text) < most) {
			text = slices.Insert(text, e.caret, letter)
			e.caret++
		}
	}
	for _, key := range e.keys {
		switch {
		case key == ebiten.KeyBackspace && e.caret > 0:
			text = slices.Delete(text, e.caret-1, e.caret)
			e.caret--
		case key == ebiten.KeyDelete && e.caret < len(text):
			text = slices.Delete(text, e.caret, e.caret+1)
		case key == ebiten.KeyArrowLeft:
			e.caret = max(e.caret-1, 0)
		case key == ebiten.KeyArrowRight:
			e.caret = min(e.caret+1, len(text))
		case key == ebiten.KeyHome:
			e.caret = 0
		case key == ebiten.KeyEnd:
			e.caret = len(text)
		case key == ebiten.KeyEnter, key == ebiten.KeyNumpadEnter, key == ebiten.KeyEscape, key == ebiten.KeyTab:
			e.stop()
		}
	}
	return string(text)
}

// scrolled returns the number of letters hidden at the left to keep the caret visible.
func (e *textEditor) scrolled(t *Typesetter, text []rune, width float64, style Style) int {
	before := slices.Clone(text[:min(e.caret, len(text))])
	slices.Reverse(before)
	return len(before) - t.lettersWithin(before, width, style)
}
