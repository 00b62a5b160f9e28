package ruletest

import (
	"slices"
	"testing"

	"deadair/gamecore"
	"deadair/maps"
)

// errandTable has a key hidden in a shed, a lever on its roof, and a way out behind the gate that the lever opens.
const errandTable = `
format = 2
table = { width = 40, depth = 16 }
end = { turns = 9 }
zone = [
  { id = "start", at = [8, 10], within = 3 },
  { id = "far", points = [[32, 0], [40, 0], [40, 16], [32, 16]] },
  { id = "yard", at = [2.5, 9.5], within = 2 },
]
terrain = [
  { kind = "building", id = "shed", points = [[6, 1], [11, 1], [11, 5], [6, 5]] },
  { kind = "door", points = [[6.5, 5], [8.5, 5]] },
  { kind = "ladder", points = [[10, 5], [10, 6.2]] },
  { kind = "wall", points = [[4.5, 0], [4.5, 16]] },
  { kind = "door", id = "gate", points = [[4.5, 8], [4.5, 11]], locked = true },
  { kind = "wall", points = [[30, 0], [30, 16]] },
]
search = [{ id = "shelves", in = "shed", once = true }]
item = [{ id = "key", name = "Key", kind = "carried", hidden_in = ["shelves"] }]
switch = [{ id = "lever", name = "Lever", at = [9.5, 3], level = 1 }]
trigger = [{ id = "opening", when = [{ used = "lever" }], do = [{ unlock = "gate" }] }]
exit = [{ id = "out", name = "The yard", side = "survivors", zone = "yard", needs = "key" }]
score = [{ side = "survivors", for = "escaped", points = 1 }]
`

// CheckErrands expects a ruleset's scripted player to search, climb, work a switch and leave by an exit, in most games of a story that needs them all.
func CheckErrands(t *testing.T, rules gamecore.Ruleset) {
	t.Helper()
	const games = 6
	file, err := maps.Parse("the errands", []byte(errandTable))
	if err != nil {
		t.Fatal(err)
	}
	e := file.Episode
	e.Title, e.Rules, e.Sides = "Errands", rules.ID(), slices.Clone(rules.Vocabulary().Usual.Sides)
	e.Sides[0].Deploy.Zones = []maps.ID{"start"}
	e.Sides[1].Deploy.Zones = []maps.ID{"far"}
	wins := getaways(t, rules.For(e), e, gamecore.Scripted, games)
	if 2*wins <= games {
		t.Errorf("somebody gets out in %d games of %d", wins, games)
	}
}

// getaways plays some games by the script, with the horde seated at a level, and counts those that end with points for the first side.
func getaways(t *testing.T, rules gamecore.Ruleset, e *maps.Episode, horde gamecore.Level, games gamecore.Seed) (n int) {
	t.Helper()
	script := func(g *gamecore.Game) gamecore.Answer { return g.Script(gamecore.Scripted) }
	for seed := range games {
		g, err := gamecore.New(rules, gamecore.Setup{Episode: e, Seats: gamecore.Seats(gamecore.Scripted, horde), Seed: seed})
		if err == nil {
			err = g.PlayOut(gamecore.Playout{Players: []gamecore.Player{script, script}, Limit: 10_000, Quiet: true})
		}
		if err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		if r := &g.Board().Result; r.Over && r.Points(0) > 0 {
			n++
		}
	}
	return n
}
