// Package readout shows what a reel has to tell: its dice and its log.
package readout

import (
	"fmt"

	"deadair/gamecore"
	"deadair/render"
	"deadair/render/paint"
	"deadair/scenes/internal/ui"
)

const (
	// DiceHeight is the height of a row of rolls.
	DiceHeight = dieSize + 14

	dieSize, rollGap = 36, 8
	// mostDice is the number of a roll's dice that are drawn.
	mostDice = 6
)

// Dice shows side by side, in the middle of r, as many of the latest rolls as fit.
func Dice(f *ui.Frame, r ui.Rect, throws []render.Throw) {
	width := 0.0
	for i := len(throws) - 1; i >= 0; i-- {
		w := ThrowWidth(f, throws[i].Roll) + rollGap
		if width+w > r.W {
			throws = throws[i+1:]
			break
		}
		width += w
	}
	r = r.Middle(width-rollGap, r.H)
	for _, t := range throws {
		cell := r.CutLeft(ThrowWidth(f, t.Roll))
		f.Card(cell)
		Throw(f, cell, t)
		r.CutLeft(rollGap)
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

// ThrowWidth measures a roll as [Throw] shows it.
func ThrowWidth(f *ui.Frame, roll *gamecore.Roll) float64 {
	words := max(f.Width(purpose(roll), ui.Plain(12)), f.Width(roll.Outcome, ui.Strong(15)))
	return float64(min(len(roll.Faces), mostDice))*(dieSize+4) + min(words, 170) + 26
}

// Throw shows a roll: its dice, what it was for and how it came out.
func Throw(f *ui.Frame, r ui.Rect, t render.Throw) {
	r = r.Inset(8, 0)
	for i, face := range t.Faces[:min(len(t.Faces), mostDice)] {
		cell := r.CutLeft(dieSize+4).Middle(dieSize, dieSize)
		spin := t.Tumble.Seconds()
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
		outcome := r.CutBottom(20)
		colour := paint.Cream
		if t.Success {
			colour = paint.Amber
		}
		if t.Tumble == 0 {
			f.Text(outcome, t.Outcome, ui.Strong(15).In(colour))
		}
	}
	f.Text(r, purpose(t.Roll), ui.Plain(12))
}
