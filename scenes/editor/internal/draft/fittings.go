package draft

import (
	"slices"

	"deadair/maps"
	"deadair/maps/plane"
	"deadair/physics"
)

// ladderGap is the furthest that a ladder stands from a roof that it serves.
const ladderGap = physics.Inch / 2

// OutlineOf returns a piece's line or polygon.
func OutlineOf(t *maps.Terrain) plane.Outline {
	return plane.Outline{Points: t.Points, Closed: !t.Kind.IsLine()}
}

// Outline returns the thing's points, and whether they are closed.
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

// edgeHolding returns the edge of host that a fitting is in or on.
func edgeHolding(host, t *maps.Terrain) (edge int, ok bool) {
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
func Host(e *maps.Episode, t *maps.Terrain) (WallRun, bool) {
	for i := range e.Terrain {
		host := &e.Terrain[i]
		if edge, ok := edgeHolding(host, t); ok {
			return WallRun{OutlineOf(host).Edge(edge), host}, true
		}
	}
	return WallRun{}, false
}

// WallRun is a straight run of wall.
type WallRun struct {
	plane.Edge
	Host *maps.Terrain
}

// WallNear returns the nearest run of wall within reach that can have a kind of fitting.
func WallNear(e *maps.Episode, k physics.Kind, p physics.Point, reach physics.Length) (w WallRun, ok bool) {
	for i := range e.Terrain {
		host := &e.Terrain[i]
		if !takes(host, k) || len(host.Points) < 2 {
			continue
		}
		o := OutlineOf(host)
		if edge, gap := o.Nearest(p); gap <= reach && o.Edge(edge).Length() > 0 {
			w = WallRun{o.Edge(edge), host}
			reach = gap
			ok = true
		}
	}
	return w, ok
}

// Fit returns the points of a fitting of some length, so far along the run. A ladder leans
// on the side that from is on.
func (w WallRun) Fit(k physics.Kind, along, length physics.Length, from physics.Point) []physics.Point {
	if k != physics.Ladder {
		return w.Stretch(along, length)
	}
	top := w.At(along)
	in, out := top.Add(w.Across(length)), top.Sub(w.Across(length))
	if OutlineOf(w.Host).Gap(top.Add(w.Across(physics.Contact))) > 0 {
		in, out = out, in
	}
	if w.Gap(from) > w.Host.Thickness && from.Dist(in) < from.Dist(out) {
		return []physics.Point{top, in}
	}
	return []physics.Point{top, out}
}

// Reshape gives a thing new points, merging any that coincide. The fittings of a wall stay in it.
func Reshape(e *maps.Episode, r Ref, points []physics.Point) {
	merged := slices.Compact(slices.Clone(points))
	if n := len(merged); n > 1 && merged[0] == merged[n-1] && r.Outline(e).Closed {
		merged = merged[:n-1]
	}
	if len(merged) >= r.MinPoints(e) {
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
		edge, sat := edgeHolding(&was, t)
		if _, sits := edgeHolding(host, t); sat && !sits && len(points) > 1 {
			Ref{Terrain, i}.setPoints(e, refit(t, OutlineOf(&was), edge, host))
		}
	}
}

// refit returns the points of a fitting whose edge of an outline has moved.
func refit(t *maps.Terrain, was plane.Outline, edge int, host *maps.Terrain) []physics.Point {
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
	return WallRun{to, host}.Fit(t.Kind, along, own.Length(), to.At(along).Add(own.Middle().Sub(spot)))
}
