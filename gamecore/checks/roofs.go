package checks

import "deadair/physics"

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
	// drops are the stops below roofs that are too high to climb.
	drops := map[physics.PieceID][]node{}
	for _, f := range g.footholds {
		if g.part(f.stop) == g.part(node(f.piece)) || !g.Fits(g.base(f.stop)) {
			continue
		}
		for _, step := range g.Ascents(g.base(f.stop)) {
			if step.Ladder || step.To.Level <= highestClimb {
				reach(step.Piece, f.stop)
			} else {
				drops[step.Piece] = append(drops[step.Piece], f.stop)
			}
		}
	}
	byRoof, index := g.ledges()
	for ; len(queue) > 0; queue = queue[1:] {
		roof := queue[0]
		for _, stop := range drops[roof] {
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

func (g *ground) ledges() (byRoof [][]physics.Base, index *grid[ledge]) {
	byRoof = make([][]physics.Base, g.Table.Len()+1)
	index = newGrid[ledge](g.Table.Size(), longestLeap/2)
	for id := physics.PieceID(1); int(id) <= g.Table.Len(); id++ {
		piece := g.Table.Piece(id)
		if !hasRoof(piece.Kind) {
			continue
		}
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
	if rise := to.Level - from.Level; rise > 0 {
		return rise <= highestClimb && within(from.At, to.At, longestLink) && g.Table.GapTo(from, to.roof) <= g.radius
	}
	_, ok := g.Leap(from, to.At, longestLeap)
	return ok
}
