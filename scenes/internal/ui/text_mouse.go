package ui

import (
	"math"
	"time"

	"deadair/scenes/internal/textedit"
)

// clickCount tells double and triple clicks from single ones.
type clickCount struct {
	count int
	when  time.Duration
	where Vec
	// at is the place in the text that was clicked, and holding is set until the button is let go.
	at      int
	holding bool
}

func (c *clickCount) add(now time.Duration, where Vec, at int) {
	const interval, slack = 500 * time.Millisecond, 4
	if now-c.when > interval || where.Sub(c.where).Len() > slack {
		c.count = 0
	}
	*c = clickCount{count: c.count + 1, when: now, where: where, at: at, holding: true}
}

// selectByMouse places the caret on a click, and selects on a drag, a Shift-click, a double
// click (by words) and a triple click (all). fresh is set if the field has just been entered.
func (f *Frame) selectByMouse(box *textBox, fresh bool) {
	e := &f.editor
	b := e.buffer
	pressed := f.Primary.Pressed && f.Over(box.Rect)
	e.clicks.holding = e.clicks.holding && f.Primary.Down
	dragged := e.clicks.holding && f.Primary.Dragged
	if !pressed && !dragged {
		return
	}
	l := box.layOut(&f.Typesetter, b.Text())
	pointer := f.raw.Pointer.Mul(1 / f.Scale).Sub(box.inside().Min()) // a pane hides the pointer once it has left
	e.line = max(min(int(math.Floor(pointer.Y/box.style.Leading())), l.lines()-1), 0)
	e.column = nil
	at := l.offset(e.line, pointer.X+e.scroll)
	if pressed {
		e.clicks.add(f.Now, f.Pointer, at)
	} else if at != b.Caret() && e.clicks.count == 1 {
		f.Redraw() // a long line scrolls on while the pointer is held past its end
	}
	switch first := min(e.clicks.at, len(l.text)); {
	case e.clicks.count > 2, pressed && fresh && box.selectsAll:
		b.SelectAll()
	case e.clicks.count == 2:
		from, _ := textedit.WordAt(l.text, min(first, at))
		_, to := textedit.WordAt(l.text, max(first, at))
		if at < first {
			from, to = to, from
		}
		b.Select(from, to)
	case f.Shift() && !fresh:
		b.Move(at, true)
	default:
		b.Select(first, at)
	}
}
