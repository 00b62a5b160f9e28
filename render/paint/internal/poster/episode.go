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
	pic := paintMotif(img, e, unit, .5, 1-.66*unit/h)
	pic.dusk(.3, .5, night)
	pic.paintTitle(e.Title, ink.Rect{Lo: v(-.35, .34), Hi: v(.35, .6)})
	pic.addFilmGrain()
}

// Banner is [Episode] with no title, for the top of a screen. The subject is centred at a
// fraction of the width, and the picture fades to black at the left and the bottom.
func Banner(img *image.RGBA, e *maps.Episode, across float64) {
	pic := paintMotif(img, e, float64(img.Rect.Dy())/1.02, across, .46)
	pic.addFilmGrain()
	pic.Wash(func(at ink.Vec) ink.Colour {
		return night.Fade(1 - ink.Ramp(.55, .3, at.Y)*(.14+.56*ink.Ramp(-.75, -.25, at.X)+.3*ink.Ramp(-1.6, -.25, at.X)))
	})
}

// paintMotif paints the episode's motif, and returns the picture. The title decides the exact
// shade of its colours, and whether a motif that was not named is mirrored. Those have no lettering.
func paintMotif(img *image.RGBA, e *maps.Episode, unit, across, down float64) picture {
	t := factsOf(e)
	m, named := motifs[e.Poster]
	if !named {
		m = motifs[t.likeliestMotif()]
	}
	r := ink.Seed(t.seed)
	c := m.day
	if t.night {
		c = m.night
	}
	c = c.shifted(r.About(.16))
	pic := newPicture(img, unit, across, down, c)
	if !named && t.seed%2 == 1 {
		pic = newPicture(img, unit, 1-across, down, c)
		defer mirror(img)
	}
	pic.orb = v(r.About(.05), -.13+r.About(.03))
	pic.sky()
	m.compose(pic, t, r)
	return newPicture(img, unit, across, down, c)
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
func (pic picture) dusk(from, to float64, c ink.Colour) {
	pic.Shade(ink.Box(v(0, from+5), 99, 5, 0), func(at ink.Vec, _ float64) ink.Colour { return c.Fade(ink.Ramp(from, to, at.Y)) })
}

// country is the distant trees and the ground.
func (pic picture) country(t episodeFacts, paved bool) {
	pic.treeline(horizon-.005, .07, pic.haze(.4), t.seed)
	pic.grove(t.tree(), .42, horizon+.02, .3, pic.haze(.16), ink.Seed(t.seed, 1))
	pic.groundPlane(paved)
}

// crowd is so many of the dead, who close on the middle from as far as reach.
func (pic picture) crowd(n int, reach, foot, tall float64, c ink.Colour, r *ink.Rand) {
	for i := range n {
		x := reach * (2*(float64(i)+r.In(.2, .8))/float64(n) - 1)
		pic.walker(v(x, foot+r.About(tall*.06)), tall*r.In(.88, 1.1), gaits[(i+n)%len(gaits)], x > 0, c, r.Fork())
	}
}

func (pic picture) crows(n int, r *ink.Rand) {
	for range n {
		crow(pic.At(v(r.About(.36), r.In(-.44, -.15)), r.About(.5)).Scaled(r.In(.03, .075)), night)
	}
}
