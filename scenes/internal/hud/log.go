package hud

import (
	"math"
	"slices"

	"deadair/gamecore"
	"deadair/internal/words"
	"deadair/render"
	"deadair/render/paint"
	"deadair/scenes/internal/ui"
)

// Log is the panel that tells what has happened. The zero Log is small, and shows only the latest news.
type Log struct {
	Open bool
	// scroll is the number of rows hidden below the last visible one.
	scroll float64
	// unfolded holds the runs of trivia that have been opened, by their first entries.
	unfolded []int
}

const (
	logPad, logTrack, logGap = 6, 7, 3
	// A small log has smallLines, beside a tab that opens it.
	smallLines, tabWidth, logHead = 2, 30, 22
)

// ToEnd scrolls to the newest entry.
func (l *Log) ToEnd() { l.scroll = 0 }

// Show draws the log at the foot of room.
func (l *Log) Show(f *ui.Frame, room ui.Rect, g Game) {
	l.handleKeys(f)
	if l.Open {
		l.showOpen(f, room, g)
	} else {
		l.showSmall(f, room, g)
	}
}

// handleKeys opens the log when it is scrolled back, and closes it when it is scrolled past its end.
func (l *Log) handleKeys(f *ui.Frame) {
	const page = 3 // rows
	switch {
	case f.Repeated(ui.LogBack):
		if l.Open {
			l.scroll += page
		}
		l.Open = true
	case f.Repeated(ui.LogForward):
		l.Open = l.Open && l.scroll > 0
		l.scroll -= page
	}
}

func (l *Log) showSmall(f *ui.Frame, room ui.Rect, g Game) {
	entries := g.Animator.VisibleLog()
	if len(entries) == 0 {
		return
	}
	leading := ui.Plain(12).Leading()
	width := room.W - 2*logPad - tabWidth
	var latest []render.LogEntry
	lines := 0
	for _, e := range slices.Backward(entries) {
		if isTrivia(e) || e.Kind == gamecore.PhaseBegan {
			continue
		}
		if len(f.Flow(g.terms(e), width, g.styleOf(f, e))) > smallLines {
			e = abridged(e)
		}
		need := len(f.Flow(g.terms(e), width, g.styleOf(f, e)))
		if lines > 0 && lines+need > smallLines {
			break
		}
		latest = append(latest, e)
		lines += need
	}
	r := room.CutBottom(float64(min(max(lines, 1), smallLines))*leading + 2*logPad)
	if lines == 0 {
		r = r.CutRight(tabWidth + 2*logPad)
	}
	Plate(f, r)
	r = r.Inset(logPad, logPad)
	l.showTab(f, r.CutRight(tabWidth))
	for _, e := range latest {
		g.showEntry(f, &r, e, 0)
	}
}

// showTab draws the button that opens and closes the log.
func (l *Log) showTab(f *ui.Frame, r ui.Rect) {
	label := "Log"
	name := "Open the log"
	help := name + " (" + f.Keys.Name(ui.LogBack) + ")."
	if l.Open {
		label = "Close"
		name = "Close the log"
		help = name + " (" + f.Keys.Name(ui.LogForward) + ")."
	}
	if f.Hotspot(r, ui.Button{Label: name, Help: help}) {
		*l = Log{Open: !l.Open}
		f.Redraw()
	}
	style := ui.Strong(11).In(paint.Dim).To(ui.End)
	if f.Over(r) {
		style.Colour = paint.Amber
	}
	f.Text(r, label, style)
}

// showOpen fills room from the bottom up, with the newest entry last.
func (l *Log) showOpen(f *ui.Frame, room ui.Rect, g Game) {
	entries := g.Animator.VisibleLog()
	rows := foldTrivia(entries, l.unfolded)
	need := 2.0*logPad + logHead
	for i := 0; i < len(rows) && need < room.H; i++ {
		need += g.rowHeight(f, entries, rows[i], room.W-2*logPad-4-logTrack) + logGap
	}
	room = room.CutBottom(min(need, room.H))
	Plate(f, room)
	if f.Over(room) {
		l.scroll += f.Wheel
	}
	l.scroll = max(min(l.scroll, float64(len(rows)-3)), 0)
	last := len(rows) - 1 - int(math.Round(l.scroll))
	r := room.Inset(logPad+2, logPad)
	head := r.CutTop(logHead)
	head.CutBottom(6)
	l.showTab(f, head.CutRight(2*tabWidth))
	f.Text(head, ui.Spaced("Log"), ui.Strong(11).In(paint.Amber))
	track := r.CutRight(logTrack)
	track.CutLeft(4)
	first := g.firstThatFits(f, entries, rows[:last+1], r)
	for i := last; i >= first; i-- {
		if rows[i].folded > 0 {
			l.showFold(f, &r, rows[i])
		} else {
			g.showEntry(f, &r, entries[rows[i].entry], logGap)
		}
	}
	f.ScrollBar(track, first, last+1-first, len(rows))
}

func (l *Log) showFold(f *ui.Frame, r *ui.Rect, row logRow) {
	style := ui.Quiet(11)
	line := r.CutBottom(ui.Plain(12).Leading())
	r.CutBottom(logGap)
	label := words.Count(row.folded, "minor roll")
	if f.Hotspot(line, ui.Button{Label: label, Help: "Click to read them."}) {
		l.unfolded = append(l.unfolded, row.entry)
		f.Redraw()
	}
	if f.Over(line) {
		style.Colour = paint.Amber
	}
	f.Text(line, "+ "+label, style)
}
