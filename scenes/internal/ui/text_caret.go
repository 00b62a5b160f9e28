package ui

import (
	"github.com/hajimehoshi/ebiten/v2"

	"deadair/internal/typeset"
	"deadair/scenes/internal/textedit"
)

// navigate acts on the keys that move the caret or erase.
func (e *textEditor) navigate(k keystroke, l textLayout) {
	b := e.buffer
	e.line = l.lineOf(b.Caret(), e.line)
	switch k.Key {
	case ebiten.KeyBackspace, ebiten.KeyDelete:
		b.Erase(e.step(l, k.Key == ebiten.KeyDelete, k.reach))
	case ebiten.KeyArrowLeft, ebiten.KeyArrowRight:
		forward := (k.Key == ebiten.KeyArrowRight) != l.rightToLeft
		switch from, to := b.Selection(); {
		case from == to || k.shift || k.reach != byCluster:
			b.Move(e.step(l, forward, k.reach), k.shift)
		case forward:
			b.Move(to, false)
		default:
			b.Move(from, false)
		}
	case ebiten.KeyHome, ebiten.KeyEnd:
		if k.Ctrl {
			b.Move(l.edge(k.Key == ebiten.KeyEnd), k.shift)
		} else {
			b.Move(e.step(l, k.Key == ebiten.KeyEnd, byLine), k.shift)
		}
	case ebiten.KeyArrowUp, ebiten.KeyArrowDown:
		e.changeLine(l, k)
	}
}

// step returns the next place from the caret, forward or back in the order of reading.
func (e *textEditor) step(l textLayout, forward bool, by reach) int {
	at := e.buffer.Caret()
	start, end := l.span(e.line)
	switch {
	case by == byLine && forward:
		return end
	case by == byLine:
		return start
	case by == byWord && forward:
		return textedit.WordAfter(l.text, at)
	case by == byWord:
		return textedit.WordBefore(l.text, at)
	case forward:
		return typeset.After(l.text, at)
	}
	return typeset.Before(l.text, at)
}

// changeLine moves the caret up or down in text that wraps. Past the first or last line it goes to the edge.
func (e *textEditor) changeLine(l textLayout, k keystroke) {
	down := k.Key == ebiten.KeyArrowDown
	next := e.line - 1
	if down {
		next = e.line + 1
	}
	if e.column == nil {
		e.column = new(l.x(e.line, e.buffer.Caret()))
	}
	switch {
	case !l.wraps:
	case next < 0 || next == l.lines() || k.reach == byLine:
		e.buffer.Move(l.edge(down), k.shift)
	default:
		e.line = next
		e.buffer.Move(l.offset(next, *e.column), k.shift)
	}
}
