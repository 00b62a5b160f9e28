package physics

import "iter"

// Gait says what a mover would rather go round. A base that starts on rough
// ground has no route that avoids it.
type Gait struct{ AvoidRough, AvoidObstacles bool }

// walker judges the straight legs of one base's move.
type walker struct {
	Scene
	mover Base
	gait  Gait
	// pushed movers open no doors and pass through nobody.
	pushed bool
	// roles is what might be in the way.
	roles role
	// roof is what the mover has to stay on, or nil on the ground.
	roof *solid
	// crowd, if there is one, indexes the Bodies.
	crowd *crowd
	// nearby, if there is one, stands in for the table's index.
	nearby *vicinity
}

// blocker is something in a mover's way, as a path search sees it.
type blocker struct {
	// id numbers the table's hulls, and then the bodies.
	id   int32
	hull *hull
	// The mover's centre stays radius away from the hull moved by offset.
	offset Point
	radius Length
	obstruction
}

// obstruction is the very solid or body that a leg hit. It is zero for the rim of a roof.
type obstruction struct {
	solid *solid
	body  *Body
}

// walker returns false if b cannot move at all in this gait.
func (s *Scene) walker(b Base, gait Gait) (walker, bool) {
	w := walker{Scene: *s, mover: b, gait: gait, roles: crowding(b.Level)}
	if b.Level > 0 {
		w.roof = s.Table.roof(b)
		return w, w.roof != nil
	}
	if gait.AvoidRough {
		w.roles |= roleRough
		for o := range s.Table.index.around(b.At, b.Radius, roleRough) {
			if o.shape.overlaps(b.At, b.Radius) {
				return w, false
			}
		}
	}
	return w, true
}

// stops reports whether o, which has one of w.roles, cannot be passed.
func (w *walker) stops(o *solid) bool {
	switch {
	case w.roof != nil:
		return o.height > w.mover.Level
	case o.is(roleDoor):
		return w.Barred.Has(o.piece) || w.pushed && !w.Open.Has(o.piece)
	case o.is(roleHurdle):
		return w.Barred.Has(o.piece) || w.gait.AvoidObstacles
	}
	return true
}

func (w *walker) bumps(b *Body) bool { return (b.Solid || w.pushed) && b.Level == w.mover.Level }

// passable reports whether the mover could pass over p.
func (w *walker) passable(p Point) bool {
	r := w.mover.Radius
	if !w.Table.holds(p, r) || w.roof != nil && !w.roof.bears(p) {
		return false
	}
	for i := range w.bodiesIn(boxOf(p, p, r)) {
		if b := &w.Bodies[i]; closer(p, b.At, r+b.Radius) {
			return false
		}
	}
	for o := range w.Table.index.around(p, r, w.roles) {
		if w.stops(o) && o.shape.overlaps(p, r) {
			return false
		}
	}
	return true
}

// clear reports whether the mover can go straight from a to b, given that it
// can be at one of them.
func (w *walker) clear(a, b Point) bool {
	for range w.blockers(a, b) {
		return false
	}
	return true
}

// blockers yields everything in the way of the leg a-b.
func (w *walker) blockers(a, b Point) iter.Seq[blocker] {
	return func(yield func(blocker) bool) { w.sweep(a, b, yield) }
}

func (w *walker) sweep(a, b Point, yield func(blocker) bool) {
	a, b = w.startFirst(a, b)
	r := w.mover.Radius
	for i := range w.bodiesIn(boxOf(a, b, r)) {
		if w.hitsBody(a, b, &w.Bodies[i]) && !yield(w.bodyBlocker(i)) {
			return
		}
	}
	if w.roof != nil {
		if centre := newSweep(a, b, 1); centre.hits(w.roof.shape) && !yield(w.rimBlocker()) {
			return
		}
	}
	var room [16]*solid
	solids := w.solidsAlong(room[:0], a, b)
	if len(solids) == 0 {
		return
	}
	leg := newSweep(a, b, r)
	for _, o := range solids {
		if w.stops(o) && w.hitsSolid(&leg, o) && !yield(w.solidBlocker(o)) {
			return
		}
	}
}

// startFirst turns a leg round if it ends where the mover starts.
func (w *walker) startFirst(a, b Point) (from, to Point) {
	if b == w.mover.At {
		return b, a
	}
	return a, b
}

// hits reports whether one thing is in the way of the leg a-b.
func (w *walker) hits(a, b Point, o obstruction) bool {
	a, b = w.startFirst(a, b)
	if o.solid == nil {
		return o.body != nil && w.hitsBody(a, b, o.body)
	}
	leg := newSweep(a, b, w.mover.Radius)
	return w.hitsSolid(&leg, o.solid)
}

// hitsBody lets a mover that starts overlapping a body go anywhere that takes it no deeper in.
func (w *walker) hitsBody(a, b Point, o *Body) bool {
	return near(a, b, o.At, w.mover.Radius+o.Radius) && (a != w.mover.At || b.Sub(a).dot(o.At.Sub(a)) > 0)
}

// hitsSolid is hitsBody for terrain.
func (w *walker) hitsSolid(leg *sweep, o *solid) bool {
	return leg.hits(o.shape) && (leg.from != w.mover.At || !w.escapes(o, leg.to))
}

// escapes reports whether the mover starts overlapping o and gets no deeper on
// its way to p.
func (w *walker) escapes(o *solid, p Point) bool {
	start := w.mover.At
	r := w.mover.Radius
	if !o.bounds.Grown(r).Holds(start) || !o.shape.overlaps(start, r) {
		return false
	}
	room := o.distance(start) - 2
	leg := newSweep(start, p, room)
	return room > 0 && !leg.hits(o.shape)
}

func (w *walker) solidBlocker(o *solid) blocker {
	return blocker{id: o.hull.id, hull: o.hull, radius: w.mover.Radius, obstruction: obstruction{solid: o}}
}

func (w *walker) bodyBlocker(i int) blocker {
	b := &w.Bodies[i]
	return blocker{w.Table.hulls + int32(i), &roundHull, b.At, w.mover.Radius + b.Radius, obstruction{body: b}}
}

func (w *walker) rimBlocker() blocker {
	rim := w.Table.parts[w.roof.piece-1].rim
	return blocker{id: rim.id, hull: rim, radius: 1}
}

// flanks appends the spots by which a path leaves or reaches p when p lies
// close against something: inside the polygon that stands for its arc, where
// that polygon's own corners are of no use. Two lie along the true tangent,
// and one straight out, for a step too short to need them.
func (w *walker) flanks(spots []Point, p Point) []Point {
	halo := func(r Length) Length { return r + r/48 + clearance + 2 }
	add := func(pivot Point, r Length) {
		out := p.Sub(pivot).heading()
		lifted, aside := p.Add(out.times(clearance)), out.left().times(r/5+clearance)
		spots = append(spots, lifted.Add(aside), lifted.Sub(aside), p.Add(out.times(r/48)))
	}
	r := w.mover.Radius
	for i := range w.bodiesIn(boxOf(p, p, r+Inch/4)) {
		if b := &w.Bodies[i]; closer(p, b.At, halo(r+b.Radius)) {
			add(b.At, r+b.Radius)
		}
	}
	for o := range w.Table.index.around(p, halo(r), w.roles) {
		if w.stops(o) && o.shape.overlaps(p, halo(r)) {
			add(o.shape.nearest(p), r)
		}
	}
	return spots
}

// Straight reports whether a base can walk to a spot in one straight line.
func (s *Scene) Straight(from Base, to Point, gait Gait) bool {
	w, ok := s.walker(from, gait)
	return ok && w.passable(to) && w.clear(from.At, to)
}
