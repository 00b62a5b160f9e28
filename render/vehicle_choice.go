package render

import (
	"slices"
	"strings"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/physics"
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
	"van": wheeled, "sedan": wheeled, "boat": afloat, "helicopter": airborne,
}

// getawayVehicle returns what those who escaped left in, or nil if they walked. One that
// is a piece of the table is cleared from the board.
func (a *Animator) getawayVehicle(exits []maps.Exit, escaped []*gamecore.Model) *vehicle {
	for _, exit := range exits {
		zone := a.layout.Zone(exit.Zone)
		used := slices.IndexFunc(escaped, func(m *gamecore.Model) bool { return zone != nil && zone.Holds(m.Base) })
		if used < 0 {
			continue
		}
		if piece := a.vehicleAt(zone, escaped[used].Base); piece != 0 {
			a.Board.Cleared = append(a.Board.Cleared, piece)
			return newVehicle(*a.layout.Piece(piece), a.layout.Without(a.Board.Cleared))
		}
		lastWord := exit.Name[strings.LastIndex(exit.Name, " ")+1:]
		if style := maps.Style(strings.ToLower(lastWord)); crafts[style] != 0 {
			return newVehicle(propAt(zone.Centre(), style), a.layout.Without(a.Board.Cleared))
		}
	}
	return nil
}

// vehicleAt returns the nearest vehicle to a base that is close by, or that an exit's zone lies round, or 0.
func (a *Animator) vehicleAt(zone *maps.Region, base physics.Base) (found physics.PieceID) {
	const closeBy = 4 * physics.Inch
	table := a.layout.Table
	for i, piece := range a.layout.Without(a.Board.Cleared).Pieces {
		id := physics.PieceID(i + 1)
		if piece.Kind != physics.Prop || crafts[piece.Style] == 0 {
			continue
		}
		gap := table.GapTo(base, id)
		if (gap <= closeBy || slices.Contains(zone.Pieces(), id)) && (found == 0 || gap < table.GapTo(base, found)) {
			found = id
		}
	}
	return found
}

// propAt returns a vehicle for an exit that is named after one, but has none on the table.
func propAt(middle physics.Point, style maps.Style) maps.Terrain {
	half := Vec{2, 0.9}
	if crafts[style] == airborne {
		half = Vec{3, 1.1}
	}
	box := physics.Box{Lo: middle.Sub(half.point()), Hi: middle.Add(half.point())}
	return maps.NewTerrain(physics.Prop, style, box.Corners()...)
}
