package rulesets

import (
	"deadair/gamecore/zombietv"
	"deadair/maps"
	"deadair/maps/generate"
)

// Generate returns a random episode for 7ombieTV, or nil if there is no such theme.
func Generate(theme generate.Theme, seed generate.Seed) *maps.Episode {
	return generate.Episode(zombietv.GeneratedCasting(), theme, seed)
}

// Location returns a random table and casts for 7ombieTV, or nil if there is no such theme.
func Location(theme generate.Theme, seed generate.Seed) *generate.Location {
	return generate.NewLocation(zombietv.GeneratedCasting(), theme, seed)
}
