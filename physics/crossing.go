package physics

import "slices"

// Crossing is a place where a walker's centre passes over a line, or into or out of a polygon.
type Crossing struct {
	Piece PieceID
	// Along is how far from the start of the route it is.
	Along Length
}

// Crossings lists, in order, where a route crosses the pieces that are wanted. A
// building's outline counts whole, doorways included.
func (t *Table) Crossings(r Route, wanted func(PieceID) bool) (found []Crossing) {
	bounds := Around(r.Points...)
	for i := range t.pieces {
		piece := &t.pieces[i]
		id := PieceID(i + 1)
		if !t.parts[i].bounds.Meets(bounds) || !wanted(id) {
			continue
		}
		edges := len(piece.Points)
		if piece.Kind.IsLine() {
			edges--
		}
		var before Length
		for leg := 1; leg < len(r.Points); leg++ {
			a, b := r.Points[leg-1], r.Points[leg]
			for e := range edges {
				c, d := piece.Points[e], piece.Points[(e+1)%len(piece.Points)]
				// A point on a line counts as lying to its left, so that a shared corner is crossed once.
				if from, to := side(c, d, a), side(c, d, b); from > 0 != (to > 0) && side(a, b, c) > 0 != (side(a, b, d) > 0) {
					found = append(found, Crossing{id, before + share(a.Dist(b), from, from-to)})
				}
			}
			before += a.Dist(b)
		}
	}
	slices.SortStableFunc(found, func(x, y Crossing) int { return int(x.Along - y.Along) })
	return found
}

// Split cuts a route in two at a distance along it.
func (r Route) Split(at Length) (head, tail Route) {
	at = min(max(at, 0), r.Length)
	cut, before := r.at(at)
	if cut == r.End() && before == len(r.Points)-1 {
		return r, Route{Points: []Point{cut}}
	}
	return Route{append(r.Points[:before:before], cut), at}, Route{slices.Concat([]Point{cut}, r.Points[before:]), r.Length - at}
}
