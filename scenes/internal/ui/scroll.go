package ui

import (
	"image"
	"slices"

	"deadair/render/paint"

	"github.com/hajimehoshi/ebiten/v2"
)

// ScrollState is how far a scrolling part of the window has moved. The zero value is at the top.
type ScrollState struct {
	offset, height float64
	// focus is the index of the focused control when it was last scrolled into view.
	focus int
}

// ToEnd scrolls to the bottom.
func (s *ScrollState) ToEnd() { s.offset = 1e9 }

// Move scrolls down by a distance.
func (s *ScrollState) Move(by float64) { s.offset += by }

// Scroll shows in r a column of any height, which describe cuts its rows from.
// The wheel, the bar at the right, the keyboard's focus and a field's caret all move it.
func (f *Frame) Scroll(r Rect, s *ScrollState, describe func(column *Rect)) {
	const bar, notch, endless, ring = 12, 56, 1e9, 3
	track, window := r.CutRight(bar), r.Inset(-ring, -ring)
	if f.Over(window) || f.Over(track) {
		s.offset -= notch * f.Wheel
	}
	if f.Primary.Down && !f.InputBlocked && track.Contains(f.Primary.From) {
		s.offset = (f.Pointer.Y-r.Y)/r.H*s.height - r.H/2
	}
	wanted := s.offset
	s.offset = max(min(s.offset, s.height-r.H), 0)
	cut := wanted - s.offset

	pointer := f.Pointer
	steps := len(f.steps)
	buttons := len(f.buttons)
	before := f.focus.count
	caretMoved := f.editor.moved
	if !window.Contains(pointer) {
		f.Pointer = Vec{X: -endless} // what is scrolled out of view cannot be clicked
	}
	top := r.Y - s.offset
	column := Rect{X: r.X, Y: top, W: r.W, H: endless}
	describe(&column)
	f.Pointer = pointer
	f.clip(window.Inset(-bar, 0), steps)

	if height := endless - column.H; height != s.height {
		s.height = height
		s.offset += cut // describe may have scrolled too
		f.Redraw()
	}
	if i := f.focus.index - before; f.focus.byKeys && f.focus.index != s.focus && i >= 0 && f.focus.index < f.focus.count {
		at := f.buttons[buttons+i].Rect
		s.offset += min(at.Y-r.Y, max(at.Y+at.H-r.Y-r.H, 0))
		f.Redraw()
	}
	if caret := f.editor.caretBox.Inset(0, -textMarginY); f.editor.moved && !caretMoved {
		s.Reveal(caret.Y-top, caret.H, r.H)
		f.Redraw()
	}
	s.focus = f.focus.index
	f.buttons = append(f.buttons[:buttons], slices.DeleteFunc(f.buttons[buttons:], func(b PlacedButton) bool { return !window.Contains(b.Rect.Centre()) })...)
	f.ScrollBar(track.CutRight(5), int(max(min(s.offset, s.height-r.H), 0)), int(r.H+0.5), int(s.height))
}

// Clip keeps what describe draws within r.
func (f *Frame) Clip(r Rect, describe func()) {
	first := len(f.steps)
	describe()
	f.clip(r, first)
}

func (f *Frame) clip(r Rect, first int) {
	steps := slices.Clone(f.steps[first:])
	from, to := f.SnapToPixels(r).Min().Mul(f.Scale), f.SnapToPixels(r).Max().Mul(f.Scale)
	f.steps = append(f.steps[:first], func(dst *ebiten.Image) {
		part := dst.SubImage(image.Rect(int(from.X+0.5), int(from.Y+0.5), int(to.X+0.5), int(to.Y+0.5))).(*ebiten.Image)
		f.pen.On(part, f.Scale)
		for _, step := range steps {
			step(part)
		}
		f.pen.On(dst, f.Scale)
	})
}

// Reveal scrolls as little as brings a row into a pane of the given height.
func (s *ScrollState) Reveal(top, rowHeight, height float64) {
	s.offset = min(max(s.offset, top+rowHeight-height), top)
}

// ScrollBar draws the scroll bar of a list that shows some of its total entries, starting at first.
func (f *Frame) ScrollBar(track Rect, first, shown, total int) {
	if shown >= total {
		return
	}
	f.Box(track, paint.PanelLight)
	height := max(track.H*float64(shown)/float64(total), 14)
	track.Y, track.H = track.Y+(track.H-height)*float64(first)/float64(total-shown), height
	f.Box(track, paint.Dim)
}
