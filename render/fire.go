package render

import (
	"image/color"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
)

func flame() color.RGBA { return color.RGBA{255, 190, 90, 255} }

// scatter returns the ith of n spots that are spread evenly over a disc of radius 1.
func scatter(i, n int) Vec {
	return polar(float64(i)*goldenAngle, math.Sqrt((float64(i)+0.5)/float64(n)))
}

// fireStrength returns how fiercely a fire burns, from 0 to 1.
func (e *effect) fireStrength() float64 { return min(e.progress()*12, (1-e.progress())*2.5, 1) }

// drawFire draws tongues of flame that rise, redden and turn to smoke.
func (v *View) drawFire(dst *ebiten.Image, c *Camera, e *effect, access Accessibility) {
	n := int(10 + 10*e.radius*e.radius)
	clock := e.age.Seconds() * 1.7
	if access.ReducedMotion {
		clock = 0
	}
	v.shine(dst, c, e.from, e.radius*1.5, Fade(color.RGBA{255, 90, 20, 255}, 0.4*e.fireStrength()))
	for i := range n {
		_, t := math.Modf(clock + float64(i)*0.618)
		root := e.from.Add(scatter(i, n).Mul(e.radius * 0.85))
		size := e.fireStrength() * math.Sin(t*math.Pi) * (0.7 + float64(i%3)*0.2)
		at := root.Add(Vec{0.1 * math.Sin(t*7+float64(i)), -0.5 * t})
		if i%3 == 0 {
			v.puff(dst, c, root.Add(Vec{0.5 * t, -0.5 - 1.4*t}), 0.5+0.6*t, Fade(color.RGBA{26, 22, 22, 255}, 0.5*size))
		}
		v.tongue(c, at, 0.26*size, Fade(color.RGBA{236, 84, 18, 255}, 0.85))
		v.tongue(c, at, 0.16*size, color.RGBA{255, 206, 84, 200})
		v.shine(dst, c, at, 0.55*size+0.01, Fade(flame(), 0.35))
	}
}

// tongue draws a drop of flame with its point upward.
func (v *View) tongue(c *Camera, at Vec, radius float64, colour color.RGBA) {
	radius *= c.now.zoom
	v.pen.Fill(append(arc(c.at(at), radius, -0.35, math.Pi+0.7, 6), c.at(at).Add(Vec{radius * 0.3, -radius * 2.8})), colour)
}

// drawBlast draws a fireball that billows into smoke, behind a shock wave.
func (v *View) drawBlast(dst *ebiten.Image, c *Camera, e *effect, access Accessibility) {
	const billows = 14
	t := e.progress()
	grown := 1 - math.Pow(1-t, 4)
	for i := range billows {
		at := e.from.Add(scatter(billows-1-i, billows).Mul(e.radius * grown * 0.9))
		heat := 1.25 - 2.2*t - 0.5*float64(billows-i)/billows
		colour := Mix(Mix(color.RGBA{44, 38, 36, 255}, color.RGBA{240, 96, 20, 255}, 2*heat), color.RGBA{255, 236, 170, 255}, 2*heat-1)
		v.puff(dst, c, at, e.radius*(0.4+0.5*grown), Fade(colour, 1.6*(1-t)))
	}
	if !access.ReducedMotion {
		v.shine(dst, c, e.from, e.radius*2.4, Fade(flame(), 1-3*t))
	}
	v.pen.Ring(c.at(e.from), e.radius*c.now.zoom*grown, 3*(1-t)+1, Fade(flame(), 1-1.5*t))
	v.spray(c, e, e.radius*1.6, flame())
}

// puff draws a soft cloud.
func (v *View) puff(dst *ebiten.Image, c *Camera, at Vec, radius float64, colour color.RGBA) {
	var tint ebiten.ColorScale
	tint.ScaleWithColor(colour)
	c.drawCentred(dst, v.sprites.glow(), at, 0, glowRadius/radius, tint)
}

// shine adds a pool of coloured light.
func (v *View) shine(dst *ebiten.Image, c *Camera, at Vec, radius float64, colour color.RGBA) {
	if colour.A > 0 {
		colour.A = 0 // a premultiplied colour with no alpha blends additively
		v.puff(dst, c, at, radius, colour)
	}
}
