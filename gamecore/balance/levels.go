package balance

import (
	"slices"

	"deadair/gamecore"
	"deadair/maps"
)

// Levels says who plays each side when an episode is measured. The scripted level stands in for
// a person on the first side. The others are played as they would be against that person.
func Levels(rules gamecore.Ruleset, e *maps.Episode) []gamecore.Level {
	sides := rules.Sides()
	levels := slices.Repeat([]gamecore.Level{gamecore.Scripted}, len(sides))
	for i, side := range sides {
		if i > 0 && !side.Automatic {
			levels[i] = gamecore.Opponent(e, side)
		}
	}
	return levels
}

// PlaysOwnHorde reports whether the horde is the cast that the episode gives it, so that its budget could even the odds.
func PlaysOwnHorde(rules gamecore.Ruleset, e *maps.Episode) bool {
	return gamecore.HiresHorde(rules) && !slices.Contains(Levels(rules, e), gamecore.Book)
}
