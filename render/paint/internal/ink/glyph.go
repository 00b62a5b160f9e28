package ink

import (
	"math"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// glyph is the outlines of one letter and of the holes in it.
type glyph []Poly

func (g glyph) Bounds() Rect {
	r := g[0].Bounds()
	for _, contour := range g[1:] {
		r = r.Join(contour.Bounds())
	}
	return r
}

func (g glyph) Dist(p Vec) float64 {
	nearest, sign := math.MaxFloat64, 1.0
	for _, contour := range g {
		d := contour.Dist(p)
		if d < 0 {
			sign = -sign
		}
		nearest = min(nearest, math.Abs(d))
	}
	return sign * nearest
}

// transform moves each of the glyph's points.
func (g glyph) transform(move func(Vec) Vec) {
	for _, contour := range g {
		for i := range contour {
			contour[i] = move(contour[i])
		}
	}
}

var typeface = sync.OnceValues(func() (*sfnt.Font, error) { return sfnt.Parse(gobold.TTF) })

// glyphOf returns a letter that stands on the origin, with capitals one unit high, and how far on the
// next one starts. A letter that the typeface lacks is a box, and one that it cannot load is left out.
func glyphOf(letter rune, b *sfnt.Buffer) (g glyph, advance float64) {
	const em, capital = fixed.Int26_6(2048), 1480
	face, err := typeface()
	if err != nil {
		return nil, 0
	}
	index, err := face.GlyphIndex(b, letter)
	if err != nil {
		return nil, 0
	}
	width, err := face.GlyphAdvance(b, index, em, font.HintingNone)
	if err != nil {
		return nil, 0
	}
	segments, err := face.LoadGlyph(b, index, em, nil)
	if err != nil {
		return nil, 0
	}
	point := func(p fixed.Point26_6) Vec { return Vec{float64(p.X), float64(p.Y)}.Mul(1.0 / capital) }
	for _, s := range segments {
		next := point(s.Args[0])
		if s.Op == sfnt.SegmentOpMoveTo {
			g = append(g, nil)
		}
		contour := &g[len(g)-1]
		if s.Op == sfnt.SegmentOpQuadTo {
			from, control, to := (*contour)[len(*contour)-1], next, point(s.Args[1])
			for _, t := range []float64{1.0 / 3, 2.0 / 3} {
				*contour = append(*contour, from.Lerp(control, t).Lerp(control.Lerp(to, t), t))
			}
			next = to
		}
		*contour = append(*contour, next)
	}
	return g, float64(width) / capital
}
