package physics

import "slices"

// goal is where a path may end: at one spot, or anywhere on some rails that it
// accepts. A shortest path to a rail either meets it square on, or ends at a
// berth, where the free stretch of the rail runs out.
type goal struct {
	kind   goalKind
	target Base
	piece  PieceID
	rails  []curve
	// Every end lies within reach of bounds.
	bounds Box
	reach  Length
}

type goalKind uint8

const (
	everywhere goalKind = iota
	toSpot
	toBase
	toPiece
)

// snug is the gap that a move into contact leaves: rounding can make it neither
// an overlap nor a miss.
const snug = Contact / 2

func (g *goal) aimAtSpot(p Point) {
	g.kind, g.target, g.bounds = toSpot, Base{At: p}, Box{p, p}
}

func (g *goal) aimAtBase(w *walker, target Base) {
	g.kind = toBase
	g.target = target
	g.bounds = Box{target.At, target.At}
	rims := w.mover.Radius + target.Radius
	g.rails = append(g.rails, circle(target.At, rims+snug))
	g.reach = rims + Contact
	if target.Level > 0 || !w.leans(target) {
		return
	}
	for o := range w.Table.index.around(target.At, target.Radius+Inch/2, roleHurdle) {
		if w.Barred.Has(o.piece) {
			continue
		}
		furthest := circle(target.At, rims+w.Table.span(o)-snug)
		if !slices.Contains(g.rails, furthest) {
			g.rails = append(g.rails, furthest)
		}
		g.rails = o.shape.offset(g.rails, w.mover.Radius+snug, furthest.bounds())
		g.reach = max(g.reach, furthest.radius+snug)
	}
}

func (g *goal) aimAtPiece(w *walker, id PieceID) {
	g.kind = toPiece
	g.piece = id
	g.reach = w.mover.Radius + Contact
	for i, o := range w.Table.parts[id-1].solids {
		if i == 0 {
			g.bounds = o.bounds
		}
		g.bounds = g.bounds.With(o.bounds.Lo).With(o.bounds.Hi)
		g.rails = o.shape.offset(g.rails, w.mover.Radius+snug, o.bounds)
	}
}

// estimate returns no more than the distance from p to any end.
func (g *goal) estimate(p Point) Length {
	if g.kind == everywhere {
		return 0
	}
	return max(0, g.bounds.Clamp(p).Dist(p)-g.reach)
}

// berths appends the fixed spots at which a path may end. Every free stretch
// of every rail has at least one.
func (g *goal) berths(berths []Point, w *walker) []Point {
	if g.kind == toSpot {
		return append(berths, g.target.At)
	}
	var fenceRoom [48]curve
	var spotRoom [32]Point
	for _, rail := range g.rails {
		spots := append(spotRoom[:0], rail.nearest(g.bounds.Lo.midway(g.bounds.Hi)))
		for _, fence := range w.fences(fenceRoom[:0], rail) {
			spots = rail.crossings(spots, fence)
		}
		for _, p := range spots {
			if g.accepts(w, p) && !slices.Contains(berths, p) {
				berths = append(berths, p)
			}
		}
	}
	return berths
}

// accepts reports whether the mover may end at p, a spot on a rail.
func (g *goal) accepts(w *walker, p Point) bool {
	b := Base{p, w.mover.Radius, w.mover.Level}
	if g.kind == toBase && (Overlap(b, g.target) || w.Reaches(b, g.target) == Apart) {
		return false
	}
	if g.kind == toPiece && w.Table.GapTo(b, g.piece) > Contact {
		return false
	}
	return w.Fits(b) && (!w.gait.AvoidRough || w.passable(p))
}
