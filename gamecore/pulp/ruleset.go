package pulp

import (
	"deadair/gamecore"
	"deadair/gamecore/internal/scenario"
	"deadair/gamecore/internal/skirmish"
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

const (
	defenceHabit gamecore.HabitID = "defence"
	blockHabit   gamecore.HabitID = "blocks"
	skillHabit   gamecore.HabitID = "challenge-skill"
	slipHabit    gamecore.HabitID = "slip-away"
	luckHabit    gamecore.HabitID = "lucky-break"
)

var style = scenario.UsualStyle(maps.PlotPoint)

// Rules returns the ruleset.
func Rules() gamecore.Campaign {
	rules := skirmish.Define(skirmish.Definition[book]{
		ID: rulesID, Revision: 2, Sides: allSides,
		Habits: []gamecore.Habit{
			{ID: defenceHabit, Label: "Defend with the best skill", Default: gamecore.Ask},
			{ID: blockHabit, Label: "Block all that can be blocked", Refusable: true, Default: gamecore.Ask},
			{ID: skillHabit, Label: "Meet a challenge with the best skill", Default: gamecore.Offered, Usual: gamecore.Always},
			{ID: slipHabit, Label: "Slip away after a dodge", Refusable: true, Default: gamecore.Ask},
			{ID: luckHabit, Label: "Play Lucky Break", Refusable: true, Default: gamecore.Ask, Usual: gamecore.Never},
		},
		Library:    library,
		Vocabulary: vocabulary, Components: components, Reference: (*book).reference, Casting: (*book).casting, Check: check, Start: start,
	})
	return campaign{skirmish.LineUp{Ruleset: rules}, standardBook()}
}
