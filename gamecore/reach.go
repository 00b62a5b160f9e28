package gamecore

import "deadair/physics"

// Reach grades the spots of the table. Outside the Area all are
// Beyond. Grade is nil if no spot can be reached. It stays true to the moment
// it was made, and one other goroutine may call it.
type Reach struct {
	Area  physics.Box
	Grade func(physics.Point) Grade
	// Bands divide it by what going that far costs, the nearest first. There are none if it is all one.
	Bands []Band
	// Zones are the ground that enemies control, and ZoneRule says what that means for the mover.
	Zones    []physics.Base
	ZoneRule string
}

// Band is a part of a reach in which every spot costs the same.
type Band struct {
	// Cost says in a few words what ending there leaves or gives up.
	Cost string
	// Holds reports whether a spot of the reach is in this band or a nearer one. The last band has none.
	Holds func(physics.Point) bool
}

// BandAt returns the index of the band of a spot that is not Beyond.
func (r *Reach) BandAt(at physics.Point) int {
	for i, band := range r.Bands {
		if band.Holds == nil || band.Holds(at) {
			return i
		}
	}
	return 0
}

// Grade says whether a base's centre can get to a spot.
type Grade uint8

// The grades.
const (
	Beyond Grade = iota
	Risky        // only if the dice allow
	Sure
)
