// Package terrain paints a table and what stands on it, in inches.
package terrain

import (
	"slices"

	"deadair/maps"
	"deadair/physics"
	"deadair/render/paint/internal/ink"
)

var v = ink.V

// overhang is the furthest that a piece's paint or shadow lies outside it.
const overhang = 3.5

// Table is a layout made ready to paint. It never changes.
type Table struct {
	// Pieces has piece id at index id-1.
	Pieces []*Piece
	ground *soil
	size   ink.Vec
	// picture may be nil.
	picture *maps.Picture
	// coats are in the order that they are painted.
	coats []coat
}

// New prepares a layout.
func New(l *maps.Layout) *Table {
	t := &Table{ground: soilOf(l.Ground), size: Inches(l.Table.Size()), picture: l.Picture}
	for i := range l.Pieces {
		t.Pieces = append(t.Pieces, newPiece(l, physics.PieceID(i+1)))
	}
	buildings := slices.DeleteFunc(slices.Clone(t.Pieces), func(s *Piece) bool { return s.kind != physics.Building })
	for _, s := range t.Pieces {
		s.ground = t.ground
		if s.isOpening() {
			s.outward = s.wayOut(buildings)
		}
		if t.picture != nil && s.kind == physics.Rock {
			s.art.layers[verge] = nil // the picture may show a floor, where no scree belongs
		}
		if s.art.plant != nil {
			s.trees = s.art.plant(s)
		}
		if s.art.layers[land] != nil || s.kind == physics.Road || s.kind == physics.Rough || s.kind == physics.Water {
			s.outline = extendPastEdge(s.outline, t.size)
		}
	}
	t.coats = coatsOf(t.Pieces, buildings)
	return t
}

// extendPastEdge extends an outline past the table wherever it lies along the edge, so
// that a road or a wood seems to carry on instead of ending there.
func extendPastEdge(outline ink.Poly, size ink.Vec) ink.Poly {
	var out ink.Poly
	for i, a := range outline {
		out = append(out, a)
		b := outline[(i+1)%len(outline)]
		var off ink.Vec
		switch {
		case max(a.X, b.X) <= 0:
			off.X = -2
		case max(a.Y, b.Y) <= 0:
			off.Y = -2
		case min(a.X, b.X) >= size.X:
			off.X = 2
		case min(a.Y, b.Y) >= size.Y:
			off.Y = 2
		default:
			continue
		}
		out = append(out, a.Add(off), b.Add(off))
	}
	return out
}

// Inches converts a point on the table to the painter's units.
func Inches(p physics.Point) ink.Vec { return v(p.X.Inches(), p.Y.Inches()) }

// Ground paints everything that lies under the models.
func (t *Table) Ground(p ink.Pen) {
	t.paintBare(p)
	for _, c := range t.coats {
		if p.Sees(c.piece.bounds.Grow(overhang)) {
			c.piece.art.layers[c.layer](p, c.piece)
		}
	}
}
