package mordheim

import (
	"deadair/gamecore"
	"deadair/gamecore/internal/scenario"
	"deadair/gamecore/internal/skirmish"
	"deadair/maps"
)

const rulesID maps.RulesID = "mordheim"

const (
	living gamecore.Side = iota
	undead
)

const (
	interceptHabit gamecore.HabitID = "intercept"
	targetHabit    gamecore.HabitID = "target"

	routTests maps.Special = "rout-tests"
	// lastNight is the turn on which the sun always rises.
	lastNight = 9
)

// weight is how much more work a future is than under other rules, once the horde has grown.
const weight = 2

var (
	levels = []gamecore.Level{gamecore.Scripted, gamecore.Planner}
	sides  = []gamecore.SideInfo{
		living: {ID: "survivors", Name: "Travellers", Weight: weight, Levels: levels},
		undead: {ID: "zombies", Name: "Zombies", Weight: weight, Undead: true, Uncast: true, Levels: levels},
	}
	style = scenario.UsualStyle(maps.Carried)
)

// Rules returns the ruleset.
func Rules() gamecore.Campaign {
	rules := skirmish.Define(skirmish.Definition[book]{
		ID: rulesID, Revision: 2, Sides: sides,
		Habits: []gamecore.Habit{
			{ID: interceptHabit, Label: "Intercept a charge", Refusable: true, Default: gamecore.Offered, Usual: gamecore.Never},
			{ID: targetHabit, Label: "Strike the nearest opponent", Default: gamecore.Offered, Usual: gamecore.Always},
		},
		Library:    library,
		Vocabulary: vocabulary, Components: components, Reference: (*book).reference, Casting: (*book).casting, Start: start,
	})
	return campaign{skirmish.LineUp{Ruleset: rules}, standardBook()}
}

// vocabulary's usual party is the Road Wardens.
func vocabulary() gamecore.Vocabulary {
	hire := func(id maps.ProfileID, gear ...maps.WeaponID) maps.Member {
		return maps.Member{Profile: id, Count: 1, Weapons: gear}
	}
	wardens := []maps.Member{
		hire("captain", "sword", "axe", "light-armour", "crossbow"), hire("champion", "two-handed-weapon", "helmet"),
		hire("champion", "sword", "club", "crossbow"), hire("youngblood", "club", "bow"), hire("youngblood"),
	}
	return gamecore.Vocabulary{
		Name: "Mordheim", ItemKind: style.ItemKind, Variants: true, StartingGround: true, Smashing: true, OwnExits: true,
		Verdict:  "The party wins if it lasts until daybreak or any of it escapes, and otherwise the dead do.",
		Specials: []gamecore.Word[maps.Special]{{ID: routTests, Name: "Rout tests", Help: "With a quarter of the party out of action, its leader must keep it from giving up."}},
		Usual: gamecore.Usual{Turns: lastNight, Extra: "youngblood", Ratings: []maps.Ratings{0, 1, 1, 2, 2, 3}, Sides: []maps.Side{
			{ID: sides[living].ID, Goal: "Last until daybreak, or escape over the north edge.", Budget: 300, Models: wardens},
			{ID: sides[undead].ID, Goal: "Put every traveller out of action before dawn."},
		}},
	}
}

func components(*book, *maps.Episode) gamecore.Components {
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
