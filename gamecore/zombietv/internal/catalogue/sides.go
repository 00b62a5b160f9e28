package catalogue

import (
	"deadair/gamecore"
	"deadair/maps"
)

// RulesID names the ruleset, and its folder of data.
const RulesID maps.RulesID = "zombietv"

// The sides.
const (
	Survivors gamecore.Side = iota
	Zombies
)

// SideIDs is what an episode calls each side.
var SideIDs = [...]maps.SideID{Survivors: "survivors", Zombies: "zombies"}

// SideOf returns the side that an episode calls by an id.
func SideOf(id maps.SideID) gamecore.Side {
	if id == SideIDs[Zombies] {
		return Zombies
	}
	return Survivors
}
