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
	// Scene is the table without its barriers, and start is the table with them. The parts are those of start.
	*physics.Scene
	start  *physics.Scene
	radius physics.Length
	// climbing is set if a base needs no ladder to get onto a roof.
	climbing bool
	stops    []physics.Point
	index    *grid[node]
	// The forest's nodes are each piece's roof, numbered by its id, and then the stops.
	forest
	// covered has the stops that a barrier is in the way of. Each is a part of its own.
	covered map[node]bool
	// passages has those that each barrier shuts.
	passages map[maps.ID][]passage
	// footholds are the stops against buildings, rocks and ladders.
	footholds []foothold
	roofs     []roof
	// drops are the stops below each roof that is too high to climb.
	drops map[physics.PieceID][]node
}

// firstGround returns the table as a base finds it at the start, working it out on first use.
func (s *checker) firstGround(radius physics.Length) *ground {
	if g := s.firstGrounds[radius]; g != nil {
		return g
	}
	g := &ground{
		Scene: &s.unbarred, start: &s.scene, radius: radius, climbing: s.words.Climbing,
		index:   newGrid[node](s.scene.Table.Size(), longestLink),
		covered: map[node]bool{}, passages: map[maps.ID][]passage{}, drops: map[physics.PieceID][]node{},
	}
	s.firstGrounds[radius] = g
	for range g.Table.Len() + 1 {
		g.grow(physics.Point{})
	}
	g.layStops()
	for at := range s.landmarks(radius) {
		g.addStop(at)
	}
	if len(s.barriers) > 0 {
		g.findCovered()
	}
	g.joinStraight()
	g.joinRoofs()
	g.joinWinding()
	g.findPassages(s.barriers)
	return g
}

// ground returns the table as it is for a model once the story has opened all that it can.
func (s *checker) ground(p model) *ground {
	if s.grounds[p.radius] == nil {
		s.grounds[p.radius] = s.firstGround(p.radius).without(s.outlook.gone)
	}
	return s.grounds[p.radius]
}

func (g *ground) base(n node) physics.Base { return physics.Base{At: g.stops[n], Radius: g.radius} }

func (g *ground) firstStop() node { return node(g.Table.Len() + 1) }

func (g *ground) grow(at physics.Point) node {
	n := node(len(g.stops))
	g.stops = append(g.stops, at)
	g.forest = append(g.forest, n)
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
		kind := g.start.Table.Piece(id).Kind
		climbable := hasRoof(kind) || kind == physics.Ladder
		if !climbable && !kind.IsLine() && kind != physics.Prop {
			continue
		}
		for at := range against(g.start.Table, id, g.radius) {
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

func (g *ground) findCovered() {
	for n := g.firstStop(); int(n) < len(g.stops); n++ {
		if !g.start.Straight(g.base(n), g.stops[n], physics.Gait{}) {
			g.covered[n] = true
		}
	}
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
			if other < n && !g.covered[n] && !g.covered[other] && g.start.Straight(g.base(n), g.stops[other], physics.Gait{}) {
				g.join(n, other)
			}
		}
	}
}

// oneOfEachPart yields the first of a stop's strangers in each part.
func (g *ground) oneOfEachPart(n node) iter.Seq[node] {
	return func(yield func(node) bool) {
		var tried []node
		for other := range g.strangers(n) {
			if slices.Contains(tried, g.part(other)) {
				continue
			}
			tried = append(tried, g.part(other))
			if !yield(other) {
				return
			}
		}
	}
}

// joinWinding finds the gaps that no straight link happens to thread.
func (g *ground) joinWinding() {
	for n := g.firstStop(); int(n) < len(g.stops); n++ {
		for other := range g.oneOfEachPart(n) {
			if g.covered[n] || g.covered[other] {
				continue
			}
			if _, ok := g.start.Route(g.base(n), g.stops[other], physics.Gait{}, 2*longestLink); ok {
				g.join(n, other)
			}
		}
	}
}
