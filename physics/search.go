package physics

import (
	"math"
	"slices"
)

// search is A* over the corners of hulls. It starts knowing of no terrain. A
// leg is swept only when it is the most promising one left, and whatever blocks
// it then joins the graph. So the work depends on what is in the way and not on
// the size of the table, and nothing needs rebuilding when a door or a body
// moves.
//
// The result is still shortest: every leg of the best path round the known
// blockers is tried before any longer path ends, and each is either clear or
// reveals one more blocker.
type search struct {
	walker *walker
	goal   goal
	limit  Length

	nodes   []node
	groups  []group
	reached []int32
	queue   queue
	// known is indexed by blocker id, and met lists its true entries.
	known []bool
	met   []int32
	// berthed is set once the goal's berths are among the nodes.
	berthed bool
	berths  []Point
	spots   []Point // scratch
	// found is the node at which the best path ends, or none.
	found int32
}

const (
	none      = -1
	unlimited = Length(math.MaxInt32 / 2)
)

// reset readies s for a new search, keeping its memory.
func (s *search) reset(w *walker, limit Length) {
	for _, id := range s.met {
		s.known[id] = false
	}
	if need := int(w.Table.hulls) + len(w.Bodies); need > len(s.known) {
		s.known = make([]bool, 2*need)
	}
	s.walker = w
	s.limit = limit
	s.goal = goal{rails: s.goal.rails[:0]}
	s.nodes = s.nodes[:0]
	s.groups = s.groups[:0]
	s.reached = s.reached[:0]
	s.queue = s.queue[:0]
	s.met, s.berths = s.met[:0], s.berths[:0]
	s.berthed, s.found = false, none
}

// begin adds a spot that paths may start from.
func (s *search) begin(p Point) {
	s.nodes = append(s.nodes, node{at: p})
	s.reach(int32(len(s.nodes)-1), none, 0)
}

// step tries the most promising leg. It returns false when the search is over.
func (s *search) step() bool {
	for len(s.queue) > 0 {
		l := s.queue.pop()
		from, to := &s.nodes[l.from], &s.nodes[l.to]
		if to.reached {
			continue
		}
		if to.kind == landing && !s.goal.accepts(s.walker, to.at) {
			s.addBerths()
			if len(s.berths) == 0 {
				break
			}
			continue
		}
		if to.kind == landing && !from.leadsTo(to.at) {
			continue // it was queued only to show whether berths are needed
		}
		if !s.walker.hits(from.at, to.at, to.behind) {
			s.follow(l)
		}
		return s.found == none
	}
	s.queue = s.queue[:0]
	return false
}

// follow reaches the end of a leg, or else notes what is in the way.
func (s *search) follow(l leg) {
	from, to := s.nodes[l.from].at, s.nodes[l.to].at
	if o, open := s.try(s.walker, from, to); open {
		s.reach(l.to, l.from, s.nodes[l.from].cost+from.Dist(to))
	} else {
		s.nodes[l.to].behind = o
	}
}

// try sweeps a leg, and returns something known that blocks it. If only things not yet
// known do, one becomes known. The walker is the search's own, or a slimmer copy.
func (s *search) try(w *walker, a, b Point) (by obstruction, open bool) {
	var fresh blocker
	for o := range w.blockers(a, b) {
		if s.known[o.id] {
			return o.obstruction, false
		}
		fresh = o
	}
	if fresh.hull == nil {
		return obstruction{}, true
	}
	if len(s.met) == 0 {
		// Only now is there anything to go round.
		for _, i := range s.reached {
			if n := s.nodes[i]; n.previous == none {
				s.addFlanks(n.at)
			}
		}
	}
	fresh.radius += s.walker.mover.Radius - w.mover.Radius
	s.learn(fresh)
	return fresh.obstruction, false
}

// reach settles the best path to a node, and queues the legs that leave it.
func (s *search) reach(i, previous int32, cost Length) {
	n := &s.nodes[i]
	n.reached, n.previous, n.cost = true, previous, cost
	if n.kind != waypoint {
		s.found = i
		return
	}
	if previous != none {
		n.arrive(s.nodes[previous].at)
	}
	at := n.at
	horizon := s.horizon(*n)
	s.nodes[i].horizon = horizon // not n: the nodes may have moved
	s.reached = append(s.reached, i)
	for g := range s.groups {
		s.link(i, &s.groups[g])
	}
	for _, rail := range s.goal.rails {
		if end := rail.nearest(at); cost+at.Dist(end) <= s.limit {
			s.queue.push(leg{cost + at.Dist(end), i, int32(len(s.nodes))})
			s.nodes = append(s.nodes, node{at: end, kind: landing})
		}
	}
}

// link queues the legs from a reached node to a group that are tangent at both
// ends, for no others can be part of a shortest path.
func (s *search) link(i int32, g *group) {
	from := &s.nodes[i]
	if !from.faces(g.centre, g.radius) {
		return
	}
	for j := g.first; j < g.end; j++ {
		to := &s.nodes[j]
		// This is to.tangent, which is too large to be inlined in the search's hottest loop.
		back := from.at.Sub(to.at)
		if to.reached || !spanZero(to.before.along(back), to.after.along(back), tangentSlack) || !from.leadsTo(to.at) {
			continue
		}
		if estimate := from.cost + from.at.Dist(to.at) + to.remaining; estimate <= s.limit {
			s.queue.push(leg{estimate, i, j})
		}
	}
}

// learn adds the way round a blocker to the graph.
func (s *search) learn(o blocker) {
	s.known[o.id] = true
	s.met = append(s.met, o.id)
	first := len(s.nodes)
	radius := o.radius + clearance
	for i := range o.hull.corners {
		c := &o.hull.corners[i]
		s.add(node{at: c.pivot.Add(o.offset).Add(c.out.times(radius)), before: c.before, after: c.after})
	}
	s.join(first, o.hull.centre.Add(o.offset), o.hull.radius+radius+radius/32+2)
}

// add appends a waypoint, unless it is off the table or out of range.
func (s *search) add(n node) {
	w := s.walker
	n.remaining = s.goal.estimate(n.at)
	if w.Table.holds(n.at, w.mover.Radius) && (s.limit == unlimited || noFurther(w.mover.At, n.at, s.limit-n.remaining)) {
		s.nodes = append(s.nodes, n)
	}
}

// join makes a group of the nodes from first on, and links to it.
func (s *search) join(first int, centre Point, radius Length) {
	if first == len(s.nodes) {
		return
	}
	s.groups = append(s.groups, group{int32(first), int32(len(s.nodes)), centre, radius})
	for _, i := range s.reached {
		s.link(i, &s.groups[len(s.groups)-1])
	}
}

func (s *search) addFlanks(p Point) {
	first := len(s.nodes)
	radius := Length(0)
	s.spots = s.walker.flanks(s.spots[:0], p)
	for _, spot := range s.spots {
		s.add(node{at: spot})
		radius = max(radius, spot.Dist(p)+1)
	}
	s.join(first, p, radius)
}

// addBerths adds the fixed spots at which a path may end, once.
func (s *search) addBerths() {
	if s.berthed {
		return
	}
	s.berthed = true
	s.berths = s.goal.berths(s.berths, s.walker)
	for _, p := range s.berths {
		s.nodes = append(s.nodes, node{at: p, kind: berth})
		s.join(len(s.nodes)-1, p, 0)
		s.addFlanks(p)
	}
}

// route returns the path that was found.
func (s *search) route() Route {
	count := 0
	for i := s.found; i != none; i = s.nodes[i].previous {
		count++
	}
	points := make([]Point, count)
	for i := s.found; i != none; i = s.nodes[i].previous {
		count--
		points[count] = s.nodes[i].at
	}
	return newRoute(slices.Compact(points), s.nodes[s.found].cost)
}
