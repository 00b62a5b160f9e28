package results

import (
	"math"

	"deadair/gamecore"
	"deadair/render/paint"
	"deadair/scenes/internal/gameui"
	"deadair/scenes/internal/ui"
)

// showCast lists each character and their fate, and scrolls a large cast.
func (c *Scene) showCast(f *ui.Frame, r ui.Rect) {
	const size = 48
	f.Scroll(r, &c.castScroll, func(column *ui.Rect) {
		for i := range c.cast {
			p := &c.cast[i]
			fate := ui.Plain(13)
			brightness := 1.0
			if p.Lost() {
				brightness = 0.85
				fate.Colour = ui.ErrorColour()
			}
			words := 21 + f.Height(p.Fate, column.W-size-22, fate)
			row := column.CutTop(max(min(math.Floor(r.H/float64(len(c.cast))), 62), words+8, size+4))
			gameui.Face(f, row.CutLeft(size), c.faceOf(&p.Model, p.RoseAs), brightness)
			row.CutLeft(14)
			row = row.Centred(row.W, words)
			nameRow := row.CutTop(21)
			f.Text(nameRow.CutLeft(min(f.Width(p.Model.Name, ui.Strong(16))+10, nameRow.W*0.7)), p.Model.Name, ui.Strong(16))
			f.Text(nameRow, c.game.Guide().Sheet(p.Model.ID).Role, ui.Quiet(12))
			f.Paragraph(&row, p.Fate, fate)
		}
	})
}

// faceOf returns a character's face as the game left it, given whatever they rose as.
func (c *Scene) faceOf(m *gamecore.Model, roseAs gamecore.ModelID) paint.Face {
	look := paint.LookOf(m, false)
	if roseAs != 0 {
		risen := c.game.Board().Model(roseAs)
		look, m = paint.LookOf(risen, true).RisenFrom(m), risen
	}
	look.Bloodless, look.ColourBlind = c.app.Settings.ReducedGore, c.app.Settings.ColourBlind
	return look.Face(m)
}
