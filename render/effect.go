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
	buckshot
	fire
	splash
	splinters
	rising
	falling
	caption
	dust
	twilight
	headlamps
)

// effect is a short-lived visual effect. Its positions are in inches.
type effect struct {
	kind      effectKind
	model     gamecore.ModelID
	piece     physics.PieceID // that splinters fly from
	from, to  Vec
	sources   []Vec // of a ripple
	radius    float64
	text      string
	colour    color.RGBA
	age, life time.Duration
}

func (e *effect) progress() float64 { return float64(e.age) / float64(e.life) }

func (a *Animator) addEffect(e effect) { a.effects = append(a.effects, e) }

func (a *Animator) addCaption(at Vec, text string, colour color.RGBA) {
	a.addEffect(effect{kind: caption, from: at, text: text, colour: colour, life: 1100 * ms})
}

// Caption is a word that floats up from the table and fades.
type Caption struct {
	At     physics.Point
	Text   string
	Colour color.RGBA
}

// Captions returns the words now floating.
func (a *Animator) Captions() (captions []Caption) {
	for i := range a.effects {
		if e := &a.effects[i]; e.kind == caption {
			t, lift := e.progress(), 0.7
			if !a.Accessibility.ReducedMotion {
				lift += t * 0.7
			}
			captions = append(captions, Caption{e.from.Sub(Vec{0, lift}).point(), e.text, Fade(e.colour, 3*(1-t))})
		}
	}
	return captions
}

func (v *View) drawEffect(dst *ebiten.Image, c *Camera, e *effect, access Accessibility) {
	t, zoom := e.progress(), c.now.zoom
	along := e.to.Sub(e.from).unit()
	muzzle := e.from.Add(along.Mul(0.7))
	switch e.kind {
	case tracer:
		v.pen.Line(c.at(muzzle), c.at(e.to), 1.2, Fade(paint.Cream, 0.5*(1-t)))
		v.pen.Line(c.at(muzzle.lerp(e.to, clamp(2*t-0.4, 0, 1))), c.at(muzzle.lerp(e.to, min(2*t, 1))), 3, flame())
		v.puff(dst, c, muzzle.Add(along.Mul(0.3+0.6*t)), 0.3+0.5*t, Fade(paint.Cream, 0.4*(1-t)))
		if !access.ReducedMotion {
			v.drawFlash(dst, c, muzzle, along, 1.5-3*t)
		}
	case cannonball:
		for i := range 7 {
			puff := muzzle.Add(along.Mul(0.5 + float64(i)*0.4*math.Sqrt(t))).Add(along.normal().Mul(float64(i%3-1) * 0.4 * t))
			v.pen.Disc(c.at(puff), (0.2+0.6*t)*zoom, Fade(paint.Cream, 0.4*(1-t)))
		}
		if !access.ReducedMotion {
			v.drawFlash(dst, c, muzzle, along.Mul(2), 1.4-3*t)
		}
		if flown := t / 0.4; flown < 1 {
			ball := c.at(muzzle.lerp(e.to, flown))
			v.pen.Line(c.at(muzzle.lerp(e.to, flown*0.7)), ball, 3, Fade(flame(), 0.7))
			v.pen.Disc(ball, max(0.16*zoom, 3), color.RGBA{24, 24, 28, 255})
		}
	case ripple:
		v.drawRipple(c, e)
	case bolt:
		head := muzzle.lerp(e.to, t)
		v.pen.Line(c.at(head.Sub(along.Mul(0.6))), c.at(head), 2, paint.Cream)
	case lob:
		at := e.from.lerp(e.to, t).Sub(Vec{0, 4 * t * (1 - t)})
		v.shine(dst, c, at, 0.7, Fade(flame(), 0.6))
		v.pen.Disc(c.at(at), 0.12*zoom, paint.Cream)
	case slash:
		v.pen.Stroke(arc(c.at(e.from), 0.95*zoom, along.angle()-0.9+t*0.8, 0.3+t*0.8, 10), false, 4*(1-t)+1, Fade(paint.Cream, 1.3-t))
	case blast:
		v.drawBlast(dst, c, e, access)
	case buckshot:
		v.pen.Ring(c.at(e.from), e.radius*zoom, 1.5, Fade(paint.Cream, 1-t))
		for i := range 18 {
			v.puff(dst, c, e.from.Add(scatter(i, 18).Mul(e.radius*0.9)), 0.1+0.25*t, Fade(paint.Cream, 1-t))
		}
	case fire:
		v.drawFire(dst, c, e, access)
	case splash:
		v.spray(c, e, 1.1, e.colour)
	case splinters:
		v.drawSplinters(c, middleOf(v.first.Piece(e.piece)), t)
	case rising:
		v.pen.Ring(c.at(e.from), (0.6+0.7*t)*zoom, 2.5, Fade(paint.Sickly, math.Sin(t*math.Pi)*0.7))
	case dust:
		v.drawDust(dst, c, e)
	case falling, caption, twilight, headlamps:
	}
}

// drawFlash draws the star of flame at a muzzle.
func (v *View) drawFlash(dst *ebiten.Image, c *Camera, muzzle, along Vec, strength float64) {
	v.shine(dst, c, muzzle, 1.6*along.Len(), Fade(flame(), strength*0.6))
	for _, turn := range [...]float64{0, -0.9, 0.9} {
		jet := polar(along.angle()+turn, along.Len()*(1.1-0.7*math.Abs(turn)))
		waist, side := muzzle.Add(jet.Mul(0.3)), jet.normal().Mul(0.16)
		v.pen.Fill([]Vec{c.at(muzzle), c.at(waist.Sub(side)), c.at(muzzle.Add(jet)), c.at(waist.Add(side))}, Fade(color.RGBA{255, 244, 200, 255}, strength))
	}
}

// drawSplinters throws slivers of wood, which spin as they go.
func (v *View) drawSplinters(c *Camera, from Vec, t float64) {
	const slivers = 14
	for i := range slivers {
		at := from.Add(scatter(i, slivers).Mul(0.3 + 1.6*math.Sqrt(t)))
		half := polar(float64(i)+t*float64(i%5-2)*4, 0.08+0.05*float64(i%4))
		wood := Mix(color.RGBA{236, 204, 144, 255}, color.RGBA{160, 112, 62, 255}, float64(i%3)/2)
		v.pen.Line(c.at(at.Sub(half)), c.at(at.Add(half)), max(0.08*c.now.zoom, 1.5), Fade(wood, 3*(1-t)))
	}
}

// spray throws drops outward from an effect.
func (v *View) spray(c *Camera, e *effect, reach float64, colour color.RGBA) {
	t := e.progress()
	for i := range 16 {
		far := reach * (0.35 + float64(i*7%16)/24) * math.Sqrt(t)
		v.pen.Disc(c.at(e.from.Add(polar(float64(i)*goldenAngle, far))), max(0.08*c.now.zoom*(1-t), 0.6), Fade(colour, 2*(1-t)))
	}
}
