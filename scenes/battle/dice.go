package battle

import (
	"time"

	"deadair/scenes/internal/gameui"
	"deadair/scenes/internal/ui"
)

// showDice shows the latest rolls side by side, until a little after the last.
func (s *Scene) showDice(f *ui.Frame) {
	if !s.caughtUp() {
		s.diceUntil = f.Now + 4*time.Second
	}
	if !f.Until(s.diceUntil) {
		s.animator.Rolls = nil
	}
	if room := s.panels.viewport; len(s.animator.Rolls) > 0 {
		gameui.Dice(f, s.labels().LeastObscuring(room.CutTop(gameui.DiceHeight), room.CutBottom(gameui.DiceHeight)), s.animator.Rolls)
	}
}
