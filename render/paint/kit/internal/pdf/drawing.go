// Package pdf lays out pages, and writes them as a PDF. Lengths are
// millimetres from the top left corner, and type sizes are points. A drawing is
// only a list of marks until it is written, so it can be moved and measured.
package pdf

import (
	"image"
	"iter"
	"math"

	"deadair/render/paint/internal/ink"
)

// Inch is an inch of paper.
const Inch = 25.4

// Pen says how a shape is filled and outlined. A zero colour is left out.
type Pen struct {
	Fill, Line Colour
	Width      float64
	// Dash is the length of each dash and of each gap, or zero for a whole line.
	Dash float64
}

// Drawing is a list of marks, each over those before it. Its zero value is blank.
type Drawing struct{ marks []mark }

type mark interface{ write(*writer) }

type (
	path struct {
		Pen
		points []ink.Vec
		closed bool
	}
	disc struct {
		Pen
		at     ink.Vec
		radius float64
	}
	text struct {
		Span
		at ink.Vec
	}
	picture struct {
		image *image.RGBA
		box   ink.Rect
	}
	group struct {
		Drawing
		at     ink.Vec
		turned bool
		clip   []ink.Vec
	}
)

// Box returns the rectangle with the given top left corner and size.
func Box(x, y, w, h float64) ink.Rect { return ink.Rect{Lo: ink.V(x, y), Hi: ink.V(x+w, y+h)} }

// Corners lists a rectangle's corners, clockwise from the top left.
func Corners(r ink.Rect) []ink.Vec {
	return []ink.Vec{r.Lo, ink.V(r.Hi.X, r.Lo.Y), r.Hi, ink.V(r.Lo.X, r.Hi.Y)}
}

// Overlap reports whether two rectangles share more than an edge.
func Overlap(a, b ink.Rect) bool {
	return a.Lo.X < b.Hi.X && b.Lo.X < a.Hi.X && a.Lo.Y < b.Hi.Y && b.Lo.Y < a.Hi.Y
}

// Line draws through the points.
func (d *Drawing) Line(p Pen, points ...ink.Vec) {
	p.Fill = 0
	d.marks = append(d.marks, path{p, points, false})
}

// Polygon draws a closed shape.
func (d *Drawing) Polygon(p Pen, points ...ink.Vec) { d.marks = append(d.marks, path{p, points, true}) }

// Rect draws a rectangle.
func (d *Drawing) Rect(p Pen, r ink.Rect) { d.Polygon(p, Corners(r)...) }

// Disc draws a circle.
func (d *Drawing) Disc(p Pen, at ink.Vec, radius float64) {
	d.marks = append(d.marks, disc{p, at, radius})
}

// Picture draws an image of the given width, centred on a point. An image that
// is drawn again is stored once.
func (d *Drawing) Picture(img *image.RGBA, at ink.Vec, width float64) {
	half := ink.V(width, width*float64(img.Rect.Dy())/float64(img.Rect.Dx())).Mul(.5)
	d.marks = append(d.marks, picture{img, ink.Rect{Lo: at.Sub(half), Hi: at.Add(half)}})
}

// Place draws another drawing, with its origin at a point.
func (d *Drawing) Place(at ink.Vec, other Drawing) {
	d.marks = append(d.marks, group{Drawing: other, at: at})
}

// PlaceTurned is Place with a quarter turn anticlockwise, so that text reads upward.
func (d *Drawing) PlaceTurned(at ink.Vec, other Drawing) {
	d.marks = append(d.marks, group{Drawing: other, at: at, turned: true})
}

// PlaceUpsideDown is Place with a half turn.
func (d *Drawing) PlaceUpsideDown(at ink.Vec, other Drawing) {
	var quarter Drawing
	quarter.PlaceTurned(ink.Vec{}, other)
	d.PlaceTurned(at, quarter)
}

// Clip draws as much of another drawing as lies within a polygon.
func (d *Drawing) Clip(outline []ink.Vec, other Drawing) {
	d.marks = append(d.marks, group{Drawing: other, clip: outline})
}

// Extent is the room that one mark takes. Text is empty for a shape or a picture.
type Extent struct {
	ink.Rect
	Text string
}

// Extents lists where the marks lie, without the width of their lines. A
// clipped drawing counts as one mark.
func (d *Drawing) Extents() iter.Seq[Extent] {
	return func(yield func(Extent) bool) { d.extents(yield) }
}

func (d *Drawing) extents(yield func(Extent) bool) bool {
	for _, m := range d.marks {
		more := true
		switch m := m.(type) {
		case path:
			more = yield(Extent{Rect: ink.Poly(m.points).Bounds()})
		case disc:
			more = yield(Extent{Rect: ink.Rect{Lo: m.at, Hi: m.at}.Grow(m.radius)})
		case picture:
			more = yield(Extent{Rect: m.box})
		case text:
			more = yield(Extent{Box(m.at.X, m.at.Y-m.capital(), m.Width(m.Text), m.capital()*1.25), m.Text})
		case group:
			more = m.extents(yield)
		}
		if !more {
			return false
		}
	}
	return true
}

func (g group) extents(yield func(Extent) bool) bool {
	if g.clip != nil {
		return yield(Extent{Rect: ink.Poly(g.clip).Bounds()})
	}
	return g.Drawing.extents(func(e Extent) bool {
		if g.turned {
			e.Rect = ink.Rect{Lo: ink.V(e.Lo.Y, -e.Hi.X), Hi: ink.V(e.Hi.Y, -e.Lo.X)}
		}
		e.Lo, e.Hi = e.Lo.Add(g.at), e.Hi.Add(g.at)
		return yield(e)
	})
}

// Bounds returns the least rectangle that holds every mark.
func (d *Drawing) Bounds() ink.Rect {
	far := math.Inf(1)
	all := ink.Rect{Lo: ink.V(far, far), Hi: ink.V(-far, -far)}
	for e := range d.Extents() {
		all = all.Join(e.Rect)
	}
	return all
}
