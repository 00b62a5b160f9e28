package physics

import "slices"

// Route returns the shortest route for a base to a spot, which need not Fit but
// must be passable. It returns false if there is none within limit; a limit of
// zero is no limit.
func (s *Scene) Route(from Base, to Point, gait Gait, limit Length) (Route, bool) {
	limit = bound(limit)
	w, ok := s.walker(from, gait)
	switch {
	case !ok || !noFurther(from.At, to, limit):
		return Route{}, false
	case to == from.At:
		return Route{Points: []Point{to}}, true
	case !w.passable(to):
		return Route{}, false
	case w.clear(from.At, to):
		return Route{[]Point{from.At, to}, from.At.Dist(to)}, true
	}
	p := s.Table.planner(&w, limit, Base{At: to})
	p.out.goal.aimAtSpot(to)
	p.out.addBerths()
	return p.plan()
}

// RouteToContact returns the shortest route that ends where the base Fits and
// Reaches the target, finding a free place on a crowded rim. A target that is
// not among the Bodies is solid.
func (s *Scene) RouteToContact(from Base, target Base, gait Gait, limit Length) (Route, bool) {
	limit = bound(limit)
	w, ok := s.walker(from, gait)
	if !ok || from.Level != target.Level || !Within(from, target, limit+s.Table.thickestHurdle+acrossSlack) {
		return Route{}, false
	}
	p := s.Table.planner(&w, limit, Base{At: target.At, Radius: target.Radius + from.Radius + s.Table.thickestHurdle + acrossSlack})
	if !slices.ContainsFunc(p.walker.Bodies, func(b Body) bool { return b.Base == target }) {
		p.walker.Bodies = append(p.walker.Bodies, Body{Base: target, Solid: true})
		p.out.reset(&p.walker, limit)
	}
	p.out.goal.aimAtBase(&p.walker, target)
	return p.plan()
}

// RouteToPiece returns the shortest route that ends where the base Fits and
// touches a piece.
func (s *Scene) RouteToPiece(from Base, piece PieceID, gait Gait, limit Length) (Route, bool) {
	w, ok := s.walker(from, gait)
	if !ok {
		return Route{}, false
	}
	bounds := s.Table.parts[piece-1].bounds.Grown(s.Table.Piece(piece).Thickness)
	p := s.Table.planner(&w, bound(limit), Base{At: bounds.Middle(), Radius: bounds.Lo.Dist(bounds.Hi)/2 + from.Radius + Contact})
	p.out.goal.aimAtPiece(&p.walker, piece)
	return p.plan()
}

func bound(limit Length) Length {
	if limit == 0 {
		return unlimited
	}
	return min(limit, unlimited)
}

// planner is the working memory for finding one route.
type planner struct {
	walker walker
	crowd  crowd
	nearby vicinity
	// area holds every path that is within the limit.
	area Box
	// out looks for the route. back sets off from the goal, only to find out
	// soon if it is sealed in.
	out, back search
}

// headStart is how many legs a search tries before it suspects that its goal
// is sealed in.
const headStart = 24

// spareMemory returns a planner that is not in use. Put it back in t.searches.
func (t *Table) spareMemory() *planner {
	if p, ok := t.searches.Get().(*planner); ok {
		return p
	}
	return new(planner)
}

// planner readies a search for a path that ends within a disc. It leaves out the
// bodies that are neither at that disc, nor near any path within the limit.
func (t *Table) planner(w *walker, limit Length, end Base) *planner {
	const slack = Inch / 4
	p := t.spareMemory()
	bodies := p.walker.Bodies[:0]
	start := w.mover.At
	for i := range w.Bodies {
		b := &w.Bodies[i]
		reach := w.mover.Radius + b.Radius + slack
		toEnd := b.At.Dist(end.At) - end.Radius - reach
		if toEnd <= 0 || w.bumps(b) && noFurther(start, b.At, limit-toEnd+reach) {
			bodies = append(bodies, *b)
		}
	}
	p.walker = *w
	p.walker.Bodies = bodies
	middle := start.midway(end.At)
	p.area = boxOf(middle, middle, (limit+end.Radius)/2+slack)
	p.out.reset(&p.walker, limit)
	return p
}

// plan runs the search, and hands the planner back to its table.
func (p *planner) plan() (Route, bool) {
	w := &p.walker
	out := &p.out
	defer w.Table.searches.Put(p)
	start := w.mover.At
	if out.goal.kind != toSpot && out.goal.estimate(start) == 0 && out.goal.accepts(w, start) {
		return Route{Points: []Point{start}}, true
	}
	out.begin(start)
	probing := false
	for steps := 1; out.step(); steps++ {
		switch steps {
		case 1: // the way is not straight
			w.muster(&p.crowd)
			w.narrow(&p.nearby, p.area)
		case headStart:
			probing = w.nearby == nil // a short search is soon over anyway
			if probing {
				p.probe()
			}
		}
		if probing && !p.back.step() {
			if p.back.found == none {
				return Route{}, false
			}
			probing = false
		}
	}
	if out.found == none {
		return Route{}, false
	}
	return out.route(), true
}

// probe starts the search from every berth back to the mover.
func (p *planner) probe() {
	p.out.addBerths()
	p.back.reset(&p.walker, unlimited)
	p.back.goal.aimAtSpot(p.walker.mover.At)
	p.back.addBerths()
	for _, berth := range p.out.berths {
		p.back.begin(berth)
	}
}
