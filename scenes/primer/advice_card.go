package primer

import (
	"image/color"

	"deadair/render"
	"deadair/render/paint"
	"deadair/scenes/internal/ui"
)

// adviceCard is a tinted box with one piece of advice.
type adviceCard struct {
	Label, Headline, Text string
	Colour                color.RGBA
}

func (c *adviceCard) show(f *ui.Frame, r ui.Rect) {
	colour := f.DisplayColour(c.Colour)
	f.Box(r, render.Mix(paint.Panel, colour, 0.1))
	f.Border(r, 1, render.Mix(paint.Panel, colour, 0.5))
	r = r.Inset(18, 12)
	f.Text(r.CutTop(20), ui.Spaced(c.Label), ui.Strong(12).In(c.Colour))
	r.CutTop(2)
	// An episode's own goal may be long, and then it is set smaller.
	headline := ui.Strong(17)
	body := ui.Plain(15)
	if f.Height(c.Headline, r.W, headline)+f.Height(c.Text, r.W, body)+4 > r.H {
		headline.Size = 13
		body.Size = 13
	}
	f.Paragraph(&r, c.Headline, headline)
	r.CutTop(4)
	f.Paragraph(&r, c.Text, body)
}
