package battle

import (
	"math"
	"slices"

	"deadair/render/paint"
	"deadair/scenes/internal/ui"
)

// logView is how the log is being read.
type logView struct {
	// scroll is the number of entries hidden below the last on show.
	scroll float64
}

// showLog fills its panel from the bottom up, with the newest entry last.
func (s *Scene) showLog(f *ui.Frame) {
	entries, r := s.reel.Written(), s.panels.log
	if len(entries) == 0 {
		return
	}
	f.Panel(r)
	if f.Over(r) {
		s.log.scroll += f.Wheel
	}
	s.log.scroll = max(min(s.log.scroll, float64(len(entries)-3)), 0)
	last := len(entries) - 1 - int(math.Round(s.log.scroll))
	r = r.Inset(10, 7)
	track := r.CutRight(3)
	r.CutRight(4)

	i := last
	for ; i >= 0 && r.H >= ui.Plain(12).Leading(); i-- {
		style := ui.Plain(12)
		switch {
		case entries[i].Heading:
			style = ui.Strong(12).In(paint.Amber)
		case entries[i].Roll != nil && !entries[i].Roll.Success:
			style = ui.Quiet(12)
		}
		lines := f.Flow(entries[i].Line, r.W, style)
		for _, line := range slices.Backward(lines[max(len(lines)-int(r.H/style.Leading()), 0):]) {
			f.Runs(r.CutBottom(style.Leading()), line, style)
		}
		r.CutBottom(3)
	}
	f.Thumb(track, i+1, last-i, len(entries))
}
