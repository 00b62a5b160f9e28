package scenario

import "deadair/physics"

// withoutWalledOff drops the sites that an unbroken ring of wall parts from every enemy, unless
// there are no others. If no enemy has been set down, it keeps the side of the ring that has more.
// Imported maps have such rings round their houses, trees and rivers.
func (p *placement) withoutWalledOff(sites []physics.Point) []physics.Point {
	table := p.game.Layout.Table
	for id := range physics.PieceID(table.Len()) {
		if !isUnbrokenRing(table, id+1) {
			continue
		}
		ring := table.Piece(id + 1).Points
		within, without := splitBy(ring, sites)
		if len(within) == 0 || len(without) == 0 {
			continue
		}
		switch enemiesWithin, enemiesWithout := splitBy(ring, p.enemySpots()); {
		case enemiesWithin != nil && enemiesWithout != nil:
		case enemiesWithin != nil, enemiesWithout == nil && len(within) > len(without):
			sites = within
		default:
			sites = without
		}
	}
	return sites
}

func (p *placement) enemySpots() (spots []physics.Point) {
	for i := range p.game.Board.Models {
		if m := &p.game.Board.Models[i]; m.InPlay() && m.Side != p.model.Side {
			spots = append(spots, m.Base.At)
		}
	}
	return spots
}

// splitBy keeps the spots in their order.
func splitBy(ring physics.Polygon, spots []physics.Point) (within, without []physics.Point) {
	box := physics.Around(ring...)
	for _, at := range spots {
		if box.Holds(at) && ring.Contains(at) {
			within = append(within, at)
		} else {
			without = append(without, at)
		}
	}
	return within, without
}

// isUnbrokenRing reports whether a piece is a wall that ends where it starts, with no door or window.
func isUnbrokenRing(table *physics.Table, id physics.PieceID) bool {
	if table.Piece(id).Kind != physics.Wall {
		return false
	}
	spans := table.Spans(id)
	for i, span := range spans {
		if span[1] != spans[(i+1)%len(spans)][0] {
			return false
		}
	}
	return len(spans) > 2
}
