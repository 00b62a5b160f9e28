package terrain

import (
	"cmp"
	"slices"

	"deadair/physics"
)

// The layers of the ground. Every piece paints one before any paints the next,
// so that roads run together and shadows fall across whatever is near.
const (
	land = iota
	// verge is loose earth round a piece. There is none indoors, or on a paved table.
	verge
	tracks
	surface
	floor
	shadows
	// rooms are the floors of buildings. They hide what is outside, and what is inside them starts afresh.
	rooms
	upright
	captions
	layers
)

// stacking orders the pieces within a layer. Rough ground lies over a road, since it slows a model there too.
var stacking = []physics.Kind{
	physics.Hill, physics.Wood, physics.Road, physics.Rough, physics.Water, physics.Ruin, physics.Rock,
	physics.Obstacle, physics.Building, physics.Wall, physics.Decor, physics.Prop, physics.Ladder,
}

// mostNested is how many buildings, one inside another, can each show what lies on its floor.
const mostNested = 3

// coat is one layer of one piece.
type coat struct {
	piece *Piece
	// pass is how many buildings the piece is in. Whatever stands upright is in the last.
	pass  int
	layer int
}

// coatsOf returns the layers that some pieces have, from the lowest to the highest.
func coatsOf(pieces, buildings []*Piece) (coats []coat) {
	for _, s := range pieces {
		nesting := s.nesting(buildings)
		for layer, paint := range s.art.layers {
			switch {
			case paint == nil, layer == verge && (nesting > 0 || s.ground.paving != nil):
			case layer >= upright:
				coats = append(coats, coat{s, mostNested, layer})
			default:
				coats = append(coats, coat{s, nesting, layer})
			}
		}
	}
	slices.SortStableFunc(coats, func(a, b coat) int {
		if order := cmp.Or(a.pass-b.pass, a.layer-b.layer); order != 0 {
			return order
		}
		return slices.Index(stacking, a.piece.kind) - slices.Index(stacking, b.piece.kind)
	})
	return coats
}

// nesting counts the buildings that the piece lies wholly inside.
func (s *Piece) nesting(buildings []*Piece) (n int) {
	for _, b := range buildings {
		if b != s && n < mostNested && b.holds(s) {
			n++
		}
	}
	return n
}

func (s *Piece) holds(other *Piece) bool {
	if box := s.bounds.Grow(s.thickness + other.thickness); box.Join(other.bounds) != box {
		return false
	}
	for _, corner := range other.outline {
		if s.outline.Dist(corner) > s.thickness/2 {
			return false
		}
	}
	return true
}
