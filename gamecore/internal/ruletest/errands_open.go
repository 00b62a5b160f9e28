package ruletest

import (
	"testing"

	"deadair/gamecore"
	"deadair/maps"
)

// yardTable has a lever on a roof that unlocks a gate, keys to search for, and a truck beyond the gate that needs them.
const yardTable = `
format = 2
table = { width = 36, depth = 36 }
end = { turns = 30 }
zone = [{ id = "yard", at = [18, 27], within = 2 }, { id = "road", at = [18, 33.5], within = 2 }, { id = "bins", at = [22, 27], within = 1.5 }]
item = [{ id = "keys", name = "Keys", kind = "carried", hidden_in = ["rubbish"] }]
search = [{ id = "rubbish", name = "Rubbish", in = "bins", once = true }]
switch = [{ id = "lever", name = "Lever", at = [13, 26], level = 1 }]
exit = [{ id = "truck", name = "The truck", side = "survivors", zone = "road", needs = "keys" }]
score = [{ side = "survivors", for = "escaped", points = 1 }]
trigger = [{ id = "opens", name = "The gate opens", when = [{ used = "lever" }], do = [{ unlock = "gate" }] }]
terrain = [
  { kind = "wall", points = [[0, 30.5], [36, 30.5]] },
  { kind = "door", id = "gate", points = [[16, 30.5], [20, 30.5]], locked = true },
  { kind = "building", points = [[11, 24], [15, 24], [15, 28], [11, 28]] },
  { kind = "ladder", points = [[15, 26], [16.2, 26]] },
]
`

// CheckErrandsInTheOpen is [CheckErrands] for rules whose dead need a large table and cannot be walled off, so that fewer get away.
func CheckErrandsInTheOpen(t *testing.T, rules gamecore.Ruleset, cast []maps.Member) {
	t.Helper()
	const games, enough = 6, 2
	file, err := maps.Parse("the errands", []byte(yardTable))
	if err != nil {
		t.Fatal(err)
	}
	e := file.Episode
	e.Title = "A test"
	e.Rules = rules.ID()
	e.Sides = []maps.Side{{ID: rules.Sides()[0].ID, Models: cast, Deploy: maps.Deployment{Zones: []maps.ID{"yard"}}}, {ID: rules.Sides()[1].ID}}
	rules = rules.For(e)
	if n := getaways(t, rules, e, rules.Sides()[1].Levels[0], games); n < enough {
		t.Errorf("someone got away in only %d games of %d", n, games)
	}
}
