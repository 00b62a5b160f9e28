package balance_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/ai"
	"deadair/gamecore/balance"
	"deadair/gamecore/rulesets"
	"deadair/internal/slowtest"
	"deadair/maps"
)

func rules() gamecore.Ruleset { return rulesets.All()[0] }

// brawl is a fight to the finish against some zombies.
func brawl(t *testing.T, zombies int) *maps.Episode {
	file, err := maps.Parse("brawl", fmt.Appendf(nil, `
format = 1
rules = "zombietv"
table = { width = 24, depth = 12 }
end.turns = 6
zone = [{ id = "start", near = ["west"], within = 2 }, { id = "horde", points = [[6, 0], [10, 0], [10, 12], [6, 12]] }]
side = [
  { id = "survivors", deploy.zones = ["start"], model = [{ profile = "survivor", count = 4 }] },
  { id = "zombies", deploy.zones = ["horde"], model = [{ profile = "zombie", count = %d }] },
]
score = [{ side = "survivors", for = "lasted", every = 6, points = 9 }, { side = "zombies", for = "eliminated", points = 1 }]
`, zombies))
	if err != nil {
		t.Fatal(err)
	}
	return file.Episode
}

func TestWeighingInPartsGivesTheWholeBatch(t *testing.T) {
	e, reports := brawl(t, 6), 0
	odds, err := balance.Meter{Rules: rules(), Games: 25, Jobs: 2}.Measure(t.Context(), e, func(balance.Odds) { reports++ })
	setup := gamecore.Setup{Episode: e, Seats: gamecore.Seats(gamecore.Scripted, gamecore.Scripted)}
	want, err2 := ai.Simulate(t.Context(), ai.Batch{Rules: rules(), Setup: setup, Games: 25, Falls: true})
	if err := errors.Join(err, err2); err != nil {
		t.Fatal(err)
	}
	if reports != 3 || !slices.Equal(odds.Wins, want.Wins) || !slices.EqualFunc(odds.Falls.Counts, want.Falls.Counts, slices.Equal) {
		t.Errorf("%d reports came to %v, want %v", reports, odds.Wins, want.Wins)
	}
}

func TestEvenMovesTheBudgetAgainstTheFavourite(t *testing.T) {
	slowtest.Skip(t)
	scales := balance.Meter{Rules: rules(), Games: 80, Jobs: 1}
	for zombies, favourite := range map[int]gamecore.Side{2: 0, 18: 1} {
		e := brawl(t, zombies)
		before, _ := scales.Measure(t.Context(), e, func(balance.Odds) {})
		if side, ok := before.Favourite(); !ok || side != favourite {
			t.Fatalf("against %d the wins are %v", zombies, before.Wins)
		}
		advice, err := scales.Even(t.Context(), e, before, func(balance.Budget) {})
		if err != nil || advice.Budget.Amount > advice.Was.Amount != (favourite == 0) || slices.Min(advice.Odds.Wins) < advice.Odds.Games/4 {
			t.Errorf("against %d the advice is %+v, %v", zombies, advice, err)
		}
		if !advice.Budget.Apply(rules(), e) || int(rules().Casting().Review(e, 1).Total) != advice.Budget.Amount {
			t.Errorf("%v left the zombies %+v", advice.Budget, e.Sides[1])
		}
	}
}

func TestEvenOwnsUpWhenNoBudgetHelps(t *testing.T) {
	e, scales := brawl(t, 2), balance.Meter{Rules: rules(), Games: 12, Jobs: 1}
	e.Scores = []maps.Score{{Side: "survivors", For: maps.Lasted, Every: 1, Points: 1}}
	odds, _ := scales.Measure(t.Context(), e, func(balance.Odds) {})
	advice, err := scales.Even(t.Context(), e, odds, func(balance.Budget) {})
	if _, uneven := advice.Odds.Favourite(); err != nil || !uneven || advice.Budget.Amount != 40 {
		t.Errorf("the advice is %+v, %v", advice, err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	if _, err := scales.Even(ctx, e, odds, func(balance.Budget) { cancel() }); !errors.Is(err, context.Canceled) {
		t.Errorf("a cancelled search gave %v", err)
	}
}

func TestTheMeterCountsTheStoryAgainstTheNamedOpponent(t *testing.T) {
	e := brawl(t, 2)
	e.Solo.Opponent = string(gamecore.Random)
	e.Triggers = []maps.Trigger{{ID: "start"}, {ID: "late", When: []maps.Condition{{Kind: maps.IfTurn, Number: 7}}}}
	e.Objectives = []maps.Objective{{ID: "kill", Side: "survivors", When: []maps.Condition{{Kind: maps.IfLost, Who: "zombies", Number: 1}}}}
	odds, err := balance.Meter{Rules: rules(), Games: 12, Jobs: 2}.Measure(t.Context(), e, func(balance.Odds) {})
	setup := gamecore.Setup{Episode: e, Seats: gamecore.Seats(gamecore.Scripted, gamecore.Random)}
	want, err2 := ai.Simulate(t.Context(), ai.Batch{Rules: rules(), Setup: setup, Games: 12})
	if err := errors.Join(err, err2); err != nil {
		t.Fatal(err)
	}
	if !slices.Equal(odds.Triggers, []ai.Beat{{Games: 12, Turns: 12}, {}}) || !slices.Equal(odds.Objectives, want.Objectives) || odds.Objectives[0].Games == 0 {
		t.Errorf("the triggers came to %v and the objectives to %v, want %v", odds.Triggers, odds.Objectives, want.Objectives)
	}
}

func TestTheSoloRulesHordeHasNoBudgetToChange(t *testing.T) {
	e := brawl(t, 2)
	own := balance.PlaysOwnHorde(rules(), e)
	e.Solo.Opponent = string(gamecore.Book)
	if !own || balance.PlaysOwnHorde(rules(), e) {
		t.Errorf("the author's horde plays by default: %v; and not by the book: %v", own, !balance.PlaysOwnHorde(rules(), e))
	}
}

func TestASmallerBudgetSparesAModelThatTheStoryNames(t *testing.T) {
	e := brawl(t, 8)
	e.Sides[1].Models = append(e.Sides[1].Models, maps.Member{ID: "boss", Profile: "tank", Count: 1})
	e.Objectives = []maps.Objective{{ID: "kill", Side: "survivors", When: []maps.Condition{{Kind: maps.IfLost, Who: "boss", Number: 1}}}}
	playable := balance.Budget{Side: 1, Amount: 40}.Apply(rules(), e)
	if cast := e.Sides[1].Models; !playable || len(cast) != 2 || cast[0].Count != 4 || cast[1].ID != "boss" {
		t.Errorf("the cast is %+v; playable: %v", cast, playable)
	}
}
