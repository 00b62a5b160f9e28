package seasonui

import (
	"math"

	"deadair/render"
	"deadair/render/paint"
	"deadair/scenes/internal/ui"
)

// Page returns the room that a season screen lays itself out in, and its footer.
func Page(f *ui.Frame) (r, footer ui.Rect) {
	r = f.Window.Centred(min(f.Window.W-64, 1440), min(f.Window.H-40, 820))
	footer = r.CutBottom(48)
	r.CutBottom(14)
	return r, footer
}

const panelPad = 10

// Panel draws a panel, and returns the room inside it. A scroll bar may use its margin.
func Panel(f *ui.Frame, r ui.Rect) ui.Rect {
	f.Box(r, render.Fade(paint.Panel, 0.9))
	f.Border(r, 1, ui.BorderColour())
	r = r.Inset(16, panelPad)
	r.W += 10
	return r
}

// Kicker draws a small line over a title, and cuts its height off r.
func Kicker(f *ui.Frame, r *ui.Rect, text string) {
	f.Text(r.CutTop(22), ui.Spaced(text), ui.Strong(12).In(paint.Amber))
}

// Headline draws a title in large letters with a red shadow, and cuts its height off r. A long one is smaller.
func Headline(f *ui.Frame, r *ui.Rect, text string) {
	const largest, smallest = 44, 26
	style := ui.Strong(largest)
	style.Size = max(min(largest, math.Floor(largest*(r.W-8)/f.Width(text+" ", style))), smallest)
	shadow := ui.Rect{X: r.X + 2, Y: r.Y + 2, W: r.W, H: r.H}
	f.Paragraph(&shadow, text, style.In(paint.BloodRed))
	f.Paragraph(r, text, style)
}

// Slanted is the style of a story's captions.
func Slanted(size float64) ui.Style {
	return ui.Style{Font: ui.Italic, Size: size, Colour: paint.Cream}
}

// Text is [ui.Frame.Scroll] for a pane with no buttons to move it by, which the page keys scroll.
func Text(f *ui.Frame, r ui.Rect, s *ui.ScrollState, describe func(column *ui.Rect)) {
	const step = 14
	// The keys are read as held, and not consumed, so that every such pane on the screen moves.
	if f.Held(ui.LogBack) {
		s.Move(-step)
		f.Redraw()
	}
	if f.Held(ui.LogForward) {
		s.Move(step)
		f.Redraw()
	}
	f.Scroll(r, s, describe)
}

// Note is a panel that is no taller than what it holds. The zero value is ready to use.
type Note struct {
	scroll ui.ScrollState
	// height is that of what it last held.
	height float64
}

// Show draws the panel at the foot of room, and scrolls it if it needs more.
func (n *Note) Show(f *ui.Frame, room ui.Rect, describe func(column *ui.Rect)) {
	if n.height > 0 {
		room = room.CutBottom(min(n.height+2*panelPad+1, room.H))
	}
	Text(f, Panel(f, room), &n.scroll, func(column *ui.Rect) {
		top := column.Y
		describe(column)
		if height := math.Round(column.Y - top); height != n.height {
			n.height = height
			f.Redraw()
		}
	})
}
