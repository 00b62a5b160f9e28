package gamecore

import (
	"slices"

	"deadair/maps"
)

// ComputerLevels lists the levels at which the computer can play the side.
func (s SideInfo) ComputerLevels() []Level {
	if slices.Contains(s.Levels, Random) {
		return s.Levels
	}
	return append(slices.Clone(s.Levels), Random)
}

// Opponent returns the level at which the computer plays a side of an episode, until a player
// chooses another: the one that the author names, if it can play that side, and else the side's
// first. That is not [Book] for a side with a cast, as the solo rules would replace the cast.
func Opponent(e *maps.Episode, side SideInfo) Level {
	levels := side.ComputerLevels()
	if named := Level(e.Solo.Opponent); !side.Automatic && slices.Contains(levels, named) {
		return named
	}
	return levels[slices.IndexFunc(levels, func(level Level) bool { return level != Book || side.Uncast })]
}

// Opponents lists the levels that an episode can name as its opponent: those that can play a side
// which the rules do not move.
func Opponents(sides []SideInfo) (levels []Level) {
	for _, level := range []Level{Book, Scripted, Planner, Random} {
		if slices.ContainsFunc(sides, func(s SideInfo) bool { return !s.Automatic && slices.Contains(s.ComputerLevels(), level) }) {
			levels = append(levels, level)
		}
	}
	return levels
}
