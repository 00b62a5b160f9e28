package physics

import "slices"

// raySpacing is how many lines of a corridor each Ray stands for.
const raySpacing = 3

// Survey makes the same judgement as Sight, and gives its reasons.
func (s *Scene) Survey(from, to Base) Corridor {
	v := s.view(from, to)
	v.notes = new(notes)
	for k := range v.notes.stops {
		v.notes.stops[k] = unlimited
	}
	v.look(s)
	slices.Sort(v.notes.pieces)
	c := Corridor{
		From: from, To: to, Sight: v.sight(),
		Clear:   (lines - v.blocked.count()) * 100 / lines,
		Covered: v.covered.count() * 100 / lines,
		Wood:    v.wood, InCover: v.inCover,
		Pieces: slices.Compact(v.notes.pieces), Bodies: v.notes.bodies,
	}
	for k := raySpacing / 2; k < lines; k += raySpacing {
		c.Rays = append(c.Rays, v.ray(k))
	}
	return c
}

func (v *view) ray(k int) Ray {
	a, _ := v.line(k)
	rim := func(b Base) Length { return root(max(0, square(b.Radius)-square(v.offset(k)))) }
	start := min(rim(v.from), v.length)
	end := max(start, v.length-rim(v.to))
	at := func(d Length) Point { return a.Add(v.ahead.times(min(max(d, start), end))) }
	return Ray{
		From: at(start), To: at(end), Stop: at(v.notes.stops[k]),
		Blocked: v.blocked&(1<<k) != 0, Covered: v.covered&(1<<k) != 0,
	}
}

// notes gathers the reasons for a judgement. A nil *notes ignores them.
type notes struct {
	pieces []PieceID
	bodies []int
	// stops holds how far each line gets.
	stops [lines]Length
}

func (n *notes) piece(id PieceID) {
	if n != nil {
		n.pieces = append(n.pieces, id)
	}
}

func (n *notes) body(i int) {
	if n != nil {
		n.bodies = append(n.bodies, i)
	}
}

func (v *view) stopAtEdge(stopped lineSet, c, d Point) {
	for k := 0; v.notes != nil && k < lines; k++ {
		if stopped&(1<<k) != 0 {
			a, b := v.line(k)
			v.notes.stops[k] = min(v.notes.stops[k], a.Dist(crossing(a, b, c, d)))
		}
	}
}

func (v *view) stopAtBody(first, last int, body Base) {
	for k := first; v.notes != nil && k <= last; k++ {
		a, b := v.line(k)
		if d, ok := (Route{Points: []Point{a, b}}).Enters(body.At, body.Radius); ok {
			v.notes.stops[k] = min(v.notes.stops[k], d)
		}
	}
}
