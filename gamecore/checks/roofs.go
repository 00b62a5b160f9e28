package checks

import (
	"slices"

	"deadair/maps"
	"deadair/physics"
)

// The most that any ruleset lets a model do without a ladder.
const (
	highestClimb physics.Storeys = 2
	longestLeap                  = 6 * physics.Inch
)

// foothold is a stop against something that might be climbed.
type foothold struct {
	stop  node
	piece physics.PieceID
}

// roof is the top of a building or a rock.
type roof struct {
	piece physics.PieceID
	level physics.Storeys
	box   physics.Box
}

// ledge is a spot at the rim of a roof.
type ledge struct {
	physics.Base
	roof physics.PieceID
}

func hasRoof(kind physics.Kind) bool { return kind == physics.Building || kind == physics.Rock }

// joinRoofs joins each roof that can be got onto to the ground below it, and to
// the roofs that can be leapt or climbed to from it.
func (g *ground) joinRoofs() {
	var reached physics.PieceSet
	var queue []physics.PieceID
	reach := func(roof physics.PieceID, from node) {
		g.join(node(roof), from)
		if !reached.Has(roof) {
			reached.Add(roof)
			queue = append(queue, roof)
		}
	}
	for _, f := range g.footholds {
		if g.part(f.stop) == g.part(node(f.piece)) || !g.Fits(g.base(f.stop)) {
			continue
		}
		for _, step := range g.Ascents(g.base(f.stop)) {
			if step.Ladder || g.climbing && step.To.Level <= highestClimb {
				reach(step.Piece, f.stop)
			} else if g.climbing {
				g.drops[step.Piece] = append(g.drops[step.Piece], f.stop)
			}
		}
	}
	for _, pair := range g.laddersBetweenRoofs() {
		reach(pair[0], node(pair[1]))
		reach(pair[1], node(pair[0]))
	}
	byRoof, index := g.ledges()
	for ; len(queue) > 0; queue = queue[1:] {
		roof := queue[0]
		for _, stop := range g.drops[roof] {
			g.join(node(roof), stop)
		}
		for _, from := range byRoof[roof] {
			for to := range index.in(physics.Around(from.At).Grown(longestLeap)) {
				if g.part(node(to.roof)) != g.part(node(roof)) && g.crosses(from, to) {
					reach(to.roof, node(roof))
				}
			}
		}
	}
}

// laddersBetweenRoofs lists the pairs of roofs that a ladder leads from one to the other of.
func (g *ground) laddersBetweenRoofs() (pairs [][2]physics.PieceID) {
	roofed := func(id physics.PieceID) bool { return hasRoof(g.Table.Piece(id).Kind) }
	for id := physics.PieceID(1); int(id) <= g.Table.Len(); id++ {
		if g.Table.Piece(id).Kind != physics.Ladder {
			continue
		}
		for at := range against(g.Table, id, g.radius) {
			for _, lower := range g.Table.Under(at, roofed) {
				for _, step := range g.Ascents(physics.Base{At: at, Radius: g.radius, Level: max(g.Table.Piece(lower).Height, 1)}) {
					if step.Ladder {
						pairs = append(pairs, [2]physics.PieceID{lower, step.Piece})
					}
				}
			}
		}
	}
	return slices.Compact(pairs)
}

func (g *ground) ledges() (byRoof [][]physics.Base, index *grid[ledge]) {
	byRoof = make([][]physics.Base, g.Table.Len()+1)
	index = newGrid[ledge](g.Table.Size(), longestLeap/2)
	for id := physics.PieceID(1); int(id) <= g.Table.Len(); id++ {
		piece := g.Table.Piece(id)
		if !hasRoof(piece.Kind) {
			continue
		}
		g.roofs = append(g.roofs, roof{id, max(piece.Height, 1), physics.Around(piece.Points...)})
		for _, inset := range []physics.Length{snug, g.radius + snug} {
			for at := range shore(outline(piece.Points), inset, 0) {
				if b := (physics.Base{At: at, Radius: g.radius, Level: max(piece.Height, 1)}); physics.Polygon(piece.Points).Contains(at) && g.Fits(b) {
					byRoof[id] = append(byRoof[id], b)
					index.add(at, ledge{b, id})
				}
			}
		}
	}
	return byRoof, index
}

// crosses reports whether a base can get from its roof to another's ledge.
func (g *ground) crosses(from physics.Base, to ledge) bool {
	if !g.climbing {
		return to.Level == from.Level && g.Table.GapTo(from, to.roof) <= 0
	}
	if rise := to.Level - from.Level; rise > 0 {
		return rise <= highestClimb && within(from.At, to.At, longestLink) && g.Table.GapTo(from, to.roof) <= g.radius
	}
	_, ok := g.Leap(from, to.At, longestLeap)
	return ok
}

// anyRoof stands for the level of every roof.
const anyRoof = maps.MaxHeight + 1

// roofsOf returns the parts that have a roof of some level, on which a base can stand in some patches.
func (g *ground) roofsOf(level physics.Storeys, patches []patch) parts {
	found := parts{}
	for _, r := range g.roofs {
		if (level == anyRoof || level == r.level) && slices.ContainsFunc(patches, func(p patch) bool { return g.hasRoomOn(r, p) }) {
			found[g.part(node(r.piece))] = true
		}
	}
	return found
}

func (g *ground) hasRoomOn(r roof, p patch) bool {
	const finest, mostSteps = physics.Inch / 8, 40
	if !r.box.Meets(p.Box) {
		return false
	}
	outline := physics.Polygon(g.Table.Piece(r.piece).Points)
	stands := func(at physics.Point) bool {
		b := physics.Base{At: at, Radius: g.radius, Level: r.level}
		return outline.Contains(at) && p.holds(b) && g.Fits(b)
	}
	shared := physics.Around(r.box.Clamp(p.Lo), r.box.Clamp(p.Hi))
	if stands(shared.Middle()) {
		return true
	}
	for at := range shared.Lattice(max(finest, shared.Size().X/mostSteps, shared.Size().Y/mostSteps)) {
		if stands(at) {
			return true
		}
	}
	return false
}

// postParts returns the part that a post stands in, and those that it could drop down to.
func (g *ground) postParts(post *maps.Post) parts {
	found := g.partsOn(post.Level, spotPatches([]physics.Point{post.At}, 0)...)
	for _, r := range g.roofs {
		if r.level == post.Level && r.box.Holds(post.At) {
			for _, stop := range g.drops[r.piece] {
				found[g.part(stop)] = true
			}
		}
	}
	return found
}
