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
