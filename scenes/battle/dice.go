package battle

import (
	"time"

	"deadair/scenes/internal/readout"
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
		readout.Dice(f, s.leastObscuring(room.CutTop(readout.DiceHeight), room.CutBottom(readout.DiceHeight)), s.animator.Rolls)
	}
}
