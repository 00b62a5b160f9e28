package sbg

import (
	"deadair/gamecore"
	"deadair/gamecore/internal/scenario"
	"deadair/gamecore/internal/skirmish"
	"deadair/maps"
	"deadair/physics"
)

const rulesID maps.RulesID = "sbg"

const (
	living, dead gamecore.Side = 0, 1

	usualTurns  = 20
	usualBudget = 350
	// leastTable has room for three pits, well away from the company.
	leastTable = 36 * physics.Inch
)

// These are how much more work a side's future is than under other rules.
const livingWeight, deadWeight = 3, 4

var (
	levels = []gamecore.Level{gamecore.Scripted, gamecore.Planner}
	sides  = []gamecore.SideInfo{
		living: {ID: "survivors", Name: "Company", Weight: livingWeight, Levels: levels},
		dead:   {ID: "zombies", Name: "Zombies", Weight: deadWeight, Levels: levels, Undead: true, Uncast: true, Secretive: true},
	}
	style = scenario.UsualStyle(maps.Carried)
)

const (
	mightHabit   gamecore.HabitID = "might"
	willHabit    gamecore.HabitID = "will"
	fateHabit    gamecore.HabitID = "fate"
	leadHabit    gamecore.HabitID = "heroic-move"
	huntHabit    gamecore.HabitID = "hunt"
	pairingHabit gamecore.HabitID = "pairing"
	stanceHabit  gamecore.HabitID = "stances"
	orderHabit   gamecore.HabitID = "fight-order"
	targetHabit  gamecore.HabitID = "target"
)

// Rules returns the ruleset.
func Rules() gamecore.Campaign {
	rules := skirmish.Define(skirmish.Definition[book]{
		ID: rulesID, Revision: 2, Sides: sides,
		Habits: []gamecore.Habit{
			{ID: mightHabit, Label: "Spend Might to turn a roll", Refusable: true, Default: gamecore.Offered, Usual: gamecore.Never},
			{ID: willHabit, Label: "Spend Will to pass a Courage test", Refusable: true, Default: gamecore.Ask, Usual: gamecore.Never},
			{ID: fateHabit, Label: "Spend Fate against a wound", Refusable: true, Default: gamecore.Ask, Usual: gamecore.Never},
			{ID: leadHabit, Label: "Call a Heroic Move", Refusable: true, Default: gamecore.Offered, Usual: gamecore.Never},
			{ID: huntHabit, Label: "Let the zombies choose whom to charge", Default: gamecore.Ask},
			{ID: pairingHabit, Label: "Keep the fights as they are paired", Default: gamecore.Offered, Usual: gamecore.Always},
			{ID: stanceHabit, Label: "Fight with no shielding, two hands or heroics", Default: gamecore.Ask},
			{ID: orderHabit, Label: "Take the fights in the usual order", Default: gamecore.Offered, Usual: gamecore.Always},
			{ID: targetHabit, Label: "Strike the likeliest of several losers", Default: gamecore.Offered, Usual: gamecore.Always},
		},
		Library:    library,
		Vocabulary: vocabulary, Components: components, Reference: (*book).reference, Casting: (*book).casting, Check: check, Start: start,
	})
	return skirmish.LineUp{Ruleset: rules}
}

func check(_ *book, e *maps.Episode) []maps.Problem {
	if min(e.Table.Width, e.Table.Depth) < leastTable {
		return []maps.Problem{{Key: "table", Cause: `these rules need a table of at least 36" each way, to hide the pits in`}}
	}
	return nil
}

func vocabulary() gamecore.Vocabulary {
	company := []maps.Member{
		{Profile: "captain", Count: 2}, {Profile: "priest", Count: 1}, {Profile: "drummer", Count: 1}, {Profile: "musketeer", Count: 4},
		{Profile: "archer", Count: 2}, {Profile: "swordsman", Count: 2}, {Profile: "pikeman", Count: 3}, {Profile: "halberdier", Count: 12},
	}
	return gamecore.Vocabulary{
		ItemKind: style.ItemKind, Name: "Strategy Battle Game", Specials: variants, Variants: true, StartingGround: true, Climbing: true,
		Verdict: "The company wins by closing two plague pits or more, and draws by closing one.",
		Usual: gamecore.Usual{
			Turns: usualTurns, Extra: "swordsman", Ratings: []maps.Ratings{4, 4, 8, 8, 12, 12},
			Sides: []maps.Side{{ID: sides[living].ID, Budget: usualBudget, Models: company}, {ID: sides[dead].ID}},
		},
	}
}

func components(*book, *maps.Episode) gamecore.Components {
	return gamecore.Components{
		Arrivals:       []maps.ProfileID{zombie, plaguePit},
		Chits:          []gamecore.Chit{{Name: "Feeding", Copies: 12, Sign: gamecore.Feeding}},
		Stencils:       []gamecore.Stencil{{Name: "Plague pit", Help: "Set it down when a pit wakes.", Radius: pitRadius}},
		QuickReference: []gamecore.RuleID{"turns", "charges", "jumping", "shooting", "duels", "wounds", "courage", "might", "devour", "dead-sight", "wandering", "noise", "pits"},
		Briefing: gamecore.Briefing{
			Prologue: `With no zones, the company deploys within 6" of the south edge. The zombie player notes the places of three pits in secret, and sets out 2D6 + 3 zombies.`,
			Endings:  []string{"Every pit is closed: the living win.", "The company is down to a quarter of its number: the dead win."},
			Victory:  [][]string{{"Pits closed", "Result"}, {"2 or 3", "the living win"}, {"1", "a draw"}, {"0", "the dead win"}},
		},
	}
}
