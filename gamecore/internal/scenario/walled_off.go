package scenario

import (
	"slices"

	"deadair/physics"
)

// withoutWalledOff drops the sites that an unbroken ring of wall parts from every enemy,
// unless there are no others. Imported maps have such rings round their houses, trees and rivers.
func (p *placement) withoutWalledOff(sites []physics.Point) []physics.Point {
	table := p.game.Layout.Table
	for id := range physics.PieceID(table.Len()) {
		if !isUnbrokenRing(table, id+1) {
			continue
		}
		ring := physics.Polygon(table.Piece(id + 1).Points)
		box := physics.Around(ring...)
		inside := func(at physics.Point) bool { return box.Holds(at) && ring.Contains(at) }
		// hasEnemy is by whether a side of the ring is its inside.
		hasEnemy := map[bool]bool{}
		for i := range p.game.Board.Models {
			if m := &p.game.Board.Models[i]; m.InPlay() && m.Side != p.model.Side {
				hasEnemy[inside(m.Base.At)] = true
			}
		}
		if slices.ContainsFunc(sites, func(at physics.Point) bool { return hasEnemy[inside(at)] }) {
			sites = slices.DeleteFunc(sites, func(at physics.Point) bool { return !hasEnemy[inside(at)] })
		}
	}
	return sites
}

// isUnbrokenRing reports whether a piece is a wall that ends where it starts, with no door or window.
func isUnbrokenRing(table *physics.Table, id physics.PieceID) bool {
	spans := table.Spans(id)
	for i, span := range spans {
		if span[1] != spans[(i+1)%len(spans)][0] {
			return false
		}
	}
	return len(spans) > 2 && table.Piece(id).Kind == physics.Wall
}
