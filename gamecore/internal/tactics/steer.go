package tactics

import (
	"slices"

	"deadair/gamecore/internal/move"
	"deadair/physics"
)

// Heading is the next stretch of a leg.
type Heading struct {
	// To is where one move can get to, and Via the turns on the way there.
	To  physics.Point
	Via []physics.Point
	// Gate is what is barred ahead, if that is within about one move.
	Gate physics.PieceID
	// Open is false if there is no way, and Last true if the move could take in its end.
	Open, Last bool
}

// Steer finds how far along a flow one move takes a base. It cuts the corners that a gait can.
func Steer(scene *physics.Scene, from physics.Base, flow *physics.Flow, gait physics.Gait, stride physics.Length) Heading {
	const lookahead = 3 * physics.Inch
	var room [16]physics.Waypoint
	trail := flow.Trail(room[:0], from.At, stride+lookahead)
	h := Heading{Open: len(trail) > 0 && from.Level == 0}
	if !h.Open {
		return h
	}
	if i := slices.IndexFunc(trail, func(w physics.Waypoint) bool { return slices.ContainsFunc(w.Across, scene.Barred.Has) }); i >= 0 {
		h.Gate = NearestBarred(scene, physics.Base{At: trail[i-1].At, Radius: from.Radius}, trail[i].Across)
		trail = trail[:i]
	}
	first := 0
	gait.AvoidRough = gait.AvoidRough && scene.Straight(from, from.At, gait)
	for i := len(trail) - 1; i > 0 && first == 0; i-- {
		if scene.Straight(from, trail[i].At, gait) {
			first = i
		}
	}
	h.To = from.At
	for _, w := range trail[first:] {
		leg := h.To.Dist(w.At)
		if leg >= stride {
			h.To = h.To.Toward(w.At, stride)
			return h
		}
		h.To = w.At
		h.Via = append(h.Via, w.At)
		stride -= leg
	}
	h.Last = h.Gate == 0
	return h
}

// NearestBarred returns the first barred piece that a base would come to, of some that include one.
func NearestBarred(scene *physics.Scene, from physics.Base, pieces []physics.PieceID) physics.PieceID {
	barred := slices.DeleteFunc(slices.Clone(pieces), func(id physics.PieceID) bool { return !scene.Barred.Has(id) })
	slices.Sort(barred)
	return move.Ranked(barred, func(id physics.PieceID) physics.Length { return scene.Table.GapTo(from, id) })[0]
}
