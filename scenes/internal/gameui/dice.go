package gameui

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
	// maxDice is the most dice that are drawn for one roll.
	maxDice = 6
)

// Dice shows side by side, in the middle of r, as many of the latest rolls as fit.
func Dice(f *ui.Frame, r ui.Rect, throws []render.ShownRoll) {
	width := 0.0
	for i := len(throws) - 1; i >= 0; i-- {
		w := RollWidth(f, throws[i].Roll) + rollGap
		if width+w > r.W {
			throws = throws[i+1:]
			break
		}
		width += w
	}
	r = r.Centred(width-rollGap, r.H)
	for _, t := range throws {
		cell := r.CutLeft(RollWidth(f, t.Roll))
		f.Card(cell)
		Roll(f, cell, t)
		r.CutLeft(rollGap)
	}
}

// rollLabel names a roll, with its target and its modifier.
func rollLabel(roll *gamecore.Roll) string {
	text := roll.Text
	if roll.Need != 0 {
		text += fmt.Sprintf(" %d+", roll.Need)
	}
	if bonus := roll.Bonus(); bonus != 0 {
		text += "," + gamecore.Modifier{Value: bonus}.String()
	}
	return text
}

// RollWidth measures a roll as [Roll] shows it.
func RollWidth(f *ui.Frame, roll *gamecore.Roll) float64 {
	words := max(f.Width(rollLabel(roll), ui.Plain(12)), f.Width(roll.Outcome, ui.Strong(15)))
	return float64(min(len(roll.Faces), maxDice))*(dieSize+4) + min(words, 170) + 26
}

// Roll shows a roll: its dice, what it was for and how it came out.
func Roll(f *ui.Frame, r ui.Rect, t render.ShownRoll) {
	r = r.Inset(8, 0)
	for i, face := range t.Faces[:min(len(t.Faces), maxDice)] {
		cell := r.CutLeft(dieSize+4).Centred(dieSize, dieSize)
		spin := t.Tumble.Seconds()
		if t.Tumble > 0 {
			face = 1 + gamecore.Face((int(t.Tumble.Milliseconds()/45)*7+3*i)%int(max(t.Die, 1)))
			cell.Y -= spin * 24
		}
		if angle := -spin * float64(16+3*i); t.Die > gamecore.D6 {
			polyhedron(f, cell, t.Die, face, angle)
		} else {
			Die(f, cell, face, angle)
		}
	}
	r.CutLeft(6)
	r = r.Centred(r.W, 36)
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
	f.Text(r, rollLabel(t.Roll), ui.Plain(12))
}
