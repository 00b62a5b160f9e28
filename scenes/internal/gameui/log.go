package gameui

import (
	"math"
	"slices"

	"deadair/gamecore"
	"deadair/render"
	"deadair/render/paint"
	"deadair/scenes/internal/ui"
)

// Log is the scroll state of the log. The zero Log shows the newest entries.
type Log struct {
	// scroll is the number of entries hidden below the last visible one.
	scroll float64
}

// The log's margins, the width of its scroll bar, and the gap between its entries.
const logPadX, logPadY, logTrack, logGap = 10, 7, 7, 3

// Show fills r from the bottom up, with the newest entry last.
func (l *Log) Show(f *ui.Frame, r ui.Rect, entries []render.LogEntry) {
	if len(entries) == 0 {
		return
	}
	r = r.CutBottom(logHeight(f, entries, r))
	f.Panel(r)
	if f.Over(r) {
		l.scroll += f.Wheel
	}
	const page = 3 // entries
	if f.Repeated(ui.LogBack) {
		l.scroll += page
	}
	if f.Repeated(ui.LogForward) {
		l.scroll -= page
	}
	l.scroll = max(min(l.scroll, float64(len(entries)-3)), 0)
	last := len(entries) - 1 - int(math.Round(l.scroll))
	r = r.Inset(logPadX, logPadY)
	track := r.CutRight(logTrack)
	track.CutLeft(4)

	i := last
	for ; i >= 0 && r.H >= ui.Plain(12).Leading(); i-- {
		style := styleOf(entries[i])
		lines := f.Flow(Line(entries[i].Line), r.W, style)
		hidden := max(len(lines)-int(r.H/style.Leading()), 0)
		if hidden > 0 && i == last {
			f.Tip(r, entries[i].Line.String()) // no scrolling could show it all
		}
		for _, line := range slices.Backward(lines[hidden:]) {
			f.Runs(r.CutBottom(style.Leading()), line, style)
		}
		r.CutBottom(logGap)
	}
	f.ScrollBar(track, i+1, last-i, len(entries))
}

// logHeight returns how much of room the log needs. A short log leaves the table visible.
func logHeight(f *ui.Frame, entries []render.LogEntry, room ui.Rect) float64 {
	need := 2.0 * logPadY
	for i := 0; i < len(entries) && need < room.H; i++ {
		style := styleOf(entries[i])
		need += float64(len(f.Flow(Line(entries[i].Line), room.W-2*logPadX-logTrack, style)))*style.Leading() + logGap
	}
	return min(need, room.H)
}

func styleOf(e render.LogEntry) ui.Style {
	switch {
	case e.Kind == gamecore.PhaseBegan:
		return ui.Strong(12).In(paint.Amber)
	case e.Kind == gamecore.Said:
		return ui.Style{Font: ui.Italic, Size: 12, Colour: paint.Cream}
	case e.Kind == gamecore.Shown, e.Kind == gamecore.Won:
		return ui.Strong(12)
	case e.Roll != nil && !e.Roll.Success:
		return ui.Quiet(12)
	}
	return ui.Plain(12)
}
