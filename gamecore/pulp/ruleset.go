package pulp

import (
	"slices"

	"deadair/gamecore"
	"deadair/maps"
)

const rulesID maps.RulesID = "pulp"

// The first league is side 0, and any others follow the zombies. Strangers whom
// no player controls are on the zombies' side.
const (
	firstLeague gamecore.Side = iota
	zombies
)

func league(id maps.SideID, name string, hue int) gamecore.SideInfo {
	return gamecore.SideInfo{ID: id, Name: name, Hue: hue, Levels: []gamecore.Level{gamecore.Scripted, gamecore.Planner}}
}

var allSides = []gamecore.SideInfo{
	league("survivors", "Survivors", 0),
	{ID: "zombies", Name: "Zombies", Undead: true, Uncast: true, Automatic: true, Levels: []gamecore.Level{gamecore.Book}},
	league("rivals", "Rivals", 1), league("raiders", "Raiders", 2), league("strays", "Strays", 3),
}

// Rules is the ruleset. Its zero value has all four leagues.
type Rules struct{ absent int }

// ID implements [gamecore.Ruleset].
func (Rules) ID() maps.RulesID { return rulesID }

// Revision implements [gamecore.Ruleset].
func (Rules) Revision() int { return 2 }

// For implements [gamecore.Ruleset].
func (Rules) For(e *maps.Episode) gamecore.Ruleset {
	present := len(allSides)
	for present > int(zombies)+1 && e.Side(allSides[present-1].ID) == nil {
		present--
	}
	return Rules{len(allSides) - present}
}

// Sides implements [gamecore.Ruleset].
func (r Rules) Sides() []gamecore.SideInfo { return slices.Clone(allSides[:len(allSides)-r.absent]) }

const (
	defenceHabit gamecore.HabitID = "defence"
	blockHabit   gamecore.HabitID = "blocks"
	skillHabit   gamecore.HabitID = "challenge-skill"
	slipHabit    gamecore.HabitID = "slip-away"
	luckHabit    gamecore.HabitID = "lucky-break"
)

// Habits implements [gamecore.Ruleset].
func (Rules) Habits() []gamecore.Habit {
	return []gamecore.Habit{
		{ID: defenceHabit, Label: "Defend with the best skill", Default: gamecore.Ask},
		{ID: blockHabit, Label: "Block all that can be blocked", Refusable: true, Default: gamecore.Ask},
		{ID: skillHabit, Label: "Meet a challenge with the best skill", Default: gamecore.Always},
		{ID: slipHabit, Label: "Slip away after a dodge", Refusable: true, Default: gamecore.Ask},
		{ID: luckHabit, Label: "Play Lucky Break", Refusable: true, Default: gamecore.Ask},
	}
}

// Start implements [gamecore.Ruleset].
func (r Rules) Start(setup gamecore.Setup, layout *maps.Layout) (gamecore.Referee, error) {
	g := &game{stagecraft: &stagecraft{episode: setup.Episode, layout: layout, seats: map[gamecore.Side]gamecore.SeatID{}}}
	for i, seat := range slices.Backward(setup.Seats) {
		g.seats[seat.Side] = gamecore.SeatID(i)
	}
	for side := range gamecore.Side(len(r.For(setup.Episode).Sides())) {
		if side != zombies {
			g.leagues = append(g.leagues, side)
		}
	}
	g.surveyTable()
	return g, nil
}
