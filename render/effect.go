package render

import (
	"image/color"
	"math"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"deadair/gamecore"
	"deadair/physics"
	"deadair/render/paint"
)

type effectKind uint8

const (
	tracer effectKind = iota
	cannonball
	ripple
	bolt
	lob
	slash
	blast
	splash
	caption
)

// effect is a passing sight. Its places are in inches.
type effect struct {
	kind      effectKind
	model     gamecore.ModelID
	from, to  Vec
	sources   []Vec // of a ripple
	radius    float64
	text      string
	colour    color.RGBA
	age, life time.Duration
}

func (e *effect) progress() float64 { return float64(e.age) / float64(e.life) }

// Caption is a word that floats up from the table and fades.
type Caption struct {
	At     physics.Point
	Text   string
	Colour color.RGBA
}

// Captions returns the words now floating.
func (r *Reel) Captions() (captions []Caption) {
	for i := range r.effects {
		if e := &r.effects[i]; e.kind == caption {
			t := e.progress()
			captions = append(captions, Caption{e.from.Sub(Vec{0, 0.7 + t*0.7}).point(), e.text, Fade(e.colour, 3*(1-t))})
		}
	}
	return captions
}

func (v *View) drawEffect(dst *ebiten.Image, c *Camera, e *effect) {
	t, zoom := e.progress(), c.now.zoom
	along := e.to.Sub(e.from).unit()
	muzzle := e.from.Add(along.Mul(0.7))
	flame := color.RGBA{255, 190, 90, 255}
	switch e.kind {
	case tracer:
		v.pen.Line(c.at(muzzle), c.at(e.to), 1.2, Fade(paint.Cream, 0.5*(1-t)))
		v.pen.Line(c.at(muzzle.lerp(e.to, clamp(2*t-0.4, 0, 1))), c.at(muzzle.lerp(e.to, min(2*t, 1))), 3, flame)
		v.shine(dst, c, muzzle, 2.2, Fade(flame, 1-1.6*t))
		side := along.normal().Mul(0.16)
		v.pen.Fill([]Vec{c.at(muzzle), c.at(muzzle.Add(along.Mul(0.3)).Sub(side)), c.at(muzzle.Add(along)), c.at(muzzle.Add(along.Mul(0.3)).Add(side))},
			Fade(color.RGBA{255, 244, 200, 255}, 1.5-3*t))
	case cannonball:
		for i := range 7 {
			puff := muzzle.Add(along.Mul(0.5 + float64(i)*0.4*math.Sqrt(t))).Add(along.normal().Mul(float64(i%3-1) * 0.4 * t))
			v.pen.Disc(c.at(puff), (0.2+0.6*t)*zoom, Fade(paint.Cream, 0.4*(1-t)))
		}
		v.shine(dst, c, muzzle.Add(along), 4, Fade(flame, 1.4-3*t))
		if flown := t / 0.4; flown < 1 {
			ball := c.at(muzzle.lerp(e.to, flown))
			v.pen.Line(c.at(muzzle.lerp(e.to, flown*0.7)), ball, 3, Fade(flame, 0.7))
			v.pen.Disc(ball, max(0.16*zoom, 3), color.RGBA{24, 24, 28, 255})
		}
	case ripple:
		v.drawRipple(c, e)
	case bolt:
		head := muzzle.lerp(e.to, t)
		v.pen.Line(c.at(head.Sub(along.Mul(0.6))), c.at(head), 2, paint.Cream)
	case lob:
		at := e.from.lerp(e.to, t).Sub(Vec{0, 4 * t * (1 - t)})
		v.shine(dst, c, at, 0.7, Fade(flame, 0.6))
		v.pen.Disc(c.at(at), 0.12*zoom, paint.Cream)
	case slash:
		v.pen.Stroke(arc(c.at(e.from), 0.95*zoom, along.angle()-0.9+t*0.8, 0.3+t*0.8, 10), false, 4*(1-t)+1, Fade(paint.Cream, 1.3-t))
	case blast:
		v.shine(dst, c, e.from, e.radius*(1.2+t), Fade(flame, 1.4*(1-t)))
		v.pen.Ring(c.at(e.from), e.radius*zoom*math.Sqrt(t), 4*(1-t)+1, Fade(paint.Cream, 1-t))
		v.spray(c, e, e.radius*1.2, flame)
	case splash:
		v.spray(c, e, 1.1, paint.BloodRed)
	case caption:
	}
}

// spray throws drops outward from an effect.
func (v *View) spray(c *Camera, e *effect, reach float64, colour color.RGBA) {
	const goldenAngle = 2.39996
	t := e.progress()
	for i := range 16 {
		far := reach * (0.35 + float64(i*7%16)/24) * math.Sqrt(t)
		v.pen.Disc(c.at(e.from.Add(polar(float64(i)*goldenAngle, far))), max(0.08*c.now.zoom*(1-t), 0.6), Fade(colour, 2*(1-t)))
	}
}

// shine adds a pool of coloured light.
func (v *View) shine(dst *ebiten.Image, c *Camera, at Vec, radius float64, colour color.RGBA) {
	var tint ebiten.ColorScale
	colour.A = 0 // light that hides nothing adds to what is there
	tint.ScaleWithColor(colour)
	c.stamp(dst, v.sprites.glow(), at, 0, glowRadius/radius, tint)
}
