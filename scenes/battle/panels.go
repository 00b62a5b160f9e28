package battle

import "deadair/scenes/internal/ui"

// panels is where the parts of the screen lie.
type panels struct {
	top, bar, roster, plan, sheet, log ui.Rect
	// clear is the part of the table that none of them covers.
	clear ui.Rect
}

const gutter = 8

func layOut(window ui.Rect) (p panels) {
	r := window.Inset(gutter, gutter)
	p.top = r.CutTop(46)
	r.CutTop(gutter)
	p.bar = r.CutBottom(118)
	r.CutBottom(gutter)
	p.roster = r.CutLeft(184)
	p.plan = p.roster.CutBottom(p.roster.W)
	p.roster.CutBottom(gutter)
	p.sheet = r.CutRight(252)
	p.log = p.sheet.CutBottom(max(p.sheet.H-340, 180))
	p.log.CutTop(max(p.log.H-280, 0))
	p.sheet.CutBottom(gutter)
	p.clear = r.Inset(gutter, 0)
	return p
}
