package battle

import (
	"deadair/gamecore"
	"deadair/scenes/battle/internal/session"
	"deadair/scenes/internal/ui"
)

// showCutIn offers the next chance to act out of turn, beside the cards.
func (s *Scene) showCutIn(f *ui.Frame) {
	for _, aside := range s.session.OpenAsides(s.animator.Progress()) {
		if q := s.question(); q != nil && aside.Side == s.viewer && q.Pick == nil {
			continue // the player has something else to decide
		}
		b := ui.Button{Label: "Cut in", Command: ui.CutIn, Size: 13, Help: "Stop play at the next chance to use a card or a power out of turn."}
		if aside.Side != s.viewer {
			b.Label = s.sides[aside.Side].Name + ": cut in"
		}
		if f.Button(s.panels.cutIn, b) {
			s.cutIn(aside)
		}
		return
	}
}

// cutIn goes back to a chance to act out of turn.
func (s *Scene) cutIn(aside session.Aside) {
	if err := s.session.CutIn(aside); err != nil {
		s.app.Notify(err.Error())
		return
	}
	s.clearControls()
}

// stopForWish stops play at the first moment when a card or a power that the player has armed can be used.
func (s *Scene) stopForWish() {
	stopped := s.session.StopForWish(s.animator.Progress())
	if stopped {
		s.clearControls()
	}
}

// wishFor uses a card or a power if the open offer allows that, and otherwise arms or disarms it.
func (s *Scene) wishFor(w session.Wish) {
	if way, ok := s.wayFor(w); ok {
		s.take(way)
		return
	}
	s.session.ToggleWish(w, s.animator.Progress())
	s.app.Frame.CancelClick() // or it would skip the animation
	s.app.Frame.Redraw()
}

// wayFor returns the first way in which the open offer uses a card or a power.
func (s *Scene) wayFor(w session.Wish) (way int, ok bool) {
	o := s.openOffer()
	if o == nil {
		return 0, false
	}
	for i := range o.Ways {
		if w.MetBy(o.Ways[i].Option) {
			return i, true
		}
	}
	return 0, false
}

// powerOptions lists the answers that use a power, at the present aside.
func (s *Scene) powerOptions(w session.Wish) (options []gamecore.Option) {
	if s.cache.powers == nil {
		s.cache.powers = map[session.Wish][]gamecore.Option{}
	}
	if _, known := s.cache.powers[w]; !known {
		s.cache.powers[w] = w.Orders(s.game())
	}
	return s.cache.powers[w]
}
