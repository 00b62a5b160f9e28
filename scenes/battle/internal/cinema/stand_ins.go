package cinema

import (
	"math"
	"slices"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/physics"
)

// placeStandIns puts those who have yet to set up in their sides' zones, on a board that is only for show.
func placeStandIns(g *gamecore.Game, b *gamecore.Board) {
	layout := g.Layout()
	var taken []physics.Base
	for i := range b.Models {
		if m := &b.Models[i]; m.OnTable() {
			taken = append(taken, m.Base)
		}
	}
	for i := range b.Models {
		m := &b.Models[i]
		info := g.Rules().Sides()[m.Side]
		side := g.Setup().Episode.Side(info.ID)
		if m.Posture != gamecore.Waiting || info.Secretive || side == nil || len(side.Deploy.Zones) == 0 {
			continue
		}
		zone := layout.Zone(side.Deploy.Zones[0])
		base, found := freeSpot(layout, zone, m.Base, taken)
		if found {
			m.Base, m.Posture = base, gamecore.Standing
			m.Facing = layout.Table.Area().Middle().Sub(base.At)
			taken = append(taken, base)
		}
	}
}

// freeSpot looks for open ground in a zone, in a spiral out from its middle.
func freeSpot(l *maps.Layout, zone *maps.Region, base physics.Base, taken []physics.Base) (physics.Base, bool) {
	const tries, goldenAngle, elbowRoom = 400, 2.39996, physics.Inch / 2
	for i := range tries {
		sin, cos := math.Sincos(float64(i) * goldenAngle)
		far := 0.6 * math.Sqrt(float64(i))
		base.At = zone.Centre().Add(physics.Point{X: physics.Inches(far * cos), Y: physics.Inches(far * sin)})
		crowded := slices.ContainsFunc(taken, func(other physics.Base) bool { return physics.Within(base, other, elbowRoom) })
		if !crowded && zone.Holds(base) && l.Table.Inside(base) == base.At && !obstructed(l, base) {
			return base, true
		}
	}
	return base, false
}

func obstructed(l *maps.Layout, base physics.Base) bool {
	for i := range l.Pieces {
		switch id := physics.PieceID(i + 1); l.Piece(id).Kind {
		case physics.Prop, physics.Rock, physics.Wall, physics.Obstacle:
			if l.Table.GapTo(base, id) <= 0 {
				return true
			}
		case physics.Building:
			if l.Table.Nearest(base.At, id).Dist(base.At) < base.Radius && l.Table.In(base.At, physics.Building) != id {
				return true
			}
		default:
		}
	}
	return false
}
