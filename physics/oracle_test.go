package physics

import (
	"math"
	"slices"
	"testing"
)

// The oracle measures with plain trigonometry and brute force. It shares the
// solids' outlines with the code under test, and nothing else.

func pointToSegment(p, a, b Point) float64 {
	dx, dy, px, py := float64(b.X-a.X), float64(b.Y-a.Y), float64(p.X-a.X), float64(p.Y-a.Y)
	t := 0.0
	if dx != 0 || dy != 0 {
		t = min(max((px*dx+py*dy)/(dx*dx+dy*dy), 0), 1)
	}
	px, py = px-t*dx, py-t*dy
	return math.Sqrt(px*px + py*py)
}

func sign(n int64) int { return int(min(max(n, -1), 1)) }

// straddle is negative if c and d lie on opposite sides of a-b, and zero if
// either lies on it.
func straddle(a, b, c, d Point) int {
	return sign(b.Sub(a).cross(c.Sub(a))) * sign(b.Sub(a).cross(d.Sub(a)))
}

func segmentToSegment(a, b, c, d Point) float64 {
	if straddle(a, b, c, d) < 0 && straddle(c, d, a, b) < 0 {
		return 0
	}
	return min(pointToSegment(a, c, d), pointToSegment(b, c, d), pointToSegment(c, a, b), pointToSegment(d, a, b))
}

func winds(p Polygon, q Point) bool {
	angle := 0.0
	for i := range p {
		a, b := p.edge(i)
		angle += math.Atan2(float64(a.Sub(q).cross(b.Sub(q))), float64(a.Sub(q).dot(b.Sub(q))))
	}
	return math.Abs(angle) > math.Pi
}

// oracle is what one base has to keep off.
type oracle struct {
	size   Point
	radius Length
	solids []*solid
	bodies []Body
}

func newOracle(s *Scene, radius Length, minds func(Kind, PieceID, *solid) bool) *oracle {
	o := &oracle{size: s.Table.size, radius: radius, bodies: s.Bodies}
	for i, parts := range s.Table.parts {
		for _, part := range parts.solids {
			kind := s.Table.pieces[i].Kind
			if kind == Wall || kind == Rock || kind == Prop || part.role == roleWall || minds(kind, PieceID(i+1), part) {
				o.solids = append(o.solids, part)
			}
		}
	}
	return o
}

func walkingOracle(s *Scene, radius Length, gait Gait) *oracle {
	o := newOracle(s, radius, func(k Kind, id PieceID, _ *solid) bool {
		return s.Barred.Has(id) || gait.AvoidObstacles && (k == Obstacle || k == Window) ||
			gait.AvoidRough && (k == Wood || k == Rough || k == Ruin || k == Water)
	})
	o.bodies = slices.DeleteFunc(slices.Clone(s.Bodies), func(b Body) bool { return !b.Solid })
	return o
}

func restingOracle(s *Scene, radius Length) *oracle {
	return newOracle(s, radius, func(k Kind, id PieceID, _ *solid) bool {
		return k == Obstacle || k == Window || k == Door && !s.Open.Has(id)
	})
}

// allows reports whether a leg overlaps nothing by more than slack.
func (o *oracle) allows(a, b Point, slack float64) bool {
	r, bounds := float64(o.radius)-slack-1e-6, boxOf(a, b, o.radius)
	if bounds.Lo.X < 0 || bounds.Lo.Y < 0 || bounds.Hi.X > o.size.X || bounds.Hi.Y > o.size.Y {
		return false
	}
	for _, body := range o.bodies {
		if pointToSegment(body.At, a, b) < r+float64(body.Radius) {
			return false
		}
	}
	for _, s := range o.solids {
		for i := 0; i < len(s.shape) && s.bounds.Meets(bounds); i++ {
			if c, d := s.shape.edge(i); segmentToSegment(a, b, c, d) < r {
				return false
			}
		}
	}
	return true
}

func (o *oracle) free(p Point) bool {
	return o.allows(p, p, 0) && !slices.ContainsFunc(o.solids, func(s *solid) bool { return s.bounds.Holds(p) && winds(s.shape, p) })
}

// pinched reports whether p has things on opposite sides, with less than
// squeeze to spare between them.
func (o *oracle) pinched(p Point) bool {
	const squeeze = 50
	r := o.radius
	var sides []Point
	add := func(q Point, reach Length) {
		if closer(p, q, reach+squeeze) {
			sides = append(sides, q.Sub(p))
		}
	}
	for _, q := range []Point{{0, p.Y}, {p.X, 0}, {o.size.X, p.Y}, {p.X, o.size.Y}} {
		add(q, r)
	}
	for _, b := range o.bodies {
		add(b.At, r+b.Radius)
	}
	for _, s := range o.solids {
		for i := range s.shape {
			add(p.onto(s.shape.edge(i)), r)
		}
	}
	return slices.ContainsFunc(sides, func(a Point) bool {
		return slices.ContainsFunc(sides, func(b Point) bool { return a.heading().cos(b.heading()) < -unit*9/10 })
	})
}

// check fails the test unless r is a legal walk of the length that it states.
func (o *oracle) check(t *testing.T, r Route, start Point, slack float64) {
	t.Helper()
	var sum Length
	for i := 1; i < len(r.Points); i++ {
		sum += r.Points[i-1].Dist(r.Points[i])
		if !o.allows(r.Points[i-1], r.Points[i], slack) {
			t.Fatalf("leg %d of %v hits something", i, r)
		}
	}
	if r.Points[0] != start || r.Length < start.Dist(r.End()) || abs(r.Length-sum) > Length(len(r.Points)) {
		t.Fatalf("%v from %v: its legs add up to %d", r, start, sum)
	}
}

// flood returns the walking distance from start to any spot, by Dijkstra's
// algorithm over a ring of 32 points round every vertex and body. It does not
// turn in a gap that is within the stated tolerance of being shut.
func (o *oracle) flood(start Point) func(Point) (Length, bool) {
	spots := []Point{start}
	ring := func(centre Point, r Length) {
		for i := range 32 {
			sin, cos := math.Sincos(float64(i) * math.Pi / 16)
			out := float64(r)/math.Cos(math.Pi/32) + 2
			if p := centre.Add(Point{Length(math.Round(out * cos)), Length(math.Round(out * sin))}); o.free(p) && !o.pinched(p) {
				spots = append(spots, p)
			}
		}
	}
	for _, s := range o.solids {
		for _, v := range s.shape {
			ring(v, o.radius)
		}
	}
	for _, b := range o.bodies {
		ring(b.At, o.radius+b.Radius)
	}
	cost, done := slices.Repeat([]Length{unlimited}, len(spots)), make([]bool, len(spots))
	cost[0] = 0
	for next := 0; next >= 0; {
		i := next
		done[i], next = true, -1
		for j, p := range spots {
			if c := cost[i] + spots[i].Dist(p); !done[j] && c < cost[j] && o.allows(spots[i], p, 0) {
				cost[j] = c
			}
			if !done[j] && cost[j] < unlimited && (next < 0 || cost[j] < cost[next]) {
				next = j
			}
		}
	}
	return func(p Point) (Length, bool) {
		best := unlimited
		if !o.free(p) {
			return 0, false
		}
		for i, q := range spots {
			if c := cost[i] + q.Dist(p); c < best && o.allows(q, p, 0) {
				best = c
			}
		}
		return best, best < unlimited
	}
}
