package innswich

import (
	"fmt"

	"deadair/gamecore"
	"deadair/gamecore/internal/scenario"
	"deadair/gamecore/internal/skirmish"
	"deadair/maps"
)

const rulesID maps.RulesID = "innswich"

const (
	// soldiers is how many there always are, and lastRound the usual limit of play.
	soldiers, lastRound = 4, 30
	// Every episode has the first two sides.
	firstSoldiers, firstZombies gamecore.Side = 0, 1
)

func party(id maps.SideID, name string, hue int) gamecore.SideInfo {
	return gamecore.SideInfo{ID: id, Name: name, Hue: hue, Levels: []gamecore.Level{gamecore.Scripted, gamecore.Planner}}
}

func horde(id maps.SideID, name string, hue int) gamecore.SideInfo {
	info := party(id, name, hue)
	info.Undead, info.Uncast = true, true
	return info
}

var allSides = []gamecore.SideInfo{
	party("survivors", "Deserters", 0), horde("zombies", "Zombies", 0),
	party("runaways", "Runaways", 1), party("stragglers", "Stragglers", 2), party("turncoats", "Turncoats", 3), horde("drowned", "Drowned", 1),
}

const (
	initiativeHabit gamecore.HabitID = "initiative"
	chargeHabit     gamecore.HabitID = "charges"
	fighterHabit    gamecore.HabitID = "fighter"
	pileInHabit     gamecore.HabitID = "pile-in"
	closeUpHabit    gamecore.HabitID = "pile-in-reach"
	targetHabit     gamecore.HabitID = "target"
)

var style = scenario.UsualStyle(maps.Token)

// Rules returns the ruleset.
func Rules() gamecore.Campaign {
	rules := skirmish.Define(skirmish.Definition[book]{
		ID: rulesID, Revision: 3, Sides: allSides,
		Habits: []gamecore.Habit{
			{ID: initiativeHabit, Label: "Go first on winning the initiative", Refusable: true, Default: gamecore.Ask},
			{ID: chargeHabit, Label: "Let the soldiers' charge phase go by", Default: gamecore.Ask},
			{ID: fighterHabit, Label: "Fight with the nearest model first", Default: gamecore.Offered, Usual: gamecore.Always},
			{ID: pileInHabit, Label: "Pile in with a soldier who is out of reach", Refusable: true, Default: gamecore.Offered, Usual: gamecore.Always},
			{ID: closeUpHabit, Label: "Pile in with a soldier who can strike already", Refusable: true, Default: gamecore.Offered, Usual: gamecore.Never},
			{ID: targetHabit, Label: "Strike the nearest enemy", Default: gamecore.Offered, Usual: gamecore.Always},
		},
		Library:    library,
		Vocabulary: vocabulary, Components: components, Reference: (*book).reference, Casting: (*book).casting, Check: check, Start: start,
	})
	return skirmish.LineUp{Ruleset: rules}
}

func check(_ *book, e *maps.Episode) []maps.Problem {
	tokens := 0
	for i, item := range e.Items {
		if item.KindUnder(maps.Token) == maps.Token {
			tokens++
		}
		if tokens > len(usualFinds) {
			return []maps.Problem{{Key: fmt.Sprintf("item[%d]", i), Cause: fmt.Sprintf("there are only %d things to find, so no more tokens than that", len(usualFinds))}}
		}
	}
	return nil
}

func vocabulary() gamecore.Vocabulary {
	v := gamecore.Vocabulary{
		Name: "Innswich", ItemKind: style.ItemKind, Specials: variants, Variants: true, StartingGround: true, Dealt: true, OwnExits: true,
		Verdict: "The side of the first soldier to escape wins, and the dead win if nobody does.",
		Usual:   gamecore.Usual{Turns: lastRound, Extra: "deserter", Ratings: []maps.Ratings{0, 0, 1, 1, 1, 2}},
	}
	for i, info := range allSides {
		side := maps.Side{ID: info.ID, Goal: "Be the first to find a road out of the village."}
		if info.Undead {
			side.Goal = "Let nobody out of the village alive."
		}
		switch {
		case i == int(firstSoldiers):
			side.Models = enlist(soldiers, 0)
			fallthrough
		case i == int(firstZombies):
			v.Usual.Sides = append(v.Usual.Sides, side)
		case info.Undead:
			v.SpareDead = append(v.SpareDead, side)
		default:
			v.Spare = append(v.Spare, side)
		}
	}
	return v
}

func components(*book, *maps.Episode) gamecore.Components {
	return gamecore.Components{
		Arrivals: []maps.ProfileID{zombie, beast},
		QuickReference: []gamecore.RuleID{
			"rounds", "movement", "dash", "breaking-free", "attacks", "combat", "adrenaline-rush", "stumble", "zombie-charges", "reinforcements", "tokens", "escape",
		},
		Briefing: gamecore.Briefing{
			Prologue: `Unless the episode has them, the sides take turns to place eight tokens: two in each quarter, 4" from every road and edge. With no zones, the soldiers start within 4" of the centre, and four zombies in each corner.`,
			Items:    "A soldier who touches a token removes it, and rolls on the table of finds.",
			Endings:  []string{"No soldier is left on the table. The zombies win if nobody escaped."},
			Victory:  [][]string{{"Points", "For"}, {"8", "first place, which wins"}, {"4", "second place"}, {"2", "third place"}, {"1", "fourth place"}},
		},
	}
}
