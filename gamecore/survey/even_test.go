package survey_test

import (
	"context"
	"errors"
	"slices"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/ai"
	"deadair/gamecore/survey"
	"deadair/maps"
)

// brawl is a fight to the finish against some zombies.
func brawl(t *testing.T, zombies int) *maps.Episode {
	return yardWith(t, func(e *maps.Episode) {
		e.Exits, e.Sides[1].Models[0].Count = nil, zombies
		e.Scores = []maps.Score{{Side: "survivors", For: maps.Lasted, Every: 6, Points: 9}, e.Scores[1]}
		e.End.Turns = 6
	})
}

func TestWeighingInPartsGivesTheWholeBatch(t *testing.T) {
	e, reports := brawl(t, 6), 0
	odds, err := survey.Scales{Rules: rules(), Games: 25, Jobs: 2}.Weigh(t.Context(), e, func(survey.Odds) { reports++ })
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
	scales := survey.Scales{Rules: rules(), Games: 80, Jobs: 1}
	for zombies, favourite := range map[int]gamecore.Side{2: 0, 18: 1} {
		e := brawl(t, zombies)
		before, _ := scales.Weigh(t.Context(), e, func(survey.Odds) {})
		if side, ok := before.Favourite(); !ok || side != favourite {
			t.Fatalf("against %d the wins are %v", zombies, before.Wins)
		}
		advice, err := scales.Even(t.Context(), e, before, func(survey.Budget) {})
		if err != nil || advice.Budget.Amount > advice.Was.Amount != (favourite == 0) || slices.Min(advice.Odds.Wins) < advice.Odds.Games/4 {
			t.Errorf("against %d the advice is %+v, %v", zombies, advice, err)
		}
		if !advice.Budget.Apply(rules(), e) || int(rules().Casting().Review(e, 1).Total) != advice.Budget.Amount {
			t.Errorf("%v left the zombies %+v", advice.Budget, e.Sides[1])
		}
	}
}

func TestEvenOwnsUpWhenNoBudgetHelps(t *testing.T) {
	e, scales := brawl(t, 2), survey.Scales{Rules: rules(), Games: 12, Jobs: 1}
	e.Scores = []maps.Score{{Side: "survivors", For: maps.Lasted, Every: 1, Points: 1}}
	odds, _ := scales.Weigh(t.Context(), e, func(survey.Odds) {})
	advice, err := scales.Even(t.Context(), e, odds, func(survey.Budget) {})
	if _, uneven := advice.Odds.Favourite(); err != nil || !uneven || advice.Budget.Amount != 40 {
		t.Errorf("the advice is %+v, %v", advice, err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	if _, err := scales.Even(ctx, e, odds, func(survey.Budget) { cancel() }); !errors.Is(err, context.Canceled) {
		t.Errorf("a cancelled search gave %v", err)
	}
}
