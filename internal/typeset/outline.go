package typeset

import (
	"image"
	"image/color"
	"image/draw"
	"math"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"golang.org/x/image/vector"
)

// Outline is the shape of one glyph of one font. There is only one for each, so its address can be a key.
type Outline struct {
	// Letter is set if the glyph is from the Go fonts.
	Letter  rune
	Advance float64

	segments []opentype.Segment
	// least and most are the corners of a box round it.
	least, most opentype.SegmentPoint
}

func outlineOf(face *font.Face, id font.GID) *Outline {
	em := float32(face.Upem())
	data, _ := face.GlyphDataOutline(id)
	o := &Outline{Advance: float64(face.HorizontalAdvance(id) / em), segments: data.Segments}
	for i := range o.segments {
		points := o.segments[i].ArgsSlice()
		for j, p := range points {
			p = opentype.SegmentPoint{X: p.X / em, Y: -p.Y / em}
			points[j] = p
			if i == 0 && j == 0 {
				o.least, o.most = p, p
			}
			o.least = opentype.SegmentPoint{X: min(o.least.X, p.X), Y: min(o.least.Y, p.Y)}
			o.most = opentype.SegmentPoint{X: max(o.most.X, p.X), Y: max(o.most.Y, p.Y)}
		}
	}
	return o
}

// Blank reports whether the glyph has no ink, as a space has none.
func (o *Outline) Blank() bool { return len(o.segments) == 0 }

// Pen follows closed contours, which are to be filled by the non-zero rule.
type Pen interface {
	MoveTo(x, y float32)
	LineTo(x, y float32)
	QuadTo(bx, by, x, y float32)
	CubeTo(bx, by, cx, cy, x, y float32)
}

// Trace leads a pen round the glyph, with its origin at x, y and an em of the given size.
func (o *Outline) Trace(pen Pen, x, y, size float64) {
	for _, s := range o.segments {
		p := s.Args
		for i := range p {
			p[i].X = float32(x) + p[i].X*float32(size)
			p[i].Y = float32(y) + p[i].Y*float32(size)
		}
		switch s.Op {
		case opentype.SegmentOpMoveTo:
			pen.MoveTo(p[0].X, p[0].Y)
		case opentype.SegmentOpLineTo:
			pen.LineTo(p[0].X, p[0].Y)
		case opentype.SegmentOpQuadTo:
			pen.QuadTo(p[0].X, p[0].Y, p[1].X, p[1].Y)
		case opentype.SegmentOpCubeTo:
			pen.CubeTo(p[0].X, p[0].Y, p[1].X, p[1].Y, p[2].X, p[2].Y)
		}
	}
}

// pixels returns those that the glyph may touch, with its origin at x, y and size pixels to the em.
func (o *Outline) pixels(x, y, size float64) image.Rectangle {
	return image.Rect(
		int(math.Floor(x+float64(o.least.X)*size)), int(math.Floor(y+float64(o.least.Y)*size)),
		int(math.Ceil(x+float64(o.most.X)*size)), int(math.Ceil(y+float64(o.most.Y)*size)))
}

// Mask paints the glyph with its origin at x, y and size pixels to the em. The mask's bounds say where it lies.
func (o *Outline) Mask(x, y, size float64) *image.Alpha {
	mask := image.NewAlpha(o.pixels(x, y, size))
	if mask.Rect.Empty() {
		return mask
	}
	pen := vector.NewRasterizer(mask.Rect.Dx(), mask.Rect.Dy())
	o.Trace(pen, x-float64(mask.Rect.Min.X), y-float64(mask.Rect.Min.Y), size)
	pen.Draw(mask, mask.Rect, image.Opaque, image.Point{})
	return mask
}

// Pixels returns those that [Line.Draw] may touch, if the line starts at the origin.
func (l *Line) Pixels(size float64) (all image.Rectangle) {
	for _, g := range l.Glyphs {
		all = all.Union(g.pixels(g.X*size, g.Y*size, size))
	}
	return all
}

// Draw paints the line with the left end of its baseline at x, y and size pixels to the em.
func (l *Line) Draw(dst draw.Image, x, y, size float64, c color.Color) {
	ink := image.NewUniform(c)
	for _, g := range l.Glyphs {
		mask := g.Mask(x+g.X*size, y+g.Y*size, size)
		draw.DrawMask(dst, mask.Rect, ink, image.Point{}, mask, mask.Rect.Min, draw.Over)
	}
}
