package battle

import (
	"fmt"
	"time"

	"deadair/gamecore"
	"deadair/render"
	"deadair/render/paint"
	"deadair/scenes/internal/ui"
)

const (
	dieSize = 36
	// mostDice is the number of a roll's dice that are drawn.
	mostDice = 6
)

// showDice shows the latest rolls side by side, until a little after the last.
func (s *Scene) showDice(f *ui.Frame) {
	if !s.caughtUp() {
		s.diceUntil = f.Now + 4*time.Second
	}
	if !f.Until(s.diceUntil) {
		s.reel.Throws = nil
	}
	throws, width := s.reel.Throws, 0.0
	for i := len(throws) - 1; i >= 0; i-- {
		w := throwWidth(f, throws[i].Roll) + gutter
		if width+w > s.panels.clear.W {
			throws = throws[i+1:]
			break
		}
		width += w
	}
	if len(throws) == 0 {
		return
	}
	room := s.panels.clear
	r := s.clearest(room.CutTop(dieSize+14), room.CutBottom(dieSize+14))
	r = r.Middle(width-gutter, r.H)
	for _, t := range throws {
		cell := r.CutLeft(throwWidth(f, t.Roll))
		f.Card(cell)
		if s.reel.Comfort.ReducedMotion {
			t.Tumble = 0
		}
		showThrow(f, cell, t)
		r.CutLeft(gutter)
	}
}

// purpose names a roll, with its target and what is added to it.
func purpose(roll *gamecore.Roll) string {
	text := roll.Text
	if roll.Need != 0 {
		text += fmt.Sprintf(" %d+", roll.Need)
	}
	if bonus := roll.Bonus(); bonus != 0 {
		text += "," + gamecore.Modifier{Value: bonus}.String()
	}
	return text
}

func throwWidth(f *ui.Frame, roll *gamecore.Roll) float64 {
	words := max(f.Width(purpose(roll), ui.Plain(12)), f.Width(roll.Outcome, ui.Strong(15)))
	return float64(min(len(roll.Faces), mostDice))*(dieSize+4) + min(words, 170) + 26
}

func showThrow(f *ui.Frame, r ui.Rect, t render.Throw) {
	r = r.Inset(8, 0)
	for i, face := range t.Faces[:min(len(t.Faces), mostDice)] {
		cell, spin := r.CutLeft(dieSize+4).Middle(dieSize, dieSize), t.Tumble.Seconds()
		if t.Tumble > 0 {
			face = 1 + gamecore.Face((int(t.Tumble.Milliseconds()/45)*7+3*i)%int(max(t.Die, 1)))
			cell.Y -= spin * 24
		}
		if angle := -spin * float64(16+3*i); t.Die > gamecore.D6 {
			f.Polyhedron(cell, t.Die, face, angle)
		} else {
			f.Die(cell, face, angle)
		}
	}
	r.CutLeft(6)
	r = r.Middle(r.W, 36)
	if t.Outcome != "" {
		outcome, colour := r.CutBottom(20), paint.Cream
		if t.Success {
			colour = paint.Amber
		}
		if t.Tumble == 0 {
			f.Text(outcome, t.Outcome, ui.Strong(15).In(colour))
		}
	}
	f.Text(r, purpose(t.Roll), ui.Plain(12))
}
