// Package poster paints pictures in the manner of a horror film's posters: black
// shapes against a lurid sky. They are the title's, each episode's and each card's.
package poster

import (
	"image"
	"math"

	"deadair/render/paint/internal/ink"
)

var v = ink.V

// horizon is how far the skyline is below the origin.
const horizon = .2

// scene works in units of about the picture's height. Its origin is under the
// moon, and its subject keeps within .4 of that to either side.
type scene struct {
	ink.Pen
	palette
	view ink.Rect
	img  *image.RGBA
	// wide keeps the left of the picture calm, for words to be set on.
	wide bool
	// orb is where the moon or the sun is.
	orb ink.Vec
}

var night = ink.Hex(0x07060a)

// frame returns a scene with so many pixels to a unit, whose origin is at the
// given shares of the image's width and height.
func frame(img *image.RGBA, unit, across, down float64, c palette) scene {
	p := ink.On(img, unit).At(v(float64(img.Rect.Dx())*across/unit, float64(img.Rect.Dy())*down/unit), 0)
	return scene{Pen: p, palette: c, view: p.View(), img: img, orb: v(0, -.07)}
}

// Paint fills an image, whose bounds start at 0,0, with the title picture: the
// dead coming down a road at night, under a radio mast and a swollen moon.
func Paint(img *image.RGBA) {
	w, h := float64(img.Rect.Dx()), float64(img.Rect.Dy())
	unit := min(h, w*.9)
	s := frame(img, unit, .69, 1-.5*unit/h, blood)
	s.wide = true
	s.sky()
	s.moon(.27)
	s.mast(v(.4, horizon), .6)
	s.treeline(horizon-.005, .075, ink.Hex(0x2c0d10), 1)
	s.treeline(horizon+.012, .13, ink.Hex(0x12090c), 2)
	s.field(true)
	s.graves()
	s.horde()
	s.print()
}

// calm is 0 at a wide picture's left edge and 1 from its middle on.
func (s scene) calm(x float64) float64 {
	if !s.wide {
		return 1
	}
	return ink.Ramp(s.view.Lo.X*1.05, s.view.Lo.X*.15, x)
}

// on returns a pen for something that stands at x, y and is of the given size.
func (s scene) on(x, y, size float64) ink.Pen { return s.At(v(x, y), 0).Scaled(size) }

// outline makes a polygon of pairs of coordinates.
func outline(xy ...float64) (g ink.Poly) {
	for i := 1; i < len(xy); i += 2 {
		g = append(g, v(xy[i-1], xy[i]))
	}
	return g
}

func (s scene) sky() {
	s.Shade(ink.Box(v(0, s.view.Lo.Y), 99, horizon+.03-s.view.Lo.Y, 0), func(at ink.Vec, _ float64) ink.Colour {
		halo := ink.Ramp(.85, .1, at.Sub(s.orb).Len())
		glow := ink.Ramp(-.55, .3, at.Y)
		banks := ink.Cloud(v(at.X*.22, at.Y), 7)
		return s.high.Mix(s.low, ink.Clamp((glow*glow*.62+halo*halo*.75)*(.92+.24*banks))*(.25+.75*s.calm(at.X)))
	})
	if s.day {
		return
	}
	for at, r := range s.Scatter(ink.Rect{Lo: s.view.Lo, Hi: v(s.view.Hi.X, -.1)}, .06, 0, 4) {
		s.Dot(at, r.In(.0004, .0013), ink.Pale(r.In(.2, .8)*ink.Ramp(-.1, -.4, at.Y)))
	}
}

// moon paints the moon, or by day the sun.
func (s scene) moon(radius float64) {
	const moonRadius = .27
	moon := v(0, -.07)
	s.Pen = s.At(s.orb, 0).Scaled(radius/moonRadius).At(moon.Mul(-1), 0)
	if s.day {
		s.sun(moon, moonRadius)
		return
	}
	disc := ink.Disc(moon, moonRadius)
	s.Soft(ink.Edge(disc, .02), .035, s.glow.Fade(.5))
	s.Shade(disc, func(at ink.Vec, depth float64) ink.Colour {
		seas := ink.Ramp(-.1, .5, ink.Cloud(at, 4.6))
		c := s.pale.Mix(s.pale.Lit(-.35), .7*seas+.12*ink.Cloud(at, 22))
		return c.Mix(s.glow, .85*ink.Ramp(-.24, .22, at.Y)+.25*ink.Ramp(.05, 0, depth))
	})
	r := ink.Seed(8)
	for range 22 {
		at := r.Near(moon, moonRadius*.88)
		size := r.In(.004, .019)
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
			return s.haze(.28).Fade(.85 * ink.Ramp(.25, .7, body*(1+.9*ink.Cloud(v(at.X*.16, at.Y), 42))))
		})
	}
}

// sun is a low disc, cut by bars of haze, in a fan of rays.
func (s scene) sun(centre ink.Vec, radius float64) {
	s.Shade(ink.Disc(centre, radius*3.4), func(at ink.Vec, depth float64) ink.Colour {
		ray := ink.Ramp(-.15, .15, math.Sin(at.Sub(centre).Angle()*18))
		return s.glow.Fade((.16 + .14*ray) * ink.Ramp(0, radius*2.6, depth))
	})
	s.Shade(ink.Disc(centre, radius), func(at ink.Vec, _ float64) ink.Colour {
		down := (at.Y - centre.Y) / radius
		bar := ink.Ramp(-.06, .06, math.Abs(ink.Frac(down*5.5)-.5)-.34*down+.03)
		return s.pale.Mix(s.glow, ink.Ramp(-.7, 1.1, down)).Fade(.35 + .65*bar)
	})
}

// print gives the picture the vignette and the grain of old film.
func (s scene) print() {
	img := s.img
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
