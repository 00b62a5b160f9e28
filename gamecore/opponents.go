package gamecore

import (
	"slices"

	"deadair/maps"
)

// ComputerLevels lists the levels that a player is offered for the side, the easiest first and the printed rules last.
func (s SideInfo) ComputerLevels() []Level {
	return slices.DeleteFunc([]Level{Random, Scripted, Planner, Book}, func(level Level) bool { return level != Random && !slices.Contains(s.Levels, level) })
}

// Takes reports whether the computer can play the side at a level. [Idle] and [Beeline] are for measuring, and set-up does not offer them.
func (s SideInfo) Takes(level Level) bool {
	return level == Idle || level == Beeline || slices.Contains(s.ComputerLevels(), level)
}

// Opponent returns the level at which the computer plays a side of an episode, until a player
// chooses another: the one that the author names, if it can play that side, and else the side's
// first. That is not [Book] for a side with a cast, as the solo rules would replace the cast.
func Opponent(e *maps.Episode, side SideInfo) Level {
	if named := Level(e.Solo.Opponent); !side.Automatic && slices.Contains(side.ComputerLevels(), named) {
		return named
	}
	return side.Levels[slices.IndexFunc(side.Levels, func(level Level) bool { return level != Book || side.Uncast })]
}

// Opponents lists the levels that an episode can name as its opponent: those that can play a side
// which the rules do not move.
func Opponents(sides []SideInfo) (levels []Level) {
	for _, level := range []Level{Random, Scripted, Planner, Book} {
		if slices.ContainsFunc(sides, func(s SideInfo) bool { return !s.Automatic && slices.Contains(s.ComputerLevels(), level) }) {
			levels = append(levels, level)
		}
	}
	return levels
}
