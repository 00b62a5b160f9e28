package tray

import (
	"math"

	"deadair/gamecore"
	"deadair/gamecore/offer"
)

// targetName is the name of a way's target. If other ways' targets share it, it also says where this one stands among them.
func targetName(board *gamecore.Board, ways []offer.Way, target gamecore.ModelID) string {
	m := board.Model(target)
	var east, south float64
	for i := range ways {
		if id := ways[i].Target; board.Has(id) && board.Model(id).Name == m.Name {
			apart := m.Base.At.Sub(board.Model(id).Base.At)
			east += float64(apart.X)
			south += float64(apart.Y)
		}
	}
	if east == 0 && south == 0 {
		return m.Name
	}
	points := [...]string{"east", "south-east", "south", "south-west", "west", "north-west", "north", "north-east"}
	eighths := int(math.Round(math.Atan2(south, east)/(math.Pi/4))) + len(points)
	return m.Name + ", " + points[eighths%len(points)]
}
