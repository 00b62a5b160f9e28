package poster

import (
	"image"

	"deadair/maps"
	"deadair/render/paint/internal/ink"
)

// Episode fills an image, whose bounds start at 0,0, with an episode's poster.
func Episode(img *image.RGBA, e *maps.Episode) {
	w, h := float64(img.Rect.Dx()), float64(img.Rect.Dy())
	unit := min(w/.8, h/1.15)
	s := stage(img, e, unit, .5, 1-.66*unit/h)
	s.dusk(.3, .5, night)
	s.letter(e.Title, ink.Rect{Lo: v(-.35, .34), Hi: v(.35, .6)})
	s.print()
}

// Banner is [Episode] with no title, for the head of a screen. The subject is
// centred at a share of the width, and the picture sinks into black to its left and below.
func Banner(img *image.RGBA, e *maps.Episode, across float64) {
	s := stage(img, e, float64(img.Rect.Dy())/1.02, across, .46)
	s.print()
	s.Wash(func(at ink.Vec) ink.Colour {
		return night.Fade(1 - ink.Ramp(.55, .3, at.Y)*(.14+.56*ink.Ramp(-.75, -.25, at.X)+.3*ink.Ramp(-1.6, -.25, at.X)))
	})
}

// stage paints the episode's motif in a [frame], which it returns. The title
// decides which way round it is, and the very shade of its inks.
func stage(img *image.RGBA, e *maps.Episode, unit, across, down float64) scene {
	t := survey(e)
	m := t.motif()
	r := ink.Seed(t.seed)
	c := m.day
	if t.night {
		c = m.night
	}
	c = c.shifted(r.About(.16))
	s := frame(img, unit, across, down, c)
	if t.seed%2 == 1 {
		s = frame(img, unit, 1-across, down, c)
		defer mirror(img)
	}
	s.orb = v(r.About(.05), -.13+r.About(.03))
	s.sky()
	m.compose(s, t, r)
	return frame(img, unit, across, down, c)
}

func mirror(img *image.RGBA) {
	for y := range img.Rect.Dy() {
		for left, right := 0, img.Rect.Dx()-1; left < right; left, right = left+1, right-1 {
			a, b := img.RGBAAt(left, y), img.RGBAAt(right, y)
			img.SetRGBA(left, y, b)
			img.SetRGBA(right, y, a)
		}
	}
}

// dusk fades the picture to a colour between two heights.
func (s scene) dusk(from, to float64, c ink.Colour) {
	s.Shade(ink.Box(v(0, from+5), 99, 5, 0), func(at ink.Vec, _ float64) ink.Colour { return c.Fade(ink.Ramp(from, to, at.Y)) })
}

// country is the distant trees and the ground.
func (s scene) country(t setting, paved bool) {
	s.treeline(horizon-.005, .07, s.haze(.4), t.seed)
	s.grove(t.tree(), .42, horizon+.02, .3, s.haze(.16), ink.Seed(t.seed, 1))
	s.field(paved)
}

// crowd is so many of the dead, who close on the middle from as far as reach.
func (s scene) crowd(n int, reach, foot, tall float64, c ink.Colour, r *ink.Rand) {
	for i := range n {
		x := reach * (2*(float64(i)+r.In(.2, .8))/float64(n) - 1)
		s.walker(v(x, foot+r.About(tall*.06)), tall*r.In(.88, 1.1), gaits[(i+n)%len(gaits)], x > 0, c, r.Fork())
	}
}

func (s scene) crows(n int, r *ink.Rand) {
	for range n {
		crow(s.At(v(r.About(.36), r.In(-.44, -.15)), r.About(.5)).Scaled(r.In(.03, .075)), night)
	}
}
