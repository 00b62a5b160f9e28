package physics

import (
	"cmp"
	"slices"
)

// Step is a climb onto or off a roof. The top of a rock is a roof too.
type Step struct {
	// Piece is the building or rock that is climbed, up or down.
	Piece PieceID
	// To is where the base would stand afterwards.
	To     Base
	Ladder bool
}

const (
	// ladderGap is the furthest that a ladder stands from a roof that it serves.
	ladderGap = Inch / 2
	// rimReach is how near to a roof's rim, or to a ladder, a base must be to
	// climb down.
	rimReach = Inch
	// scramble is how far a climber shifts to find room at the other end.
	scramble = 3 * Inch / 2
)

// Ascents returns a Step for each higher roof with room on it whose wall or
// ladder b touches. From inside a building only a ladder leads up.
func (s *Scene) Ascents(b Base) []Step {
	t := s.Table
	var steps []Step
	climb := func(roof *solid, from Point, ladder bool) {
		if roof.height <= b.Level || slices.ContainsFunc(steps, func(st Step) bool { return st.Piece == roof.piece }) {
			return
		}
		if !roof.shape.Contains(from) {
			rim := roof.shape.nearest(from)
			from = rim.Toward(from, -b.Radius)
			if !roof.bears(from) {
				from = rim
			}
		}
		if to, ok := s.land(Base{from, b.Radius, roof.height}, roof.bears); ok {
			steps = append(steps, Step{roof.piece, to, ladder})
		}
	}
	for ladder := range t.index.around(b.At, b.Radius+Contact+1, roleLadder) {
		foot := ladder.shape.nearest(b.At)
		if t.GapTo(b, ladder.piece) > Contact || s.between(b.At, b.At.Toward(foot, b.Radius), b.Level, roleWall) {
			continue
		}
		for roof := range t.index.around(foot, ladder.bounds.Lo.Dist(ladder.bounds.Hi)+ladderGap, roleRoof) {
			if t.serves(ladder, roof) {
				climb(roof, foot, true)
			}
		}
	}
	for o := range t.index.around(b.At, b.Radius+Contact+1, roleRock|roleWall) {
		// A building's first solid is its roof.
		if roof := t.parts[o.piece-1].solids[0]; roof.is(roleRoof) && !roof.shape.Contains(b.At) && t.GapTo(b, roof.piece) <= Contact {
			climb(roof, b.At, false)
		}
	}
	slices.SortStableFunc(steps, func(a, b Step) int { return cmp.Compare(a.Piece, b.Piece) })
	return steps
}

// Descents returns the ways down from b's roof that have room at the bottom: by
// each ladder, and then over each side, that is within an inch of its base.
func (s *Scene) Descents(b Base) []Step {
	t := s.Table
	roof := t.roof(b)
	if roof == nil {
		return nil
	}
	var steps []Step
	descend := func(at Point, ladder bool) {
		indoors := roof.shape.Contains(at)
		level := Storeys(0)
		if below := t.tallest(at, roleRoof); below != nil && !indoors {
			level = below.height
		}
		if level >= b.Level || indoors && !ladder {
			return
		}
		// It lands under no other roof than the one that it came through.
		to, ok := s.land(Base{at, b.Radius, level}, func(p Point) bool {
			return roof.shape.Contains(p) == indoors && (indoors || level > 0 || t.tallest(p, roleRoof) == nil)
		})
		if step := (Step{roof.piece, to, ladder}); ok && !slices.Contains(steps, step) {
			steps = append(steps, step)
		}
	}
	standOff := b.Radius + snug
	if roof.is(roleFloor) {
		standOff += t.Piece(roof.piece).halfThickness()
	}
	over := func(side int, p Point) Point {
		u, v := roof.shape.edge(side)
		return p.onto(u, v).Add(v.Sub(u).heading().left().times(standOff))
	}
	for ladder := range t.index.around(b.At, b.Radius+rimReach+ladderGap, roleLadder) {
		if !t.serves(ladder, roof) || t.GapTo(b, ladder.piece) > rimReach {
			continue
		}
		foot := ladder.shape.Centre()
		if side, rim := roof.shape.nearestSide(foot); closer(rim, foot, standOff) {
			foot = over(side, foot)
		}
		descend(foot, true)
	}
	for side := range roof.shape {
		if u, v := roof.shape.edge(side); near(u, v, b.At, b.Radius+rimReach) {
			descend(over(side, b.At), false)
		}
	}
	return steps
}

// Leap returns where b stands after a straight jump from its roof to a spot on
// the ground, or on another roof no higher than its own. It returns false if
// the spot is beyond limit (zero: no limit), b does not Fit there, or something
// taller than b's roof is in the way.
func (s *Scene) Leap(b Base, to Point, limit Length) (Base, bool) {
	t := s.Table
	roof, below := t.roof(b), t.tallest(to, roleRoof)
	landed := Base{At: to, Radius: b.Radius}
	if below != nil {
		landed.Level = below.height
	}
	if roof == nil || below == roof || landed.Level > b.Level || !noFurther(b.At, to, bound(limit)) || !s.Fits(landed) {
		return Base{}, false
	}
	flight := newSweep(b.At, to, b.Radius)
	for o := range t.index.along(b.At, to, b.Radius, roleFixed|roleFloor) {
		if o != roof && t.groundUnder(o, b.At, to)+o.height > t.Footing(b) && flight.hits(o.shape) {
			return Base{}, false
		}
	}
	return landed, true
}

// land returns b moved to the nearest free spot that ok accepts, if that is
// within a scramble.
func (s *Scene) land(b Base, ok func(Point) bool) (Base, bool) {
	at, found := s.freeSpot(b, ok, scramble)
	b.At = at
	return b, found
}

// serves reports whether a ladder leads to a roof.
func (t *Table) serves(ladder, roof *solid) bool {
	return slices.ContainsFunc(t.Piece(ladder.piece).Points, func(p Point) bool { return roof.shape.overlaps(p, ladderGap) })
}
