package scenario_test

import (
	"slices"
	"strings"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/ai"
	"deadair/gamecore/internal/ruletest"
	"deadair/maps"
)

const (
	annOnTheLawn = `{ who = "ann", in = "lawn" }`
	// The mines lie between Ann and the lawn, and the ditch right across the table.
	mines = "[[zone]]\nid = \"mines\"\npoints = [[20, 37], [27, 37], [27, 48], [20, 48]]\n"
	ditch = "[[zone]]\nid = \"ditch\"\npoints = [[19, 0], [27, 0], [27, 48], [19, 48]]\n"
	// The radio is on the shed's roof, and the fuse box beside the yard.
	radio   = "[[switch]]\nid = \"radio\"\nat = [13, 35]\nlevel = 1\n"
	fuseBox = "[[switch]]\nid = \"fuse-box\"\nat = [10, 45]\n"
)

// Under every ruleset the computer wins each story's objective, and sets off no trigger called "trap".
func TestTheComputerPlaysAStory(t *testing.T) {
	t.Parallel()
	for name, story := range map[string]string{
		"round a trap": mines + wants(annOnTheLawn) + trigger("trap", `{ who = "ann", in = "mines" }`, loseTheGame),
		"disarm a trap": ditch + fuseBox + wants(annOnTheLawn) +
			trigger("trap", `{ who = "survivors", in = "ditch" }, { not = { used = "fuse-box" } }`, loseTheGame),
		"through what cannot be helped": ditch + wants(annOnTheLawn) + trigger("alarm", `{ who = "survivors", in = "ditch" }`, `{ score = 1, side = "zombies" }`),
		"out from under a blast": wants(`{ who = "ann", in = "by-ann" }, { turn = 3 }`) +
			trigger("trap", `{ turn = 2 }, { who = "ann", in = "by-ann" }, { not = { fired = "bang" } }`, "") + trigger("bang", `{ turn = 2 }`, `{ blast = 2, zone = "by-ann" }`),
		"against the clock":              fuseBox + objective("Goal", `{ turn = 4 }`) + trigger("trap", `{ turn = 3 }, { not = { used = "fuse-box" } }`, loseTheGame),
		"a switch that is on a roof":     radio + wants(`{ used = "radio" }`),
		"a zone that is on a roof":       wants(`{ who = "survivors", in = "roof" }`),
		"the nearest stretch of an edge": "[[zone]]\nid = \"verge\"\nnear = [\"west\"]\nwithin = 1\n" + wants(`{ who = "ann", in = "verge" }, { not = { turn = 4 } }`),
		"two places at once":             wants(`{ who = "survivors", in = "mat" }, { who = "survivors", in = "by-ann" }`),
		"fetch and come back":            "[[item]]\nid = \"keys\"\nkind = \"carried\"\nat = [16, 46]\n" + wants(`{ who = "ann", in = "by-ann" }, { who = "ann", holds = "keys" }`),
		"rescue, then leave": "[[exit]]\nid = \"out\"\nside = \"survivors\"\nzone = \"lawn\"\n" + wants(`{ escaped = "clerk" }`) +
			trigger("found", `{ who = "survivors", near = "clerk" }`, `{ join = "clerk" }`),
	} {
		for _, f := range fittings {
			t.Run(name+"/"+f.rules, func(t *testing.T) {
				t.Parallel()
				if f == toyFitting && strings.Contains(name, "roof") {
					t.Skip("the toy has no ladders")
				}
				e, rules := f.episode(t, story)
				e.End.Turns = 12
				trap := slices.IndexFunc(e.Triggers, func(t maps.Trigger) bool { return t.ID == "trap" })
				// Under some rules the dead come whatever their side says, and may spoil a game.
				const tries = 3
				for seed := range gamecore.Seed(tries) {
					told := playByScript(t, rules, e, seed)
					if trap >= 0 && told.Triggers[trap].Times > 0 {
						t.Fatalf("with seed %d the trap is sprung in turn %d", seed, told.Triggers[trap].Turn)
					}
					if told.Objectives[0].Times > 0 {
						return
					}
				}
				t.Errorf("the objective is not met in %d games", tries)
			})
		}
	}
}

// playByScript has the first side play until it has met the first objective. The rest give no orders.
func playByScript(t *testing.T, rules gamecore.Ruleset, e *maps.Episode, seed gamecore.Seed) gamecore.Story {
	t.Helper()
	setup := ruletest.Hotseat(rules, e)
	setup.Seed = seed
	g, err := gamecore.New(rules, setup)
	players := []gamecore.Player{ai.New(gamecore.Scripted), ai.Idle}
	for err == nil && g.Question() != nil && g.Guide().Story().Objectives[0].Times == 0 {
		err = g.Answer(players[g.Question().Seat](g))
	}
	if err != nil {
		t.Fatal(err)
	}
	return g.Guide().Story()
}
