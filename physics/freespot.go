package physics

// FreeSpot returns the spot nearest to b.At at which b Fits and that ok, which
// may be nil, accepts. Unless b.At is itself inside a wall, no wall, window or
// shut door lies between the two.
//
// Spots that touch something are found exactly. The edge of what ok accepts is
// found by sampling, every half radius.
func (s *Scene) FreeSpot(b Base, ok func(Point) bool) (Point, bool) {
	return s.freeSpot(b, ok, unlimited)
}

// freeSpot is FreeSpot among the spots nearer than limit.
func (s *Scene) freeSpot(b Base, ok func(Point) bool, limit Length) (Point, bool) {
	f := spotFinder{ok: ok, distance: limit}
	f.walker, _ = s.walker(b, Gait{})
	if f.try(b.At) {
		return b.At, true
	}
	f.walled = b.Level == 0
	for o := range s.Table.index.around(b.At, 0, roleWall|roleDoor|roleHurdle) {
		f.walled = f.walled && (!f.partitions(o) || !o.shape.Contains(b.At))
	}
	var room [32]Body
	for tried, window := Length(0), 3*b.Radius; window > 0 && window <= 12*b.Radius && !f.found; tried, window = window, 2*window {
		f.Bodies = s.bodiesNear(room[:0], b, window+Contact)
		f.tryFences(tried, window)
	}
	f.Bodies = s.Bodies
	if f.refused || !f.found {
		f.tryLattice()
	}
	return f.best, f.found
}

// bodiesNear appends those within some distance of a base.
func (s *Scene) bodiesNear(near []Body, b Base, within Length) []Body {
	for i := range s.Bodies {
		if Within(b, s.Bodies[i].Base, within) {
			near = append(near, s.Bodies[i])
		}
	}
	return near
}

// spotFinder keeps the nearest acceptable spot among those that it is shown.
type spotFinder struct {
	walker
	ok func(Point) bool
	// walled is set if spots beyond a wall are ruled out.
	walled bool
	// wall is the last that ruled a spot out, and will most likely rule out the next.
	wall *solid
	// body indexes the last that did.
	body int
	// refused is set once ok has turned a spot down.
	refused  bool
	found    bool
	best     Point
	distance Length
}

func (f *spotFinder) partitions(o *solid) bool {
	return f.crowds(o, 0) && f.Table.Piece(o.piece).Kind != Obstacle
}

// try keeps p if it is acceptable and the nearest yet.
func (f *spotFinder) try(p Point) bool {
	b := f.mover
	if !closer(b.At, p, f.distance) || !f.Table.holds(p, b.Radius) {
		return false
	}
	if f.ok != nil && !f.ok(p) {
		f.refused = true
		return false
	}
	if f.onBody(Base{p, b.Radius, b.Level}) || f.behindLastWall(p) || !f.Fits(Base{p, b.Radius, b.Level}) || f.behindWall(p) {
		return false
	}
	f.found, f.best, f.distance = true, p, b.At.Dist(p)
	return true
}

// onBody reports whether b overlaps one. It starts from the last that did, since spots come in clusters.
func (f *spotFinder) onBody(b Base) bool {
	for range f.Bodies {
		if f.body >= len(f.Bodies) {
			f.body = 0
		}
		if o := &f.Bodies[f.body]; Within(b, o.Base, 0) && Overlap(b, o.Base) {
			return true
		}
		f.body++
	}
	return false
}

func (f *spotFinder) behindLastWall(p Point) bool {
	return f.wall != nil && f.wall.shape.cutBy(f.mover.At, p)
}

// behindWall reports whether a wall rules p out.
func (f *spotFinder) behindWall(p Point) bool {
	if !f.walled {
		return false
	}
	for o := range f.Table.index.along(f.mover.At, p, 0, roleWall|roleDoor|roleHurdle) {
		if f.partitions(o) && o.shape.cutBy(f.mover.At, p) {
			f.wall = o
			return true
		}
	}
	return false
}

// tryFences tries the spots within a window that touch one thing or two. Those nearer than tried have been ruled out.
func (f *spotFinder) tryFences(tried, window Length) {
	at := f.mover.At
	var fenceRoom [96]curve
	var spotRoom [32]Point
	fences := f.fences(fenceRoom[:0], circle(at, window))
	near := fences[:0]
	bounds := make([]Box, 0, len(fenceRoom)) // of near
	for _, fence := range fences {
		spots := append(spotRoom[:0], fence.nearest(at))
		if !closer(at, spots[0], min(window, f.distance)) {
			continue
		}
		own := fence.bounds()
		for i := range bounds {
			if own.Meets(bounds[i]) {
				spots = fence.crossings(spots, near[i])
			}
		}
		near = append(near, fence)
		bounds = append(bounds, own)
		for _, p := range spots {
			if closer(at, p, window) && !closer(at, p, tried) {
				f.try(p)
			}
		}
	}
}

// tryLattice tries ever wider squares of spots, and then draws the best one in.
func (f *spotFinder) tryLattice() {
	at, size := f.mover.At, f.Table.size
	step := max(f.mover.Radius/2, Inch/10)
	edge := max(at.X, at.Y, size.X-at.X, size.Y-at.Y)
	for out := step; out <= min(edge, f.distance); out += step {
		if out%(8*step) == 0 && f.isShutIn(out, step) {
			break
		}
		for along := -out; along < out; along += step {
			for _, d := range [4]Point{{along, -out}, {out, along}, {-along, out}, {-out, -along}} {
				f.try(at.Add(d))
			}
		}
	}
	if f.found {
		furthest(f.best, at.Sub(f.best).heading(), min(2*step, f.distance), f.try)
	}
}

// isShutIn reports whether walls, or the table's edges, hide every spot of one square of the lattice, and so all beyond it.
func (f *spotFinder) isShutIn(out, step Length) bool {
	for _, d := range [4]Point{{0, -1}, {1, 0}, {0, 1}, {-1, 0}} {
		for along := -out; along < out; along += step {
			p := f.mover.At.Add(Point{d.X*out - d.Y*along, d.Y*out + d.X*along})
			if f.Table.holds(p, 0) && !f.behindLastWall(p) && !f.behindWall(p) {
				return false
			}
		}
	}
	return true
}
