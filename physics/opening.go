package physics

import (
	"cmp"
	"slices"
)

// openings returns an index of the centre lines of all doors and windows.
func (t *Table) openings() *index {
	var lines []*solid
	for i, p := range t.pieces {
		if p.Kind != Door && p.Kind != Window {
			continue
		}
		for _, span := range segments(p.Points) {
			lines = append(lines, &solid{bounds: boxOf(span[0], span[1], 0), role: p.Kind.role(), piece: PieceID(i + 1), shape: span[:]})
		}
	}
	return new(newIndex(t.size, lines))
}

// cut returns what the openings leave of a wall's spans. An opening cuts a
// span if both its ends lie within the wall's thickness of the span's line.
func (t *Table) cut(wall PieceID, spans [][2]Point, openings *index) [][2]Point {
	slack := max(t.Piece(wall).halfThickness(), Contact)
	var left [][2]Point
	for _, span := range spans {
		a, b := span[0], span[1]
		ahead := b.Sub(a).heading()
		var holes [][2]Point
		for o := range openings.along(a, b, slack, roleDoor|roleHurdle) {
			u, v := o.shape[0], o.shape[1]
			if ahead.along(v.Sub(u)) < 0 {
				u, v = v, u
			}
			uOff, vOff := ahead.left().along(u.Sub(a)), ahead.left().along(v.Sub(a))
			hole := [2]Point{u.onto(a, b), v.onto(a, b)}
			if max(abs(uOff), abs(vOff)) > slack || abs(uOff-vOff) >= ahead.along(v.Sub(u)) || hole[0] == hole[1] {
				continue
			}
			holes = append(holes, hole)
			if hole != [2]Point{u, v} {
				// The opening is a little off the line: seal the hole itself.
				t.addRun(o.piece, o.role, [][2]Point{hole}, 1)
			}
		}
		slices.SortFunc(holes, func(g, h [2]Point) int { return cmp.Compare(g[0].dist2(a), h[0].dist2(a)) })
		from := a
		for _, hole := range holes {
			if hole[0].dist2(a) > from.dist2(a) {
				left = append(left, [2]Point{from, hole[0]})
			}
			if hole[1].dist2(a) > from.dist2(a) {
				from = hole[1]
			}
		}
		if from != b {
			left = append(left, [2]Point{from, b})
		}
	}
	return left
}

// middleOfOpening returns the middle of the whole gap that a span of a door or
// window fills, together with any others that carry on from it in a line.
func (t *Table) middleOfOpening(piece Piece, span [2]Point) Point {
	if piece.Kind != Door && piece.Kind != Window {
		return span[0].midway(span[1])
	}
	origin := span[0]
	ahead := span[1].Sub(span[0]).heading()
	slack := piece.halfThickness() + Contact
	for grown := true; grown; {
		grown = false
		for o := range t.index.along(span[0], span[1], slack, roleDoor|roleHurdle) {
			for _, end := range t.Piece(o.piece).Points {
				along, onLine := ahead.along(end.Sub(origin)), abs(ahead.left().along(end.Sub(origin))) <= slack
				switch {
				case !onLine || t.Piece(o.piece).Kind == Obstacle:
				case along < ahead.along(span[0].Sub(origin))-Contact:
					span[0] = origin.Add(ahead.times(along))
					grown = true
				case along > ahead.along(span[1].Sub(origin))+Contact:
					span[1] = origin.Add(ahead.times(along))
					grown = true
				}
			}
		}
	}
	return span[0].midway(span[1])
}
