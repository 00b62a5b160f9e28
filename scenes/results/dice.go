package results

import (
	"fmt"
	"image/color"
	"slices"
	"strconv"

	"deadair/internal/words"

	"deadair/gamecore/recap"
	"deadair/render/paint"
	"deadair/scenes/internal/app"
	"deadair/scenes/internal/ui"
)

// showDice compares each side's rolls with fair dice.
func (c *Scene) showDice(f *ui.Frame, r ui.Rect) {
	f.Scroll(r, &c.dice, func(column *ui.Rect) {
		for i, side := range c.game.Rules().Sides() {
			luck := &c.luck[i]
			head := column.CutTop(28)
			f.Text(head.CutRight(96), luckLabel(luck), ui.Strong(13).In(paint.Amber).To(ui.End))
			f.Text(head, side.Name, ui.Strong(18).In(app.SideColour(side)))
			if luck.Tests > 0 {
				f.Paragraph(column, fmt.Sprintf("Passed %d of %d. Fair dice pass %.1f.", luck.Passed, luck.Tests, luck.Expected), ui.Plain(13))
			}
			for _, s := range luck.Spreads {
				f.Text(column.CutTop(20), fmt.Sprintf("%d × D%d, averaging %.2f against %.1f", s.Thrown(), s.Die, s.Mean(), s.Par()), ui.Quiet(12))
				showSpread(f, column.CutTop(64), s, app.SideColour(side))
			}
			column.CutTop(14)
		}
	})
}

func luckLabel(l *recap.Luck) string {
	switch d := l.Deviations(); {
	case len(l.Spreads) == 0:
		return "No dice"
	case d >= 2:
		return "Charmed"
	case d >= 1:
		return "Lucky"
	case d <= -2:
		return "Cursed"
	case d <= -1:
		return "Unlucky"
	}
	return "About fair"
}

// showSpread draws a bar for each face, and a line where all would stand if the dice were even.
func showSpread(f *ui.Frame, r ui.Rect, s recap.Spread, colour color.RGBA) {
	labels := r.CutBottom(16)
	even := float64(s.Thrown()) / float64(s.Die)
	unit := r.H / max(float64(slices.Max(s.Faces)), 1.4*even)
	for i, count := range s.Faces {
		cell := r.Cell(i, len(s.Faces), 1, 4)
		f.Tip(cell, fmt.Sprintf("%d came up %s. Even dice give %.1f.", i+1, words.Count(count, "time"), even))
		f.Bar(cell.CutBottom(max(float64(count)*unit, 1)), colour)
		f.Text(labels.Cell(i, len(s.Faces), 1, 4), strconv.Itoa(i+1), ui.Quiet(11).To(ui.Middle))
	}
	f.Bar(ui.Rect{X: r.X, Y: r.Y + r.H - even*unit - 1, W: r.W, H: 2}, paint.Cream)
}
