package main

import (
	"os"
	"path/filepath"
	"testing"
)

// tally names the fields again, so that renaming one breaks a test.
type tally struct {
	Games, Draws, Unfinished int
	Wins                     map[string]int
	MeanTurns                float64 `json:"mean_turns"`
	Digest                   string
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
