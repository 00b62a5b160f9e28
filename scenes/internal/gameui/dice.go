package gameui

import (
	"fmt"
	"image/color"
	"strings"

	"deadair/gamecore"
	"deadair/render"
	"deadair/render/paint"
	"deadair/scenes/internal/ui"
)

const (
	// DiceHeight is the height of one roll.
	DiceHeight = 56

	dieSize, rollGap = 36, 8
	// diceRoom is the most width that a roll's dice take. Many dice are drawn small, in two rows.
	diceRoom = 3 * (dieSize + 4)
	// maxDice is the most dice that are drawn for one roll.
	maxDice = 12
	// widestRoll is the most width that a roll's words take.
	widestRoll = 280
)

// Dice shows rolls as one side sees them.
type Dice struct {
	Board  *gamecore.Board
	Viewer gamecore.Side
}

// NewsColour is the colour of what a roll came to.
func NewsColour(n gamecore.News) color.RGBA {
	switch n {
	case gamecore.GoodNews:
		return paint.Sickly
	case gamecore.BadNews:
		return ui.ErrorColour()
	}
	return paint.Cream
}

// ShowRow shows side by side, in the middle of r, as many of the latest rolls as fit.
func (d Dice) ShowRow(f *ui.Frame, r ui.Rect, throws []render.ShownRoll) {
	width := 0.0
	for i := len(throws) - 1; i >= 0; i-- {
		w := d.Width(f, throws[i].Roll) + rollGap
		if width+w > r.W {
			throws = throws[i+1:]
			break
		}
		width += w
	}
	r = r.Centred(width-rollGap, r.H)
	for _, t := range throws {
		cell := r.CutLeft(d.Width(f, t.Roll))
		f.Card(cell)
		d.Show(f, cell, t)
		r.CutLeft(rollGap)
	}
}

// rollLabel names a roll, with its target and its modifier. Reasons in brackets that would not fit are left to the log.
func rollLabel(f *ui.Frame, roll *gamecore.Roll) string {
	const numbersRoom = 40
	text := roll.Text
	if f.Width(text, ui.Quiet(12)) > widestRoll-numbersRoom {
		text, _, _ = strings.Cut(text, " (")
	}
	if roll.Need != 0 {
		text += fmt.Sprintf(" %d+", roll.Need)
	}
	if bonus := roll.Bonus(); bonus != 0 {
		text += "," + gamecore.Modifier{Value: bonus}.String()
	}
	return text
}

// diceGrid returns how many columns a roll's dice stand in, and the room that each die has.
func diceGrid(roll *gamecore.Roll) (columns int, pitch float64) {
	n := min(len(roll.Faces), maxDice)
	if n*(dieSize+4) <= diceRoom {
		return n, dieSize + 4
	}
	columns = (n + 1) / 2
	return columns, min(DiceHeight/2-2, diceRoom/float64(columns))
}

// Width measures a roll as [Dice.Show] shows it.
func (d Dice) Width(f *ui.Frame, roll *gamecore.Roll) float64 {
	words := max(f.Width(d.Board.Parties(roll), ui.Strong(12)), f.Width(rollLabel(f, roll), ui.Quiet(12)), f.Width(roll.Outcome, ui.Strong(15)))
	columns, pitch := diceGrid(roll)
	return float64(columns)*pitch + min(words, widestRoll) + 28
}

// Show shows a roll: its dice, who rolled against whom and for what, and what that means for the viewer.
func (d Dice) Show(f *ui.Frame, r ui.Rect, t render.ShownRoll) {
	colour := NewsColour(d.Board.News(t.Roll, d.Viewer))
	if t.Tumble == 0 {
		f.Bar(ui.Rect{X: r.X + 3, Y: r.Y + 6, W: 3, H: r.H - 12}, colour)
	}
	r.CutLeft(10)
	r.CutRight(8)
	columns, pitch := diceGrid(t.Roll)
	showFaces(f, r.CutLeft(float64(columns)*pitch), t)
	r.CutLeft(6)

	parties := d.Board.Parties(t.Roll)
	const line, outcomeLine = 15, 19
	height := float64(line)
	if parties != "" {
		height += line
	}
	if t.Outcome != "" {
		height += outcomeLine
	}
	r = r.Centred(r.W, height)
	if parties != "" {
		f.Text(r.CutTop(line), parties, ui.Strong(12))
	}
	f.Text(r.CutTop(line), rollLabel(f, t.Roll), ui.Quiet(12))
	if t.Outcome != "" && t.Tumble == 0 {
		f.Text(r, t.Outcome, ui.Strong(15).In(colour))
	}
}

func showFaces(f *ui.Frame, r ui.Rect, t render.ShownRoll) {
	faces := t.Faces[:min(len(t.Faces), maxDice)]
	if len(faces) == 0 {
		return
	}
	columns, pitch := diceGrid(t.Roll)
	rows := (len(faces) + columns - 1) / columns
	r = r.Centred(r.W, float64(rows)*pitch)
	spin := t.Tumble.Seconds()
	for i, face := range faces {
		cell := r.Cell(i, columns, rows, 0).Centred(pitch*0.9, pitch*0.9)
		if t.Tumble > 0 {
			face = 1 + gamecore.Face((int(t.Tumble.Milliseconds()/45)*7+3*i)%int(max(t.Die, 1)))
			cell.Y -= spin * 24
		}
		angle := -spin * float64(16+3*i)
		if t.Die > gamecore.D6 {
			polyhedron(f, cell, t.Die, face, angle)
		} else {
			Die(f, cell, face, angle)
		}
		showExtra(f, cell, t.Extra(i))
	}
}

// showExtra tags a die with what it alone adds, if anything.
func showExtra(f *ui.Frame, die ui.Rect, extra string) {
	if extra == "" {
		return
	}
	tag := ui.Rect{X: die.Max().X - 4, Y: die.Max().Y - 1}.Centred(20, 13)
	f.Box(tag, paint.Amber)
	f.Text(tag, extra, ui.Strong(11).In(paint.Panel).To(ui.Middle))
}
