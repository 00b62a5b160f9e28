package ui

import (
	"image/color"
	"slices"
	"time"
	"unicode"

	"github.com/hajimehoshi/ebiten/v2"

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

// Edit gives a field the keyboard, with the caret at its end.
func (f *Frame) Edit(name string) {
	const end = 1 << 30
	f.editor = textEditor{name: name, caret: end, seen: true}
	f.Redraw()
}

// Editing reports whether a field has the keyboard.
func (f *Frame) Editing(name string) bool { return f.editor.name == name }

// divertKeys takes the keys that are meant for a field, so that the scene does not see them.
func (f *Frame) divertKeys() {
	const delay, interval = 400 * time.Millisecond, 35 * time.Millisecond
	e := &f.editor
	if !e.seen {
		*e = textEditor{}
		return
	}
	e.seen, e.keys = false, e.keys[:0]
	for _, c := range f.pressed {
		if slices.Contains(f.Keys[SelectAll], c) {
			e.allSelected = true
		} else if e.takes(c) {
			e.keys = append(e.keys, c.Key)
			e.last = c.Key
			e.repeatAt = f.Now + delay
		}
	}
	f.pressed, f.held = slices.DeleteFunc(f.pressed, e.takes), slices.DeleteFunc(f.held, e.takes)
	if e.repeatAt != 0 && f.input.holds(e.last) && !f.Until(e.repeatAt) {
		e.keys, e.repeatAt = append(e.keys, e.last), f.Now+interval
		f.Until(e.repeatAt)
	}
}

func (e *textEditor) takes(c Chord) bool {
	passed := []ebiten.Key{ebiten.KeyEnter, ebiten.KeyNumpadEnter, ebiten.KeyEscape, ebiten.KeyTab, ebiten.KeyArrowUp, ebiten.KeyArrowDown}
	return (c.Key < ebiten.KeyF1 || c.Key > ebiten.KeyF24) && (!e.alwaysFocused || !slices.Contains(passed, c.Key))
}

func (e *textEditor) pressed(keys ...ebiten.Key) bool {
	return slices.ContainsFunc(e.keys, func(k ebiten.Key) bool { return slices.Contains(keys, k) })
}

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
			from = f.scrolled([]rune(was), inside.W, style)
		}
		f.Edit(field.Name)
		e.caret = from + f.lettersWithin([]rune(was)[from:], f.Pointer.X-inside.X+style.Size/4, style)
	case field.AlwaysFocused && !f.Editing(field.Name):
		f.Edit(field.Name)
	case f.Primary.Pressed && !field.AlwaysFocused && f.Editing(field.Name):
		*e = textEditor{}
	}
	if f.Editing(field.Name) && !f.InputBlocked {
		e.seen, e.alwaysFocused = true, field.AlwaysFocused
		*text = e.apply([]rune(was), f.input.Typed, field.MaxLength)
	}
	f.drawField(r, []rune(*text), field, style)
	return *text != was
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
			*e = textEditor{}
		}
	}
	return string(text)
}

// lettersWithin counts the first letters that fit in a width.
func (f *Frame) lettersWithin(text []rune, width float64, style Style) int {
	for i, letter := range text {
		width -= f.Width(string(letter), style)
		if width < 0 {
			return i
		}
	}
	return len(text)
}

// scrolled returns the number of letters hidden at the left to keep the caret visible.
func (f *Frame) scrolled(text []rune, width float64, style Style) int {
	before := slices.Clone(text[:min(f.editor.caret, len(text))])
	slices.Reverse(before)
	return len(before) - f.lettersWithin(before, width, style)
}

func (f *Frame) drawField(r Rect, text []rune, field Field, style Style) {
	edge := BorderColour()
	inside := r.Inset(10, 0)
	f.Box(r, color.RGBA{A: 110})
	if len(text) == 0 {
		f.Text(inside.Inset(3, 0), field.Hint, Quiet(style.Size))
	}
	if f.Editing(field.Name) {
		from := f.scrolled(text, inside.W, style)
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
