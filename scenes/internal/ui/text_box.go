package ui

import (
	"cmp"
	"image/color"

	"deadair/render"
	"deadair/render/paint"
	"deadair/scenes/internal/textedit"
)

// textBox is what every kind of field is made of: a place on the screen where text is edited.
type textBox struct {
	Field
	Rect
	style Style
	// wraps is set if the text runs on to more lines. Otherwise it scrolls sideways.
	wraps bool
	// inForm is set if a command or a click elsewhere ends the typing before the scene sees it.
	inForm bool
	// selectsAll is set if the text is selected on entering, so that typing replaces it.
	selectsAll bool
}

// The space between a box's edge and its text.
const textMarginX, textMarginY = 10, 7

func oneLine(r Rect, field Field) textBox { return textBox{Field: field, Rect: r, style: Plain(15)} }

func (box textBox) limit() int { return cmp.Or(box.MaxLength, 1000) }

// inside returns the part that the lines lie in.
func (box textBox) inside() Rect {
	if box.wraps {
		return box.Inset(textMarginX, textMarginY)
	}
	return box.Centred(box.W-2*textMarginX, box.style.Leading())
}

// editIn passes this frame's input to a box, and reports whether that has changed its text.
func (f *Frame) editIn(box *textBox, text *string) bool {
	e := &f.editor
	if f.InputBlocked {
		return false
	}
	switch clicked := f.Primary.Pressed && f.Over(box.Rect); {
	case !f.Editing(box.Name) && (clicked || box.AlwaysFocused):
		f.Edit(box.Name)
	case f.Editing(box.Name) && f.Primary.Pressed && !clicked && !box.AlwaysFocused:
		e.stop()
	}
	if !f.Editing(box.Name) {
		return false
	}
	fresh := e.buffer == nil
	if fresh {
		e.buffer = textedit.New(*text, box.limit())
	}
	buffer := e.buffer
	buffer.Adopt(*text)
	if fresh && box.selectsAll {
		buffer.SelectAll()
	}
	e.seen = true
	e.alwaysFocused = box.AlwaysFocused
	if box.inForm {
		e.box = box.Rect
	}
	f.selectByMouse(box, fresh)
	f.typeIn(box)
	if buffer.Text() == *text {
		return false
	}
	*text = buffer.Text()
	f.Redraw()
	return true
}

// marked is a field's text as it is shown, with any composition in place of the selection.
type marked struct {
	text  string
	caret int
	// selected is highlighted, and composed is underlined.
	selected, composed [2]int
}

// marked returns what to show in a box.
func (f *Frame) marked(box *textBox, text string) (m marked, editing bool) {
	b := f.editor.buffer
	if !f.Editing(box.Name) || b == nil || b.Text() != text {
		return marked{text: text}, false
	}
	from, to := b.Selection()
	c := f.raw.Composing
	if c.Text == "" {
		return marked{text: text, caret: b.Caret(), selected: [2]int{from, to}}, true
	}
	within := func(at int) int { return from + max(min(at, len(c.Text)), 0) }
	return marked{
		text: text[:from] + c.Text + text[to:], caret: within(c.To),
		selected: [2]int{within(c.From), within(c.To)}, composed: [2]int{from, from + len(c.Text)},
	}, true
}

func (f *Frame) drawBox(box *textBox, text string) {
	m, editing := f.marked(box, text)
	l := box.layOut(&f.Typesetter, m.text)
	inside := box.inside()
	f.Box(box.Rect, color.RGBA{A: 110})
	switch hint := Quiet(box.style.Size); {
	case m.text != "":
	case box.wraps:
		f.Paragraph(new(inside.Inset(3, 0)), box.Hint, hint)
	default:
		f.Text(inside.Inset(3, 0), box.Hint, hint)
	}
	if !editing && !box.wraps {
		f.Text(inside, text, box.style)
	} else {
		f.Clip(box.Inset(textMarginX/2, 0), func() { f.drawLines(l, inside, m, editing) })
	}
	edge := BorderColour()
	if editing {
		edge = paint.Amber
	}
	f.Border(box.Rect, 1, edge)
}

func (f *Frame) drawLines(l textLayout, inside Rect, m marked, editing bool) {
	leading := l.style.Leading()
	left := inside.X
	if editing {
		f.editor.placeCaret(l, inside, m.caret)
		left -= f.editor.scroll
	}
	for line := range l.lines() {
		row := inside.CutTop(leading)
		for _, s := range l.stretches(line, m.selected[0], m.selected[1]) {
			f.Bar(Rect{X: left + s.From, Y: row.Y, W: s.To - s.From, H: leading}, render.Fade(paint.Amber, 0.3))
		}
		for _, s := range l.stretches(line, m.composed[0], m.composed[1]) {
			f.Bar(Rect{X: left + s.From, Y: row.Y + leading - 1, W: s.To - s.From, H: 1}, l.style.Colour)
		}
		drawn := l.line(line)
		f.TextAt(left+drawn.indent, row, drawn.words, l.style)
	}
	if editing {
		f.Bar(f.editor.caretBox, paint.Amber)
	}
}

// placeCaret finds where to draw the caret, and scrolls a single line as little as shows it.
func (e *textEditor) placeCaret(l textLayout, inside Rect, caret int) {
	e.line = l.lineOf(caret, e.line)
	x := l.x(e.line, caret)
	if !l.wraps {
		hidden := l.setter.Width(l.line(0).words, l.style) - inside.W
		e.scroll = max(min(e.scroll, hidden, x), x-inside.W, 0)
	}
	leading := l.style.Leading()
	e.caretBox = Rect{X: inside.X + max(min(x-e.scroll, inside.W+2), -2), Y: inside.Y + float64(e.line)*leading, W: 1.5, H: leading}
}
