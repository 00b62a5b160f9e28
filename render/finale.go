package render

import (
	"slices"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/physics"
)

// Finale is a kind of last scene.
type Finale uint8

// The finales.
const (
	Getaway  Finale = iota // a vehicle leaves with those who reached it
	OnFoot                 // those who got away walk off the table
	Sunrise                // the living have seen the night out
	Standing               // the living hold the field by day
	Overrun                // the dead close in
)

// craft is how a vehicle travels.
type craft uint8

const (
	wheeled craft = iota + 1
	afloat
	airborne
)

var crafts = map[maps.Style]craft{
	"car": wheeled, "police-car": wheeled, "pickup": wheeled, "truck": wheeled, "bus": wheeled, "ambulance": wheeled, "tractor": wheeled,
	"boat": afloat, "helicopter": airborne,
}

// cast sorts a finished game's models.
type cast struct {
	// escaped, standing and fallen are the living, and horde the dead that are in play.
	escaped, standing, fallen, horde []*gamecore.Model
}

func (a *Animator) cast() (c cast) {
	for i := range a.Board.Models {
		switch m := &a.Board.Models[i]; {
		case a.Undead(m) && m.InPlay() && !a.look(m).Sunken():
			c.horde = append(c.horde, m)
		case a.Undead(m), a.sides[m.Side].Undead, a.sides[m.Side].Automatic:
		case m.Posture == gamecore.Escaped:
			c.escaped = append(c.escaped, m)
		case m.InPlay():
			c.standing = append(c.standing, m)
		case m.Posture == gamecore.Body, m.Posture == gamecore.Removed:
			c.fallen = append(c.fallen, m)
		}
	}
	return c
}

// finale chooses the last scene of a finished game, and for a getaway its vehicle.
func (a *Animator) finale(exits []maps.Exit, c cast) (Finale, physics.PieceID) {
	result := &a.Board.Result
	switch vehicle := a.getawayVehicle(exits, c.escaped); {
	case vehicle != 0:
		return Getaway, vehicle
	case !result.Draw && a.sides[result.Winner].Undead, len(c.standing)+len(c.escaped) == 0:
		return Overrun, 0
	case len(c.escaped) >= len(c.standing):
		return OnFoot, 0
	case a.Board.Night:
		return Sunrise, 0
	}
	return Standing, 0
}

// getawayVehicle returns the vehicle nearest to anyone who left by an exit, if it is part of that exit or close by.
func (a *Animator) getawayVehicle(exits []maps.Exit, escaped []*gamecore.Model) (found physics.PieceID) {
	const closeBy = 4 * physics.Inch
	var least physics.Length
	for i := range a.layout.Pieces {
		id := physics.PieceID(i + 1)
		if piece := a.layout.Piece(id); piece.Kind != physics.Prop || crafts[piece.Style] == 0 || slices.Contains(a.Board.Cleared, id) {
			continue
		}
		for _, m := range escaped {
			gap := a.layout.Table.GapTo(m.Base, id)
			leadsTo := func(exit maps.Exit) bool {
				zone := a.layout.Zone(exit.Zone)
				return zone != nil && zone.Holds(m.Base) && (gap <= closeBy || slices.Contains(zone.Pieces(), id))
			}
			if (found == 0 || gap < least) && slices.ContainsFunc(exits, leadsTo) {
				found, least = id, gap
			}
		}
	}
	return found
}

func spotsOf(models []*gamecore.Model) (spots []physics.Point) {
	for _, m := range models {
		spots = append(spots, m.Base.At)
	}
	return spots
}
