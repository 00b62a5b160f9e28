package gameui

import (
	"cmp"
	"strconv"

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

// ShowScore draws at the right of r each side's points, or else who is ahead, and cuts their
// width off r. A click on them opens the briefing.
func (d *Briefing) ShowScore(f *ui.Frame, r *ui.Rect, b *Scoreboard) {
	const pad, gap = 5, 10
	if b.Score == nil {
		return
	}
	heading, figures := b.figures()
	width := 0.0
	for _, figure := range figures {
		width += f.Width(figure.text, figure.style) + gap
	}
	cell := r.CutRight(max(width, 44) + 2*pad)
	if f.Tile(cell.Inset(0, -2), ui.Button{Label: "Score", Help: b.Summary() + " Click for the briefing."}) {
		d.Open = true
	}
	f.Text(cell.CutTop(14), heading, ui.Quiet(11).To(ui.Middle))
	cell = cell.Centred(width, cell.H)
	for _, figure := range figures {
		f.Text(cell.CutLeft(f.Width(figure.text, figure.style)+gap), figure.text, figure.style.To(ui.Middle))
	}
}

type figure struct {
	text  string
	style ui.Style
}

// figures returns the score at its briefest, and a word to head it.
func (b *Scoreboard) figures() (heading string, figures []figure) {
	switch winner := b.Sides[b.Score.Winner]; {
	case b.ByPoints():
		for _, side := range b.Scorers() {
			figures = append(figures, figure{strconv.Itoa(b.Score.Points(side)), ui.Strong(17).In(paint.SideColour(b.Sides[side]))})
		}
		return "Score", figures
	case b.Score.Draw:
		return "Ahead", []figure{{"Nobody", ui.Strong(12)}}
	default:
		return "Ahead", []figure{{winner.Name, ui.Strong(12).In(paint.SideColour(winner))}}
	}
}
