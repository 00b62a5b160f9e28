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
		s.reel.Throws = nil
	}
	if room := s.panels.clear; len(s.reel.Throws) > 0 {
		readout.Dice(f, s.clearest(room.CutTop(readout.DiceHeight), room.CutBottom(readout.DiceHeight)), s.reel.Throws)
	}
}
