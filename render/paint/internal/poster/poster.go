// Package poster paints the title picture: the dead coming down a road at night,
// under a radio mast and a swollen moon.
package poster

import (
	"image"
	"math"

	"deadair/render/paint/internal/ink"
)

var v = ink.V

// horizon is how far the skyline is below the origin.
const horizon = .2

// scene works in units of the picture's height. Its origin is half way up, and
// under the moon, so that the subject keeps to the right at any width.
type scene struct {
	ink.Pen
	view ink.Rect
}

var (
	moon  = v(0, -.07)
	night = ink.Hex(0x07060a)
	mist  = ink.Hex(0x8fae48)
)

const moonRadius = .27

// Paint fills an image whose bounds start at 0,0.
func Paint(img *image.RGBA) {
	w, h := float64(img.Rect.Dx()), float64(img.Rect.Dy())
	unit := min(h, w*.9)
	p := ink.On(img, unit).At(v(w*.69/unit, h/unit-.5), 0)
	s := scene{p, p.View()}
	s.sky()
	s.moon()
	s.mast(v(.4, horizon), .6)
	s.treeline(horizon-.005, .075, ink.Hex(0x2c0d10), 1)
	s.treeline(horizon+.012, .13, ink.Hex(0x12090c), 2)
	s.field()
	s.graves()
	s.horde()
	s.print(img)
}

// calm is 0 at the picture's left edge and 1 from its middle on.
func (s scene) calm(x float64) float64 { return ink.Ramp(s.view.Lo.X*1.05, s.view.Lo.X*.15, x) }

func (s scene) sky() {
	low, high := ink.Hex(0xb8241a), ink.Hex(0x0c0a16)
	s.Shade(ink.Box(v(0, s.view.Lo.Y), 99, horizon+.03-s.view.Lo.Y, 0), func(at ink.Vec, _ float64) ink.Colour {
		halo := ink.Ramp(.85, .1, at.Sub(moon).Len())
		glow := ink.Ramp(-.55, .3, at.Y)
		banks := ink.Cloud(v(at.X*.22, at.Y), 7)
		return high.Mix(low, ink.Clamp((glow*glow*.62+halo*halo*.75)*(.92+.24*banks))*(.25+.75*s.calm(at.X)))
	})
	for at, r := range s.Scatter(ink.Rect{Lo: s.view.Lo, Hi: v(s.view.Hi.X, -.1)}, .06, 0, 4) {
		s.Dot(at, r.In(.0004, .0013), ink.Pale(r.In(.2, .8)*ink.Ramp(-.1, -.4, at.Y)))
	}
}

func (s scene) moon() {
	disc := ink.Disc(moon, moonRadius)
	s.Soft(ink.Edge(disc, .02), .035, ink.Hex(0xf08038).Fade(.5))
	s.Shade(disc, func(at ink.Vec, depth float64) ink.Colour {
		seas := ink.Ramp(-.1, .5, ink.Cloud(at, 4.6))
		c := ink.Hex(0xeee6a8).Mix(ink.Hex(0xa8aa62), .7*seas+.12*ink.Cloud(at, 22))
		return c.Mix(ink.Hex(0xe87830), .85*ink.Ramp(-.24, .22, at.Y)+.25*ink.Ramp(.05, 0, depth))
	})
	r := ink.Seed(8)
	for range 22 {
		at, size := r.Near(moon, moonRadius*.88), r.In(.004, .019)
		s.Soft(ink.Disc(at, size), .003, ink.Hex(0x7c7040).Fade(.2))
		s.Soft(ink.Without(ink.Disc(at, size), ink.Disc(at.Add(v(-.003, -.003)), size)), .001, ink.Pale(.3))
	}
	for _, wisp := range []struct {
		at   ink.Vec
		long float64
	}{{v(-.27, -.17), .3}, {v(.22, -.25), .24}} {
		s.Shade(ink.Oval(wisp.at, wisp.long, .04), func(at ink.Vec, _ float64) ink.Colour {
			off := at.Sub(wisp.at)
			body := 1 - v(off.X/wisp.long, off.Y/.04).Len()
			return ink.Hex(0x3c1016).Fade(.85 * ink.Ramp(.25, .7, body*(1+.9*ink.Cloud(v(at.X*.16, at.Y), 42))))
		})
	}
}

// print gives the picture the vignette and the grain of old film.
func (s scene) print(img *image.RGBA) {
	w, h := img.Rect.Dx(), img.Rect.Dy()
	r := ink.Seed(9)
	for y := range h {
		row := img.Pix[y*img.Stride:]
		down := float64(y)/float64(h) - .48
		for x := range w {
			across := float64(x)/float64(w) - .6
			gain, grain := 1-.9*math.Max(0, across*across+down*down-.1), r.About(1)
			for i, c := range row[4*x : 4*x+3] {
				row[4*x+i] = uint8(255 * ink.Clamp((float64(c)*(gain+.045*grain)+4*grain+3)/255))
			}
		}
	}
}
