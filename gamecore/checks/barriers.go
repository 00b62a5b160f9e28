package checks

import (
	"slices"

	"deadair/maps"
	"deadair/physics"
)

// barrier is a piece that stands in the way until a trigger unlocks or clears it.
type barrier struct {
	id    maps.ID
	piece physics.PieceID
	box   physics.Box
}

// passage joins two parts of the ground once some barriers are all out of the way.
type passage struct {
	from, to node
	needs    []maps.ID
}

// layScenes finds the barriers, and sets out the table with and without them.
func (s *checker) layScenes() {
	opened := map[maps.ID]bool{}
	for _, a := range s.Actions() {
		if a.Kind == maps.DoUnlock || a.Kind == maps.DoClear {
			opened[a.Thing] = true
		}
	}
	var cleared []physics.PieceID
	for i, piece := range s.layout.Pieces {
		id := physics.PieceID(i + 1)
		solid := piece.Kind == physics.Wall || piece.Kind == physics.Prop || piece.Kind == physics.Obstacle
		if opened[piece.ID] && (solid || piece.Locked) {
			s.barriers = append(s.barriers, barrier{piece.ID, id, physics.Around(piece.Points...).Grown(piece.Thickness)})
		}
		if opened[piece.ID] && solid {
			cleared = append(cleared, id)
		}
		setGate(&s.scene, id, piece.Kind, piece.Locked)
		setGate(&s.unbarred, id, piece.Kind, piece.Locked && !opened[piece.ID])
	}
	s.scene.Table = s.layout.Table
	s.unbarred.Table = s.layout.Without(cleared).Table
}

func setGate(scene *physics.Scene, id physics.PieceID, kind physics.Kind, locked bool) {
	if locked {
		scene.Barred.Add(id)
	} else if kind == physics.Door {
		scene.Open.Add(id)
	}
}

// findPassages notes the ways between parts that each barrier shuts.
func (g *ground) findPassages(barriers []barrier) {
	for _, b := range barriers {
		around := b.box.Grown(g.radius + longestLink)
		wider := around.Grown(2 * longestLink)
		near := slices.DeleteFunc(slices.Clone(barriers), func(other barrier) bool { return !other.box.Meets(wider) })
		f := passageFinder{g, b.id, near, map[[2]node]bool{}}
		var stops []node
		for n := range g.index.in(around) {
			if g.start.Table.GapTo(g.base(n), b.piece) <= longestLink {
				stops = append(stops, n)
			}
		}
		for _, n := range stops {
			f.goStraight(n)
		}
		for _, n := range stops {
			f.goRound(n)
		}
	}
}

// passageFinder looks for the passages through one barrier.
type passageFinder struct {
	*ground
	barrier maps.ID
	// near are the barriers that a passage through it could also meet.
	near []barrier
	// joined has the pairs of parts that only it keeps apart.
	joined map[[2]node]bool
}

func (f passageFinder) pair(a, b node) [2]node {
	return [2]node{min(f.part(a), f.part(b)), max(f.part(a), f.part(b))}
}

func (f passageFinder) goStraight(n node) {
	for other := range f.strangers(n) {
		if !f.joined[f.pair(n, other)] && f.Straight(f.base(n), f.stops[other], physics.Gait{}) {
			f.note(n, other, physics.Beeline(f.stops[n], f.stops[other]))
		}
	}
}

func (f passageFinder) goRound(n node) {
	for other := range f.oneOfEachPart(n) {
		if f.joined[f.pair(n, other)] {
			continue
		}
		if route, ok := f.Route(f.base(n), f.stops[other], physics.Gait{}, 2*longestLink); ok {
			f.note(n, other, route)
		}
	}
}

// note records a route as a passage, unless it keeps clear of the barrier and meets another.
func (f passageFinder) note(from, to node, route physics.Route) {
	var needs []maps.ID
	for _, b := range f.near {
		if !slices.Contains(needs, b.id) && f.brushes(route, b.piece) {
			needs = append(needs, b.id)
		}
	}
	if needs == nil { // it only grazes something
		needs = []maps.ID{f.barrier}
	}
	if !slices.Contains(needs, f.barrier) {
		return
	}
	f.joined[f.pair(from, to)] = len(needs) == 1
	for _, id := range needs {
		f.passages[id] = append(f.passages[id], passage{f.part(from), f.part(to), needs})
	}
}

// brushes reports whether a base on a route would overlap a piece.
func (g *ground) brushes(route physics.Route, piece physics.PieceID) bool {
	step := g.radius / 2
	for along := physics.Length(0); along < route.Length+step; along += step {
		head, _ := route.Split(min(along, route.Length))
		if g.start.Table.GapTo(physics.Base{At: head.End(), Radius: g.radius - snug}, piece) <= 0 {
			return true
		}
	}
	return false
}

// open joins, in a copy of the ground's forest, the parts that a barrier and others which are gone had kept apart.
func (g *ground) open(f forest, barrier maps.ID, gone map[maps.ID]bool) {
	for _, p := range g.passages[barrier] {
		if !slices.ContainsFunc(p.needs, func(id maps.ID) bool { return !gone[id] }) {
			f.join(p.from, p.to)
		}
	}
}

// without returns the ground as it is once some barriers are gone.
func (g *ground) without(gone map[maps.ID]bool) *ground {
	later := *g
	later.forest = slices.Clone(g.forest)
	for id := range gone {
		g.open(later.forest, id, gone)
	}
	return &later
}

func (s *checker) isBarrier(id maps.ID) bool {
	return slices.ContainsFunc(s.barriers, func(b barrier) bool { return b.id == id })
}
