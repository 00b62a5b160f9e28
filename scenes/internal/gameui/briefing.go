package gameui

import (
	"cmp"

	"deadair/internal/words"
	"deadair/render/paint"
	"deadair/scenes/internal/ui"
)

// Briefing is the dialog that tells an episode's story and its [Scoreboard]. The zero value is closed.
type Briefing struct {
	Open            bool
	synopsis, sides ui.ScrollState
}

// Show describes the dialog over all else.
func (d *Briefing) Show(f *ui.Frame, b *Scoreboard) {
	r := f.Dialog(cmp.Or(b.Episode.Title, "Briefing"), 920, 560)
	footer := r.CutBottom(42)
	r.CutBottom(12)
	f.Scroll(r.CutLeft(330), &d.synopsis, func(column *ui.Rect) {
		f.Paragraph(column, b.Episode.Synopsis, ui.Style{Font: ui.Italic, Size: 16, Colour: paint.Cream})
		column.CutTop(12)
		f.Paragraph(column, "The game lasts "+words.Count(b.Episode.End.Turns, "turn")+" at most.", ui.Quiet(14))
	})
	r.CutLeft(20)
	f.Scroll(r, &d.sides, func(column *ui.Rect) {
		for _, side := range b.Scorers() {
			b.ShowHeading(f, column, side)
			if terms := b.Episode.Side(b.Sides[side].ID); terms != nil {
				f.Paragraph(column, terms.Goal, ui.Quiet(14))
				column.CutTop(6)
			}
			b.ShowLines(f, column, side)
		}
	})
	f.Menu("briefing", func() {
		if f.Button(footer.CutRight(160), ui.Button{Label: "Close", Main: true, Command: ui.Cancel}) {
			*d = Briefing{}
		}
	})
	f.Text(footer, b.Verdict(), ui.Strong(15).In(paint.Amber))
}
