package checks

import (
	"iter"
	"slices"

	"deadair/maps"
	"deadair/physics"
)

const (
	stopPitch = 3 * physics.Inch / 2
	// longestLink takes in the diagonal of the lattice.
	longestLink = 2200
	// crowding is how close two stops along the terrain may be before one will do.
	crowding = 64
)

// ground divides a table into the parts that one size of base can move about in.
// It scatters stops over the table and along all terrain, and joins neighbours
// that the base can get between. No search is longer than a few inches, so the
// cost follows the amount of terrain, however it winds.
type ground struct {
	*physics.Scene
	radius physics.Length
	stops  []physics.Point
	index  *grid[node]
	// leader is a disjoint-set forest. The nodes are each piece's roof, numbered
	// by its id, and then the stops.
	leader []node
	// footholds are the stops against buildings, rocks and ladders.
	footholds []foothold
	// homes are the parts that each side starts in, once they have been asked for.
	homes map[maps.SideID]parts
}

// node is a stop or a roof. A part of the ground is named by one of its nodes.
type node int32

// ground returns the table as it is for a model, working it out on first use.
func (s *checker) ground(p model) *ground {
	if g := s.grounds[p.radius]; g != nil {
		return g
	}
	g := &ground{Scene: &s.scene, radius: p.radius, homes: map[maps.SideID]parts{}, index: newGrid[node](s.scene.Table.Size(), longestLink)}
	s.grounds[p.radius] = g
	for range g.Table.Len() + 1 {
		g.grow(physics.Point{})
	}
	g.layStops()
	for at := range s.landmarks(p.radius) {
		g.addStop(at)
	}
	g.joinStraight()
	g.joinRoofs()
	g.joinWinding()
	return g
}

func (g *ground) base(n node) physics.Base { return physics.Base{At: g.stops[n], Radius: g.radius} }

func (g *ground) firstStop() node { return node(g.Table.Len() + 1) }

func (g *ground) grow(at physics.Point) node {
	n := node(len(g.stops))
	g.stops, g.leader = append(g.stops, at), append(g.leader, n)
	return n
}

// addStop adds one where a base could pass, even if it could not rest there.
func (g *ground) addStop(at physics.Point) (node, bool) {
	if !g.Straight(physics.Base{At: at, Radius: g.radius}, at, physics.Gait{}) {
		return 0, false
	}
	n := g.grow(at)
	g.index.add(at, n)
	return n, true
}

func (g *ground) layStops() {
	size := g.Table.Size()
	for at := range physics.Around(physics.Point{X: physics.Inch, Y: physics.Inch}, size).Lattice(stopPitch) {
		g.addStop(at)
	}
	for at := range shore(outline([]physics.Point{{}, {X: size.X}, size, {Y: size.Y}}), g.radius+snug, 0) {
		g.addStop(at)
	}
	taken := map[physics.Point]bool{}
	for id := physics.PieceID(1); int(id) <= g.Table.Len(); id++ {
		kind := g.Table.Piece(id).Kind
		climbable := hasRoof(kind) || kind == physics.Ladder
		if !climbable && !kind.IsLine() && kind != physics.Prop {
			continue
		}
		for at := range against(g.Table, id, g.radius) {
			square := physics.Point{X: at.X / crowding, Y: at.Y / crowding}
			if taken[square] && kind != physics.Ladder {
				continue
			}
			n, ok := g.addStop(at)
			taken[square] = ok
			if ok && climbable {
				g.footholds = append(g.footholds, foothold{n, id})
			}
		}
	}
}

// landmarks yields spots in and around everything that a model may need to get
// to, any of which could be too small for the lattice to find.
func (s *checker) landmarks(radius physics.Length) iter.Seq[physics.Point] {
	var spots []physics.Point
	area := func(corners physics.Polygon) {
		spots = slices.AppendSeq(append(spots, corners.Centre()), shore(outline(corners), snug, 0))
	}
	for _, z := range s.Zones {
		if z.At != nil {
			spots = append(spots, *z.At)
		} else if len(z.Points) > 0 {
			area(z.Points)
		}
	}
	for _, piece := range s.layout.Pieces {
		if !piece.Kind.IsLine() {
			spots = append(spots, physics.Polygon(piece.Points).Centre())
		}
	}
	for _, search := range s.Searches {
		area(s.searchArea(search))
	}
	for _, item := range s.Items {
		spots = append(spots, item.At)
		for degrees := 0; degrees < 360; degrees += 15 {
			spots = append(spots, item.At.Toward(item.At.Add(physics.Bearing(degrees)), itemReach(radius)-snug))
		}
	}
	for _, way := range s.demands.Ways {
		spots = append(spots, way.Spots...)
	}
	for _, t := range s.forces {
		spots = append(spots, t.starts...)
		for _, post := range t.Posts {
			spots = append(spots, post.At)
		}
	}
	return slices.Values(spots)
}

func (s *checker) searchArea(search maps.Search) physics.Polygon {
	if piece := s.layout.Find(search.In); piece != 0 {
		return s.layout.Piece(piece).Points
	}
	return physics.Around(s.layout.Zone(search.In).Bounds()).Corners()
}

func (g *ground) part(n node) node {
	for g.leader[n] != n {
		g.leader[n] = g.leader[g.leader[n]]
		n = g.leader[n]
	}
	return n
}

func (g *ground) join(a, b node) {
	a, b = g.part(a), g.part(b)
	g.leader[max(a, b)] = min(a, b)
}

// strangers yields the stops near one that are not yet in its part.
func (g *ground) strangers(n node) iter.Seq[node] {
	return func(yield func(node) bool) {
		for other := range g.index.in(physics.Around(g.stops[n]).Grown(longestLink)) {
			if g.part(other) != g.part(n) && within(g.stops[n], g.stops[other], longestLink) && !yield(other) {
				return
			}
		}
	}
}

func (g *ground) joinStraight() {
	for n := g.firstStop(); int(n) < len(g.stops); n++ {
		for other := range g.strangers(n) {
			if other < n && g.Straight(g.base(n), g.stops[other], physics.Gait{}) {
				g.join(n, other)
			}
		}
	}
}

// joinWinding finds the gaps that no straight link happens to thread.
func (g *ground) joinWinding() {
	var tried []node
	for n := g.firstStop(); int(n) < len(g.stops); n++ {
		tried = tried[:0]
		for other := range g.strangers(n) {
			if slices.Contains(tried, g.part(other)) {
				continue
			}
			tried = append(tried, g.part(other))
			if _, ok := g.Route(g.base(n), g.stops[other], physics.Gait{}, 2*longestLink); ok {
				g.join(n, other)
			}
		}
	}
}
