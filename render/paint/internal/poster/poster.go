// Package poster paints pictures in the style of a horror film's posters: black shapes
// against a lurid sky. They are for the title screen, each episode and each card.
package poster

import (
	"image"
	"math"

	"deadair/render/paint/internal/ink"
)

var v = ink.V

// horizon is how far the skyline is below the origin.
const horizon = .2

// picture is a poster being painted, in units of about its height. Its origin is under the
// moon, and its subject keeps within .4 of that to either side.
type picture struct {
	ink.Pen
	palette
	view ink.Rect
	img  *image.RGBA
	// wide keeps the left of the picture plain, as a background for text.
	wide bool
	// orb is where the moon or the sun is.
	orb ink.Vec
}

var night = ink.Hex(0x07060a)

// newPicture returns a picture with so many pixels to a unit, whose origin is at the given
// fractions of the image's width and height.
func newPicture(img *image.RGBA, unit, across, down float64, c palette) picture {
	p := ink.On(img, unit).At(v(float64(img.Rect.Dx())*across/unit, float64(img.Rect.Dy())*down/unit), 0)
	return picture{Pen: p, palette: c, view: p.View(), img: img, orb: v(0, -.07)}
}

// Paint fills an image, whose bounds start at 0,0, with the title picture: the
// dead coming down a road at night, under a radio mast and a swollen moon.
func Paint(img *image.RGBA) {
	w, h := float64(img.Rect.Dx()), float64(img.Rect.Dy())
	unit := min(h, w*.9)
	pic := newPicture(img, unit, .69, 1-.5*unit/h, blood)
	pic.wide = true
	pic.sky()
	pic.moon(.27)
	pic.mast(v(.4, horizon), .6)
	pic.treeline(horizon-.005, .075, ink.Hex(0x2c0d10), 1)
	pic.treeline(horizon+.012, .13, ink.Hex(0x12090c), 2)
	pic.groundPlane(true)
	pic.graves()
	pic.horde()
	pic.addFilmGrain()
}

// calm is 0 at a wide picture's left edge and 1 from its middle on.
func (pic picture) calm(x float64) float64 {
	if !pic.wide {
		return 1
	}
	return ink.Ramp(pic.view.Lo.X*1.05, pic.view.Lo.X*.15, x)
}

// on returns a pen for something that stands at x, y and is of the given size.
func (pic picture) on(x, y, size float64) ink.Pen { return pic.At(v(x, y), 0).Scaled(size) }

// outline makes a polygon of pairs of coordinates.
func outline(xy ...float64) (g ink.Poly) {
	for i := 1; i < len(xy); i += 2 {
		g = append(g, v(xy[i-1], xy[i]))
	}
	return g
}

func (pic picture) sky() {
	pic.Shade(ink.Box(v(0, pic.view.Lo.Y), 99, horizon+.03-pic.view.Lo.Y, 0), func(at ink.Vec, _ float64) ink.Colour {
		halo := ink.Ramp(.85, .1, at.Sub(pic.orb).Len())
		glow := ink.Ramp(-.55, .3, at.Y)
		banks := ink.Cloud(v(at.X*.22, at.Y), 7)
		return pic.high.Mix(pic.low, ink.Clamp((glow*glow*.62+halo*halo*.75)*(.92+.24*banks))*(.25+.75*pic.calm(at.X)))
	})
	if pic.day {
		return
	}
	for at, r := range pic.Scatter(ink.Rect{Lo: pic.view.Lo, Hi: v(pic.view.Hi.X, -.1)}, .06, 0, 4) {
		pic.Dot(at, r.In(.0004, .0013), ink.Pale(r.In(.2, .8)*ink.Ramp(-.1, -.4, at.Y)))
	}
}

// moon paints the moon, or by day the sun.
func (pic picture) moon(radius float64) {
	const moonRadius = .27
	moon := v(0, -.07)
	pic.Pen = pic.At(pic.orb, 0).Scaled(radius/moonRadius).At(moon.Mul(-1), 0)
	if pic.day {
		pic.sun(moon, moonRadius)
		return
	}
	disc := ink.Disc(moon, moonRadius)
	pic.Soft(ink.Edge(disc, .02), .035, pic.glow.Fade(.5))
	pic.Shade(disc, func(at ink.Vec, depth float64) ink.Colour {
		seas := ink.Ramp(-.1, .5, ink.Cloud(at, 4.6))
		c := pic.pale.Mix(pic.pale.Lit(-.35), .7*seas+.12*ink.Cloud(at, 22))
		return c.Mix(pic.glow, .85*ink.Ramp(-.24, .22, at.Y)+.25*ink.Ramp(.05, 0, depth))
	})
	r := ink.Seed(8)
	for range 22 {
		at := r.Near(moon, moonRadius*.88)
		size := r.In(.004, .019)
		pic.Soft(ink.Disc(at, size), .003, ink.Hex(0x7c7040).Fade(.2))
		pic.Soft(ink.Without(ink.Disc(at, size), ink.Disc(at.Add(v(-.003, -.003)), size)), .001, ink.Pale(.3))
	}
	for _, wisp := range []struct {
		at   ink.Vec
		long float64
	}{{v(-.27, -.17), .3}, {v(.22, -.25), .24}} {
		pic.Shade(ink.Oval(wisp.at, wisp.long, .04), func(at ink.Vec, _ float64) ink.Colour {
			off := at.Sub(wisp.at)
			body := 1 - v(off.X/wisp.long, off.Y/.04).Len()
			return pic.haze(.28).Fade(.85 * ink.Ramp(.25, .7, body*(1+.9*ink.Cloud(v(at.X*.16, at.Y), 42))))
		})
	}
}

// sun is a low disc, cut by bars of haze, in a fan of rays.
func (pic picture) sun(centre ink.Vec, radius float64) {
	pic.Shade(ink.Disc(centre, radius*3.4), func(at ink.Vec, depth float64) ink.Colour {
		ray := ink.Ramp(-.15, .15, math.Sin(at.Sub(centre).Angle()*18))
		return pic.glow.Fade((.16 + .14*ray) * ink.Ramp(0, radius*2.6, depth))
	})
	pic.Shade(ink.Disc(centre, radius), func(at ink.Vec, _ float64) ink.Colour {
		down := (at.Y - centre.Y) / radius
		bar := ink.Ramp(-.06, .06, math.Abs(ink.Frac(down*5.5)-.5)-.34*down+.03)
		return pic.pale.Mix(pic.glow, ink.Ramp(-.7, 1.1, down)).Fade(.35 + .65*bar)
	})
}

// addFilmGrain gives the picture the vignette and the grain of old film.
func (pic picture) addFilmGrain() {
	img := pic.img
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
