package render

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"deadair/gamecore"
	"deadair/render/paint"
)

// Figures turn into counters between these zooms.
const figureZoom, counterZoom = 19.0, 16.0

// counterOpacity is 0 while figures can be made out, and 1 once counters have taken their place.
func (c *Camera) counterOpacity() float64 {
	return clamp((figureZoom-c.now.zoom)/(figureZoom-counterZoom), 0, 1)
}

// drawCounter draws a model's counter, which is never too small to read. One who is lying down is dimmed.
func (v *View) drawCounter(dst *ebiten.Image, c *Camera, m *gamecore.Model, look paint.Look, at Vec) {
	const leastRadius = 5.0 // units
	radius := max(c.Units(m.Base.Radius), leastRadius) * c.Scale
	painted := math.Ceil(radius)
	brightness := 1.0
	if m.Posture != gamecore.Standing {
		brightness = 0.6
	}
	c.drawCentred(dst, v.sprites.counter(look, painted), at, 0, c.ppi()*painted/radius, dimmed(brightness, c.counterOpacity()))
}

// drawSpecialBadge puts a special zombie's counter on its rim, so that it stands out in a crowd and in the dark.
func (v *View) drawSpecialBadge(dst *ebiten.Image, c *Camera, look paint.Look, at Vec, size float64) {
	if alpha := 1 - c.counterOpacity(); alpha > 0 && look.Badged() {
		c.drawCentred(dst, v.sprites.counter(look, math.Round(size*0.42)), at, 0, c.ppi(), dimmed(1, alpha))
	}
}
