package draft

import (
	"slices"

	"deadair/maps"
	"deadair/physics"
	"deadair/scenes/editor/internal/plane"
)

// ladderGap is the furthest that a ladder stands from a roof that it serves.
const ladderGap = physics.Inch / 2

// OutlineOf returns a piece's line or polygon.
func OutlineOf(t *maps.Terrain) plane.Outline {
	return plane.Outline{Points: t.Points, Closed: !t.Kind.IsLine()}
}

// Outline returns the thing's points, and whether they go round.
func (r Ref) Outline(e *maps.Episode) plane.Outline {
	if r.List == Terrain {
		return OutlineOf(&e.Terrain[r.Index])
	}
	points := r.Points(e)
	return plane.Outline{Points: points, Closed: len(points) > 1}
}

// IsFitting reports whether a kind of piece belongs in or on a wall.
func IsFitting(k physics.Kind) bool {
	return k == physics.Door || k == physics.Window || k == physics.Ladder
}

// takes reports whether a piece can have a kind of fitting.
func takes(host *maps.Terrain, k physics.Kind) bool {
	return IsFitting(k) && (host.Kind == physics.Building || host.Kind == physics.Wall && k != physics.Ladder)
}

// seat returns the edge of host that a fitting is in or on.
func seat(host, t *maps.Terrain) (edge int, ok bool) {
	if !takes(host, t.Kind) || len(t.Points) != 2 {
		return 0, false
	}
	slack := max(host.Thickness/2, physics.Contact)
	for i, e := range OutlineOf(host).Edges() {
		a, b := e.Gap(t.Points[0]), e.Gap(t.Points[1])
		if max(a, b) <= slack || t.Kind == physics.Ladder && min(a, b) <= ladderGap {
			return i, true
		}
	}
	return 0, false
}

// Host returns the run of wall that a fitting is in or on.
func Host(e *maps.Episode, t *maps.Terrain) (Seat, bool) {
	for i := range e.Terrain {
		host := &e.Terrain[i]
		if edge, ok := seat(host, t); ok {
			return Seat{OutlineOf(host).Edge(edge), host}, true
		}
	}
	return Seat{}, false
}

// Seat is a straight run of wall.
type Seat struct {
	plane.Edge
	Host *maps.Terrain
}

// SeatNear returns the nearest run of wall within reach that can have a kind of fitting.
func SeatNear(e *maps.Episode, k physics.Kind, p physics.Point, reach physics.Length) (s Seat, ok bool) {
	for i := range e.Terrain {
		host := &e.Terrain[i]
		if !takes(host, k) || len(host.Points) < 2 {
			continue
		}
		o := OutlineOf(host)
		if edge, gap := o.Nearest(p); gap <= reach && o.Edge(edge).Length() > 0 {
			s = Seat{o.Edge(edge), host}
			reach = gap
			ok = true
		}
	}
	return s, ok
}

// Fit returns the points of a fitting of some length, so far along the seat. A
// ladder leans on the side that from is on.
func (s Seat) Fit(k physics.Kind, along, length physics.Length, from physics.Point) []physics.Point {
	if k != physics.Ladder {
		return s.Stretch(along, length)
	}
	top := s.At(along)
	in, out := top.Add(s.Across(length)), top.Sub(s.Across(length))
	if OutlineOf(s.Host).Gap(top.Add(s.Across(physics.Contact))) > 0 {
		in, out = out, in
	}
	if s.Gap(from) > s.Host.Thickness && from.Dist(in) < from.Dist(out) {
		return []physics.Point{top, in}
	}
	return []physics.Point{top, out}
}

// Reshape gives a thing other points, of which any that meet become one. The
// fittings of a wall stay in it.
func Reshape(e *maps.Episode, r Ref, points []physics.Point) {
	merged := slices.Compact(slices.Clone(points))
	if n := len(merged); n > 1 && merged[0] == merged[n-1] && r.Outline(e).Closed {
		merged = merged[:n-1]
	}
	if len(merged) >= r.Fewest(e) {
		points = merged
	}
	if r.List != Terrain {
		r.setPoints(e, points)
		return
	}
	host := &e.Terrain[r.Index]
	was := *host
	r.setPoints(e, points)
	for i := range e.Terrain {
		t := &e.Terrain[i]
		edge, sat := seat(&was, t)
		if _, sits := seat(host, t); sat && !sits && len(points) > 1 {
			Ref{Terrain, i}.setPoints(e, reseat(t, OutlineOf(&was), edge, host))
		}
	}
}

// reseat returns the points of a fitting whose edge of an outline has moved.
func reseat(t *maps.Terrain, was plane.Outline, edge int, host *maps.Terrain) []physics.Point {
	own := plane.Edge{A: t.Points[0], B: t.Points[1]}
	from := was.Edge(edge)
	now := OutlineOf(host)
	spot := from.At(from.Along(own.Middle()))
	if len(now.Points) != len(was.Points) {
		edge, _ = now.Nearest(spot)
	}
	to := now.Edge(edge)
	along := to.Along(spot)
	if to.Length() == 0 {
		return t.Points
	}
	if len(now.Points) == len(was.Points) && from.Length() > 0 {
		along = physics.Length(int64(from.Along(spot)) * int64(to.Length()) / int64(from.Length()))
	}
	return Seat{to, host}.Fit(t.Kind, along, own.Length(), to.At(along).Add(own.Middle().Sub(spot)))
}
