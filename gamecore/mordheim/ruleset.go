package mordheim

import (
	"deadair/gamecore"
	"deadair/gamecore/internal/rulebook"
	"deadair/maps"
)

const rulesID maps.RulesID = "mordheim"

const (
	living gamecore.Side = iota
	undead
)

var sideIDs = [...]maps.SideID{living: "survivors", undead: "zombies"}

const (
	interceptHabit gamecore.HabitID = "intercept"
	targetHabit    gamecore.HabitID = "target"
	arrivalHabit   gamecore.HabitID = "arrivals"

	routTests maps.Special = "rout-tests"
	// lastNight is the turn on which the sun always rises.
	lastNight = 9
)

// Rules is the ruleset.
type Rules struct{}

// ID implements [gamecore.Ruleset].
func (Rules) ID() maps.RulesID { return rulesID }

// Revision implements [gamecore.Ruleset].
func (Rules) Revision() int { return 2 }

// For implements [gamecore.Ruleset]: every episode has both sides.
func (r Rules) For(*maps.Episode) gamecore.Ruleset { return r }

// Sides implements [gamecore.Ruleset].
func (Rules) Sides() []gamecore.SideInfo {
	levels := []gamecore.Level{gamecore.Scripted, gamecore.Planner}
	return []gamecore.SideInfo{
		{ID: sideIDs[living], Name: "Travellers", Levels: levels},
		{ID: sideIDs[undead], Name: "Zombies", Undead: true, Uncast: true, Levels: levels},
	}
}

// Habits implements [gamecore.Ruleset].
func (Rules) Habits() []gamecore.Habit {
	return []gamecore.Habit{
		{ID: interceptHabit, Label: "Intercept a charge", Refusable: true, Default: gamecore.Ask},
		{ID: targetHabit, Label: "Strike the nearest opponent", Default: gamecore.Always},
		{ID: arrivalHabit, Label: "Leave new zombies where they are put", Default: gamecore.Ask},
	}
}

// Start implements [gamecore.Ruleset].
func (Rules) Start(setup gamecore.Setup, layout *maps.Layout) (gamecore.Referee, error) {
	g := &game{Book: rulebook.Freeze(theBook()), episode: setup.Episode, layout: layout}
	for i := len(setup.Seats) - 1; i >= 0; i-- {
		g.seats[setup.Seats[i].Side] = gamecore.SeatID(i)
	}
	return g, nil
}

// Check implements [gamecore.Ruleset].
func (r Rules) Check(e *maps.Episode) []maps.Problem {
	problems := rulebook.CheckSides(e, r.Sides(), r.Sides(), func(side gamecore.Side) []maps.Problem {
		return rulebook.CheckCast(office{}, e, side, e.Side(sideIDs[side]))
	})
	if len(e.Items) > 0 {
		problems = append(problems, maps.Problem{Key: "item[0]", Cause: "these rules have no use for an [[item]]"})
	}
	return append(problems, rulebook.CheckPlain(e, r.Vocabulary().Specials)...)
}

// Vocabulary implements [gamecore.Ruleset]. Its usual party is the Road Wardens.
func (Rules) Vocabulary() gamecore.Vocabulary {
	hire := func(id maps.ProfileID, gear ...maps.WeaponID) maps.Member {
		return maps.Member{Profile: id, Count: 1, Weapons: gear}
	}
	wardens := []maps.Member{
		hire("captain", "sword", "axe", "light-armour", "crossbow"), hire("champion", "two-handed-weapon", "helmet"),
		hire("champion", "sword", "club", "crossbow"), hire("youngblood", "club", "bow"), hire("youngblood"),
	}
	return gamecore.Vocabulary{
		Name: "Mordheim", OwnScores: true, Leagues: true,
		Variants: true,
		Specials: []gamecore.Word[maps.Special]{{ID: routTests, Name: "Rout tests", Help: "With a quarter of the party out of action, its leader must keep it from giving up."}},
		Usual: gamecore.Usual{Turns: lastNight, Sides: []maps.Side{
			{ID: sideIDs[living], Goal: "Last until daybreak, or escape over the north edge.", Budget: 300, Models: wardens},
			{ID: sideIDs[undead], Goal: "Put every traveller out of action before dawn."},
		}},
	}
}

// Components implements [gamecore.Ruleset].
func (Rules) Components(*maps.Episode) gamecore.Components {
	return gamecore.Components{
		Chits: []gamecore.Chit{
			{Name: "Stunned", Copies: 6, Sign: gamecore.Stunned}, {Name: "Fleeing", Copies: 4, Sign: gamecore.Fleeing}, {Name: "Feeding", Copies: 10, Sign: gamecore.Feeding},
		},
		Arrivals:       []maps.ProfileID{zombieProfile},
		QuickReference: []gamecore.RuleID{"turn", "movement", "charges", "shooting", "combat", "wounds", "injuries", "fear", "restless-dead", "daybreak"},
		Briefing: gamecore.Briefing{
			Prologue: `With no zones, the party starts in an 8" square at the middle of the south edge, and the zombies in the northern seven twelfths of the table.`,
			Night:    "The living see only 6 inches more than their Initiative.",
			Endings:  []string{"The sun rises.", "No traveller is left on the table. The party wins if anyone escaped over the north edge."},
			Victory:  [][]string{{"Experience", "For"}, {"1", "leading the winners"}, {"1", "surviving"}, {"1", "each zombie put out of action"}},
		},
	}
}
