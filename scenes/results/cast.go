package results

import (
	"math"

	"deadair/scenes/internal/gameui"
	"deadair/scenes/internal/ui"
)

// showCast lists each character and their fate, and scrolls a large cast.
func (c *Scene) showCast(f *ui.Frame, r ui.Rect) {
	const size = 38
	f.Scroll(r, &c.castScroll, func(column *ui.Rect) {
		for i := range c.cast {
			p := &c.cast[i]
			fate := ui.Plain(13)
			brightness := 1.0
			if p.Lost() {
				brightness = 0.6
				fate.Colour = ui.ErrorColour()
			}
			words := 21 + f.Height(p.Fate, column.W-size-22, fate)
			row := column.CutTop(max(min(math.Floor(r.H/float64(len(c.cast))), 62), words+8))
			gameui.Portrait(f, row.CutLeft(size+8).Centred(size, size), p.Model, p.RoseAs != 0, brightness)
			row.CutLeft(14)
			row = row.Centred(row.W, words)
			nameRow := row.CutTop(21)
			f.Text(nameRow.CutLeft(min(f.Width(p.Model.Name, ui.Strong(16))+10, nameRow.W*0.7)), p.Model.Name, ui.Strong(16))
			f.Text(nameRow, c.game.Guide().Sheet(p.Model.ID).Role, ui.Quiet(12))
			f.Paragraph(&row, p.Fate, fate)
		}
	})
}
