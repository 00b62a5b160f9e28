package main

import (
	"context"
	"encoding/json"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"deadair/internal/slowtest"
)

// tally names the fields again, so that renaming one breaks a test.
type tally struct {
	Games, Draws, Unfinished int
	Wins                     map[string]int
	MeanTurns                float64 `json:"mean_turns"`
	Digest                   string
	Interrupted              bool
	WinRates                 map[string]struct{ Rate, Low, High float64 } `json:"win_rates"`
	Victories                map[string][]struct {
		Level string
		Games int
	}
	MinTurns float64 `json:"min_turns"`
	MaxTurns float64 `json:"max_turns"`
	Survival []struct {
		Side, Name, Profile string
		Models, Rate        float64
	}
}

func TestTheDigestDependsOnTheSeedAndNotOnTheJobs(t *testing.T) {
	simulate := func(seed, jobs string) tally {
		return result[tally](t, "simulate", "break-down", "--games", "6", "--seed", seed, "--jobs", jobs)
	}
	one, two, other := simulate("7", "1"), simulate("7", "2"), simulate("8", "2")
	if one.Digest != two.Digest || one.Digest == other.Digest {
		t.Errorf("1 job gave %s, 2 jobs %s and another seed %s", one.Digest, two.Digest, other.Digest)
	}
	if one.Games != 6 || one.Unfinished != 0 || len(one.Wins) != 2 || one.Wins["survivors"]+one.Wins["zombies"]+one.Draws != 6 {
		t.Errorf("the games do not add up: %+v", one)
	}
}

func TestARecordedGameReplaysToItsDigest(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "new", "folder")
	result[tally](t, "simulate", "break-down", "--games", "3", "--seed", "4", "--record", dir)
	if files, err := os.ReadDir(dir); err != nil || len(files) != 3 {
		t.Fatalf("recorded %v: %v", files, err)
	}
	alone := result[tally](t, "simulate", "break-down", "--games", "1", "--seed", "5")
	replayed := result[standing](t, "replay", filepath.Join(dir, "seed-0005.json"))
	if !replayed.Finished || replayed.Digest != alone.Digest || float64(replayed.Turns) != alone.MeanTurns {
		t.Errorf("replayed %+v, simulated %+v", replayed, alone)
	}
}

func TestASidesFlagOverridesTheLevelOfAll(t *testing.T) {
	digest := func(flags ...string) string {
		return result[tally](t, append([]string{"simulate", "break-down", "--games", "1"}, flags...)...).Digest
	}
	book := digest("--ai", "book")
	if book != digest("--zombies", "book") || book != digest("--ai", "random", "--survivors", "scripted", "--zombies", "book") {
		t.Error("the same levels gave different games")
	}
	if book == digest() {
		t.Error("different levels gave the same game")
	}
}

func TestTheFiguresAgreeWithOneAnother(t *testing.T) {
	got := result[tally](t, "simulate", "break-down", "--games", "8")
	for side, wins := range got.Wins {
		graded := 0
		for _, v := range got.Victories[side] {
			graded += v.Games
		}
		if r := got.WinRates[side]; graded != wins || r.Rate != float64(wins)/8 || r.Low > r.Rate || r.High < r.Rate || r.High-r.Low < .3 {
			t.Errorf("the %s won %d, at %+v, by %+v", side, wins, r, got.Victories[side])
		}
	}
	if got.Interrupted || got.MinTurns < 1 || got.MinTurns > got.MeanTurns || got.MeanTurns > got.MaxTurns {
		t.Errorf("the result is %+v", got)
	}
}

func TestThinkChangesThePlannersGames(t *testing.T) {
	slowtest.Skip(t)
	digest := func(think string) string {
		return result[tally](t, "simulate", "break-down", "--games", "2", "--ai", "planner", "--think", think).Digest
	}
	if digest("1") == digest("24") {
		t.Error("two budgets gave the same games")
	}
}

func TestAnInterruptedRunSaysSoEvenWithNoGames(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	var plain, encoded, stderr strings.Builder
	codes := run(ctx, []string{"simulate", "break-down"}, &plain, &stderr) + run(ctx, []string{"simulate", "break-down", "--json"}, &encoded, &stderr)
	var got tally
	if err := json.Unmarshal([]byte(encoded.String()), &got); err != nil || !got.Interrupted || got.Games != 0 {
		t.Errorf("the JSON is %s: %v", &encoded, err)
	}
	if codes != success || plain.String() != "games  0 of 100 (interrupted)\n" || stderr.Len() > 0 {
		t.Errorf("exit codes %d, with %q and %q", codes, &plain, &stderr)
	}
}

func TestAHeatMapIsDrawnOfTheSameGames(t *testing.T) {
	slowtest.Skip(t)
	path := filepath.Join(t.TempDir(), "falls.png")
	with := result[tally](t, "simulate", "break-down", "--games", "2", "--heatmap", path)
	if with.Digest != result[tally](t, "simulate", "break-down", "--games", "2").Digest {
		t.Error("counting falls changed the games")
	}
	data, err := os.ReadFile(path)
	if err == nil {
		_, err = png.Decode(strings.NewReader(string(data)))
	}
	if err != nil {
		t.Error(err)
	}
}

func TestUsageIsReportedOnlyWhenAskedFor(t *testing.T) {
	type report struct {
		Usage []struct {
			Side, Kind, ID        string
			Offered, Games, Times int
		}
	}
	if plain := result[report](t, "simulate", "break-down", "--games", "1"); plain.Usage != nil {
		t.Errorf("without the flag there is %+v", plain.Usage)
	}
	times := map[string]int{}
	for _, u := range result[report](t, "simulate", "break-down", "--games", "1", "--usage").Usage {
		times[u.Side+" "+u.Kind+" "+u.ID] = u.Times
		if u.Offered != 1 || u.Games != min(u.Times, 1) {
			t.Errorf("in one game there is %+v", u)
		}
	}
	if advances, listed := times["zombies order advance"]; !listed || advances != 0 || times["survivors order move"] == 0 {
		t.Errorf("the uses are %v", times)
	}
}

func TestTheGuestCastOfTheUsageTableIsOfferedItsPowers(t *testing.T) {
	type use struct{ Kind, ID string }
	report := result[struct{ Usage []use }](t, "simulate", "no-escape", "--games", "1", "--usage", "--cast", "../../gamecore/ai/testdata/guest-cast.toml")
	for _, power := range []use{{"effect", "telekinesis"}, {"effect", "death-blossom"}, {"effect", "dont-stop-me-now"}} {
		if !slices.Contains(report.Usage, power) {
			t.Errorf("%+v is not listed", power)
		}
	}
}
