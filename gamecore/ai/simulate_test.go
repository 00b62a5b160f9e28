package ai_test

import (
	"context"
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"deadair/gamecore"
	"deadair/gamecore/ai"
	"deadair/gamecore/rulesets"
	"deadair/internal/slowtest"
	"deadair/maps"
)

// batchOf is a few short games of an episode between each side's first script.
func batchOf(t *testing.T, episode *maps.Episode) ai.Batch {
	t.Helper()
	rules, err := rulesets.All().For(episode)
	if err != nil {
		t.Fatal(err)
	}
	var levels []gamecore.Level
	for _, side := range rules.Sides() {
		levels = append(levels, side.Levels[0])
	}
	episode.End.Turns = min(episode.End.Turns, 6)
	return ai.Batch{Rules: rules, Setup: gamecore.Setup{Episode: episode, Seats: gamecore.Seats(levels...), Seed: 1}, Games: 4, Jobs: 1}
}

func simulate(t *testing.T, b ai.Batch) ai.Tally {
	t.Helper()
	tally, err := ai.Simulate(t.Context(), b)
	if err != nil {
		t.Fatal(err)
	}
	return tally
}

func TestABatchGivesOneTallyForOneJobOrTwo(t *testing.T) {
	slowtest.Skip(t)
	for _, entry := range maps.Builtin() {
		t.Run(string(entry.ID), func(t *testing.T) {
			b := batchOf(t, entry.Episode)
			b.Falls = true
			one := simulate(t, b)
			decided := one.Draws
			for _, wins := range one.Wins {
				decided += wins
			}
			if one.Games != b.Games || decided != b.Games || one.Unfinished != 0 {
				t.Errorf("the tally is %+v", one)
			}
			b.Jobs = 2
			if two := simulate(t, b); !reflect.DeepEqual(one, two) {
				t.Errorf("one job gives %+v, and two %+v", one, two)
			}
			b.Setup.Seed++
			if simulate(t, b).Digest == one.Digest {
				t.Error("other seeds give the same digest")
			}
		})
	}
}

func TestRecordedGamesHaveTheirOwnSeedsAndWholeHistories(t *testing.T) {
	b := batchOf(t, maps.Builtin()[0].Episode)
	quiet := simulate(t, b)
	seeds := make([]gamecore.Seed, b.Games)
	b.Jobs, b.Record = 2, func(number int, g *gamecore.Game) error {
		seeds[number] = g.Setup().Seed
		data, err := g.Save()
		if err == nil {
			_, err = gamecore.Load(rulesets.All(), data)
		}
		return err
	}
	if simulate(t, b).Digest != quiet.Digest || !slices.Equal(seeds, []gamecore.Seed{1, 2, 3, 4}) {
		t.Errorf("recording changed the games, whose seeds were %v", seeds)
	}
}

func TestABatchStopsAtAnErrorAndNamesTheSeed(t *testing.T) {
	b, full := batchOf(t, maps.Builtin()[0].Episode), errors.New("the disk is full")
	b.Record = func(int, *gamecore.Game) error { return full }
	if _, err := ai.Simulate(t.Context(), b); !errors.Is(err, full) || !strings.Contains(err.Error(), "seed 1") {
		t.Errorf("the error is %v", err)
	}
}

func TestACancelledBatchReturnsTheGamesSoFar(t *testing.T) {
	b := batchOf(t, maps.Builtin()[0].Episode)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	b.Games, b.Record = 100, func(int, *gamecore.Game) error { cancel(); return nil }
	if tally, err := ai.Simulate(ctx, b); !errors.Is(err, context.Canceled) || tally.Games < 1 || tally.Games > 2 {
		t.Errorf("%d games were played: %v", tally.Games, err)
	}
}

func TestGamesCutShortAreNeitherCountedNorRecorded(t *testing.T) {
	b := batchOf(t, maps.Builtin()[0].Episode)
	b.Setup.Seats, b.Planner, b.Jobs = gamecore.Seats(gamecore.Planner, gamecore.Planner), ai.Planner{Think: endless}, 2
	b.Record = func(int, *gamecore.Game) error { t.Error("a game was recorded"); return nil }
	ctx, cancel := context.WithTimeout(t.Context(), 100*time.Millisecond)
	defer cancel()
	if tally, err := ai.Simulate(ctx, b); !errors.Is(err, context.DeadlineExceeded) || tally.Games != 0 {
		t.Errorf("%d games were counted: %v", tally.Games, err)
	}
}
