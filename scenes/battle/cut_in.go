package battle

import (
	"deadair/scenes/battle/internal/session"
	"deadair/scenes/internal/ui"
)

// showCutIn offers the next chance to act out of turn, above the cards.
func (s *Scene) showCutIn(f *ui.Frame) {
	open := s.session.OpenAsides(s.animator.Progress())
	if len(open) == 0 {
		return
	}
	aside := open[0]
	b := ui.Button{Label: "Cut in", Command: ui.CutIn, Size: 14, Help: "Stop play at the next chance to use a card or a Heroic Surge out of turn."}
	if aside.Side != s.viewer {
		b.Label = s.sides[aside.Side].Name + ": cut in"
	}
	if f.Button(s.panels.cutIn, b) {
		s.cutIn(aside)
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
