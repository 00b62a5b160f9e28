package zombietv

import (
	"slices"

	"deadair/gamecore"
	"deadair/physics"
)

// centremost returns the spot that is least far from the rest.
func centremost(spots []physics.Point) physics.Point {
	spread := func(p physics.Point) (sum int) {
		for _, q := range spots {
			sum += int(p.Dist(q))
		}
		return sum
	}
	return slices.MinFunc(spots, func(p, q physics.Point) int { return spread(p) - spread(q) })
}

// openGate finds the exit that lies across the table: where a line from the
// centremost survivor through the table's centre meets the far edge. Its posts
// are marked with items.
func (g *game) openGate() {
	for _, exit := range g.episode.Exits {
		if exit.Across == 0 {
			continue
		}
		size := g.layout.Table.Size()
		centre := physics.Point{X: size.X / 2, Y: size.Y / 2}
		way := centre.Sub(g.Home)
		if way == (physics.Point{}) {
			way.Y = -1
		}
		// Scale the way until it first spans half of the table.
		dx, dy := int64(max(way.X, -way.X)), int64(max(way.Y, -way.Y))
		over := int64(centre.Y)
		under := dy
		along := physics.Point{X: exit.Across / 2}
		if dx*int64(centre.Y) > dy*int64(centre.X) {
			over = int64(centre.X)
			under = dx
			along = physics.Point{Y: exit.Across / 2}
		}
		g.Gate = centre.Add(physics.Point{X: physics.Length(int64(way.X) * over / under), Y: physics.Length(int64(way.Y) * over / under)})
		for _, at := range []physics.Point{g.Gate.Sub(along), g.Gate.Add(along)} {
			const inset = gamecore.ItemRadius
			at = physics.Point{X: min(max(at.X, inset), size.X-inset), Y: min(max(at.Y, inset), size.Y-inset)}
			g.emit(gamecore.Event{Kind: gamecore.ItemChanged, Item: &gamecore.Item{
				ID: gamecore.ItemID(len(g.Table.Items) + 1), Name: "Gatepost", Style: "gatepost", At: at,
			}})
		}
	}
}

// inGate reports whether a base touches the table's edge within a gate of the given width.
func (g *game) inGate(b physics.Base, width physics.Length) bool {
	e, _ := g.nearestEdge(physics.Base{At: g.Gate})
	off := b.At.Sub(g.Gate)
	if e == physics.East || e == physics.West {
		off.X = off.Y
	}
	return g.layout.Table.Strip(e, 0).Gap(b) <= physics.Contact && max(off.X, -off.X) <= width/2
}
