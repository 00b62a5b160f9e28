package quick

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/ai"
	"deadair/gamecore/rulesets"
	"deadair/internal/slowtest"
	"deadair/maps"
	"deadair/maps/generate"
)

// pairings is the number of seeds that give each task in each kind of place.
func pairings() Seed { return Seed(len(tasks) * len(generate.LocationThemes())) }

func TestEveryTaskInEveryPlaceIsSoundAndSurvivesItsFile(t *testing.T) {
	slowtest.Skip(t)
	all := sha256.New()
	for seed := range pairings() {
		e, _, err := draw(seed, 0)
		if err != nil {
			t.Errorf("seed %d: %v", seed, err)
			continue
		}
		data, _ := e.Encode()
		file, err := maps.Parse("quick", data)
		if err != nil || !reflect.DeepEqual(file.Episode, e) {
			t.Errorf("seed %d is changed by its file, or gives %v", seed, err)
		}
		if text := string(data); strings.Contains(text, "{place}") || strings.Contains(text, "the ,") || strings.Contains(text, "the  ") {
			t.Errorf("seed %d lacks a name", seed)
		}
		all.Write(data)
	}
	// Players share seeds, so this changes only on purpose.
	if got, want := fmt.Sprintf("%.8x", all.Sum(nil)), "b14a9d62f8832c8d"; got != want {
		t.Errorf("the tables' digest is %s, want %s", got, want)
	}
}

func TestSeedsThatAreUnlikeHaveDifferentGoalsAndPlaces(t *testing.T) {
	unlike := 0
	for seed := range pairings() {
		if seed.Unlike(0) {
			unlike++
			if seed.task().goal == Seed(0).task().goal || seed.theme() == Seed(0).theme() {
				t.Errorf("seed %d is like seed 0", seed)
			}
		}
	}
	if want := (len(tasks) - 1) * (len(generate.LocationThemes()) - 1); unlike != want {
		t.Errorf("%d seeds are unlike the first, not %d", unlike, want)
	}
}

func TestTheLivingWinByTheirTaskAndOnlyByIt(t *testing.T) {
	slowtest.Skip(t)
	for i := range Seed(len(tasks)) {
		seed := i * Seed(len(tasks)+1)
		e, rules, err := draw(seed, 0)
		if err != nil {
			t.Fatal(err)
		}
		task := slices.IndexFunc(e.Objectives, func(o maps.Objective) bool { return o.Ends })
		for level, games := range map[gamecore.Level]int{gamecore.Scripted: 6, gamecore.Idle: 1} {
			setup := gamecore.Setup{Episode: e, Seats: gamecore.Seats(level, gamecore.Scripted)}
			tally, err := ai.Simulate(t.Context(), ai.Batch{Rules: rules, Setup: setup, Games: games})
			if err != nil || tally.Wins[0] != tally.Objectives[task].Games || tally.Draws > 0 || level == gamecore.Idle && tally.Wins[0] > 0 {
				t.Errorf("in %q, %s did the task %d times, and the sides won %v, with %v", e.Title, level, tally.Objectives[task].Games, tally.Wins, err)
			}
		}
	}
}

func TestASeedGivesOneTableWhoseOddsHoldOnOtherDice(t *testing.T) {
	slowtest.Skip(t)
	const seed, games = 18, 60
	table, err := Make(t.Context(), seed)
	if err != nil || !table.Fair() {
		t.Fatalf("the living won %d of %d, with %v", table.Wins, table.Games, err)
	}
	if again, _ := Make(t.Context(), seed); !reflect.DeepEqual(again, table) {
		t.Error("the seed gave another table")
	}
	rules, _ := rulesets.All().For(table.Episode)
	setup := gamecore.Setup{Episode: table.Episode, Seats: gamecore.Seats(gamecore.Scripted, gamecore.Scripted)}
	tally, err := ai.Simulate(t.Context(), ai.Batch{Rules: rules, Setup: setup, Games: games})
	if err != nil || tally.Wins[0] < games/4 || tally.Wins[0] > games*17/20 {
		t.Errorf("on other dice the sides won %v, with %v", tally.Wins, err)
	}
}

func TestMakingATableCanBeStopped(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	stop()
	if _, err := Make(ctx, 1); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
