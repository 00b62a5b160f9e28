package battle

import (
	"deadair/scenes/internal/ui"
)

// reopenPick turns the offer of a suggested pick into a plain question, once the
// player means to change it. A coach teaches the picking, so there it always does.
func (s *Scene) reopenPick(f *ui.Frame) {
	o := s.session.Offer()
	if o == nil || o.Pick == nil {
		return
	}
	changing := !s.session.Ahead() && f.Primary.Pressed && s.selectable(s.mouse.over)
	if !changing && o != s.prompts.dismissed && s.coaching.coach == nil {
		return
	}
	if s.session.Ahead() {
		s.takeBackAhead()
		s.clearControls()
	}
	s.session.Withdraw()
}

// pickOffered reports whether models have been suggested for a pick, and the player may simply give orders from there.
func (s *Scene) pickOffered() bool {
	o := s.openOffer()
	return o != nil && o.Pick != nil && s.session.Ahead()
}

// showPickOffer ends the bar's top row with the way to choose other models. The pick
// comes every turn, so it takes no room from the table.
func (s *Scene) showPickOffer(f *ui.Frame, row *ui.Rect) {
	o := s.openOffer()
	b := ui.Button{Label: "Let me choose", Size: 12, Help: o.Prompt + " Your first order accepts those suggested."}
	cell := row.CutRight(mainWidth)
	switch {
	case f.Button(cell.CutTop(22), b):
		s.prompts.dismissed = o
	case f.Now >= s.acceptKeysAt && f.Pressed(ui.Skip):
		s.take(o.Usual)
	}
	row.CutRight(gutter)
}
