package ui

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2/exp/textinput"
)

// Composition is the text that an input method is still putting together.
type Composition struct {
	Text string
	// From and To are the bytes that it is working on. Where they are equal, that is its caret.
	From, To int
}

// composes reports whether this moment's keys are an input method's. Only a Mac also reports the key that ends a composition.
func (in *Input) composes(before *Input) bool {
	return in.Composing.Text != "" || in.Layout.Mac && before.Composing.Text != ""
}

// inputMethod takes over the typing while a field has the keyboard.
type inputMethod struct {
	composer textinput.Composer
	// field is the name of that field, or is empty if there is none.
	field string
	// caret is where the field's caret is, and anchor where the input method was last told that it is, in pixels.
	caret, anchor image.Rectangle
	composing     Composition
	// typed and replaced are for the next [Input]. last is the latest text, which a Mac's menu of accents may replace.
	typed, replaced, last string
}

func newInputMethod() *inputMethod {
	m := &inputMethod{}
	m.composer.OnNewSession = func() *textinput.SessionOptions {
		m.anchor = m.caret
		return &textinput.SessionOptions{CaretBounds: m.caret, TextBeforeCaret: m.last}
	}
	m.composer.OnComposition = func(c *textinput.Composition) {
		from, to := c.SelectionRangeInBytes()
		m.composing = Composition{c.Text(), from, to}
	}
	m.composer.OnCommit = func(c *textinput.Commit) {
		if kept, _ := c.SurroundingText(); m.typed == "" && len(kept) < len(m.last) {
			m.replaced = m.last[len(kept):]
		}
		m.typed += c.Text()
		m.last = c.Text()
	}
	return m
}

// read puts what has been typed and composed in an input.
func (m *inputMethod) read(in *Input) {
	if m.field == "" {
		return
	}
	m.typed, m.replaced = "", ""
	if _, err := m.composer.Update(); err != nil {
		return // plain typing is in the input already
	}
	// A click accepts the composition. It waits a frame, so that the field has the text before it is left.
	if in.Primary && m.composing.Text != "" {
		m.composer.Confirm()
		in.Primary = false
	}
	in.Typed, in.Replaced, in.Composing = m.typed, m.replaced, m.composing
}

// follow keeps the input method with a field's caret. It can be told of a place only as a session
// starts, and a new session drops a half-typed accent, so a move of a letter or two is let be.
func (m *inputMethod) follow(field string, caret image.Rectangle) {
	m.caret = caret
	slack := image.Pt(2*caret.Dy(), caret.Dy()/2)
	near := caret.Min.In(image.Rectangle{Min: m.anchor.Min.Sub(slack), Max: m.anchor.Min.Add(slack)})
	if field == m.field && (field == "" || near || m.composing.Text != "") {
		return
	}
	m.composer.Cancel()
	m.field = field
	m.last = ""
	if field != "" {
		_, _ = m.composer.Update() // whatever this hears was typed before, and has been read
	}
}

// Follow tells the system's input method where the typing is, now that a frame has been described.
func (d *Devices) Follow(f *Frame) {
	field, caret := f.editor.name, f.editor.caretBox
	if caret == (Rect{}) {
		field = ""
	}
	from, to := caret.Min().Mul(f.Scale), caret.Max().Mul(f.Scale)
	d.inputMethod().follow(field, image.Rect(int(from.X), int(from.Y), int(to.X), int(to.Y)))
}

func (d *Devices) inputMethod() *inputMethod {
	if d.method == nil {
		d.method = newInputMethod()
	}
	return d.method
}
