package ai_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/ai"
	"deadair/gamecore/rulesets"
	"deadair/internal/slowtest"
	"deadair/maps"
	"deadair/maps/generate"
	"deadair/maps/spots"
	"deadair/physics"
)

const inch = physics.Inch

// puzzle is a generated table that is being given a roof to climb, a building to unlock, and an objective at each.
// The weights are fitted on generated tables too, but on other seeds, and with none of these.
type puzzle struct {
	*maps.Episode
	dice *rand.Rand
	// ground finds spots that can be walked to from the start.
	ground *spots.Finder
}

// newPuzzle returns one that the survivors win only by meeting both objectives, and then getting someone out.
func newPuzzle(seed generate.Seed) *maps.Episode {
	themes := generate.Themes()
	p := puzzle{Episode: withSmallHorde(rulesets.Generate(themes[int(seed)%len(themes)], seed)), dice: rand.New(rand.NewPCG(uint64(seed), 0))}
	p.Items, p.Searches, p.Exits, p.Side("zombies").Posts = nil, nil, nil, nil
	p.End.Turns = 30

	vault, roof := p.building(), p.building()
	door := p.lock(vault)
	p.ground = spots.New(p.Episode)
	p.ground.ReachableFrom(p.ground.Near(physics.Point{X: 4 * inch, Y: 4 * inch}))
	p.Side("survivors").Deploy = maps.Deployment{Zones: []maps.ID{p.circle("start", p.anywhere(), 3*inch)}}
	p.Side("zombies").Deploy = maps.Deployment{Zones: []maps.ID{p.circle("lair", p.anywhere(), 3*inch)}}
	p.Exits = []maps.Exit{{ID: "out", Side: "survivors", Zone: p.circle("out", p.anywhere(), 2*inch)}}
	p.addLadder(roof)
	p.Triggers = append(p.Triggers, maps.Trigger{ID: "unlock", When: p.key(), Do: []maps.Action{{Kind: maps.DoUnlock, Thing: door}}})
	p.Objectives = []maps.Objective{
		{ID: "below", Side: "survivors", When: p.task("vault", physics.Polygon(vault.Points).Centre(), 0)},
		{ID: "above", Side: "survivors", When: p.task("roof", physics.Polygon(roof.Points).Centre(), roof.Height)},
	}
	p.Triggers = append(p.Triggers, maps.Trigger{
		ID:   "done",
		When: []maps.Condition{{Kind: maps.IfWon, Thing: "below"}, {Kind: maps.IfWon, Thing: "above"}, {Kind: maps.IfEscaped, Who: "survivors", Number: 1}},
		Do:   []maps.Action{{Kind: maps.DoEnd, On: true, Side: "survivors"}},
	})
	p.Scores = []maps.Score{{Side: "zombies", For: maps.Lasted, Points: 1, Every: 1}}
	// A straggler keeps the game from ending with the horde beaten.
	p.Spawns = []maps.Spawn{{ID: "stragglers", Side: "zombies", Zones: []maps.ID{"lair"}, Ratings: []maps.Ratings{0, 0, 0, 0, 0, 5}}}
	return must(maps.Parse("puzzle.toml", must(p.Encode()))).Episode
}

func (p puzzle) building() maps.Terrain {
	buildings := slices.DeleteFunc(slices.Clone(p.Terrain), func(t maps.Terrain) bool { return t.Kind != physics.Building })
	return buildings[p.dice.IntN(len(buildings))]
}

// lock shuts every way into a building, and returns its first door.
func (p puzzle) lock(building maps.Terrain) (door maps.ID) {
	layout := p.Layout()
	for i := range p.Terrain {
		t := &p.Terrain[i]
		if (t.Kind == physics.Door || t.Kind == physics.Window) && layout.Table.GapTo(physics.Base{At: t.Points[0]}, layout.Find(building.ID)) < inch/4 {
			t.Locked = true
			if door == "" {
				t.ID = "vault-door"
				door = t.ID
			}
		}
	}
	return door
}

func (p puzzle) anywhere() physics.Point {
	along := func() physics.Length { return physics.Length(4+p.dice.IntN(41)) * inch }
	return p.ground.WithRoom(physics.Point{X: along(), Y: along()}, 3*inch/2)
}

func (p puzzle) circle(id maps.ID, at physics.Point, radius physics.Length) maps.ID {
	p.Zones = append(p.Zones, maps.Zone{ID: id, At: &at, Within: radius})
	return id
}

// addLadder stands one against a wall that can be walked to, or lays it along the wall.
func (p puzzle) addLadder(building maps.Terrain) {
	outline := physics.Polygon(building.Points)
	first, along := p.dice.IntN(len(outline)), p.dice.IntN(2) == 0
	for i := range outline {
		a, b := outline[(first+i)%len(outline)], outline[(first+i+1)%len(outline)]
		top := a.Toward(b, a.Dist(b)/2)
		other := top.Toward(outline.Centre(), -inch)
		if !p.ground.Reaches(other) {
			continue
		}
		if along {
			other = top.Toward(b, inch)
		}
		p.Terrain = append(p.Terrain, maps.NewTerrain(physics.Ladder, "", top, other))
		return
	}
}

// key returns what opens the door: a lever, a lever that needs a fuse, or keys that are brought to it.
func (p puzzle) key() []maps.Condition {
	lever := maps.Switch{ID: "lever", At: p.anywhere()}
	switch p.dice.IntN(3) {
	case 0:
		p.Items = append(p.Items, maps.Item{ID: "keys", At: p.anywhere()})
		p.Zones = append(p.Zones, maps.Zone{ID: "doorstep", Near: []maps.ID{"vault-door"}, Within: inch})
		return []maps.Condition{{Kind: maps.IfItemIn, Thing: "keys", Zone: "doorstep"}}
	case 1:
		p.Items = append(p.Items, maps.Item{ID: "fuse", At: p.anywhere()})
		lever.Needs = []maps.ID{"fuse"}
	}
	p.Switches = append(p.Switches, lever)
	return []maps.Condition{{Kind: maps.IfUsed, Thing: lever.ID}}
}

// task puts a switch, an item or a captive on a spot, and returns what is to be done there.
func (p puzzle) task(id maps.ID, at physics.Point, level physics.Storeys) []maps.Condition {
	switch p.dice.IntN(3) {
	case 0:
		p.Switches = append(p.Switches, maps.Switch{ID: id, At: at, Level: level})
		return []maps.Condition{{Kind: maps.IfUsed, Thing: id}}
	case 1:
		p.Items = append(p.Items, maps.Item{ID: id, At: at, Level: level})
		return []maps.Condition{{Kind: maps.IfHolds, Who: "survivors", Thing: id}}
	}
	side := p.Side("survivors")
	side.Posts = append(side.Posts, maps.Post{Member: maps.Member{ID: id, Profile: "survivor"}, At: at, Level: level, Waits: true})
	p.Triggers = append(p.Triggers, maps.Trigger{
		ID:   id + "-found",
		When: []maps.Condition{{Kind: maps.IfNear, Who: "survivors", Other: maps.Who(id), Within: inch / 2, Number: 1}},
		Do:   []maps.Action{{Kind: maps.DoJoin, Thing: id}},
	})
	return []maps.Condition{{Kind: maps.IfEscaped, Who: maps.Who(id), Number: 1}}
}

// lostPuzzles plays one game on each of some tables, and lists the seeds of those that the survivors do not win.
func lostPuzzles(tb testing.TB, first generate.Seed, tables int) (lost []generate.Seed) {
	for seed := first; seed < first+generate.Seed(tables); seed++ {
		setup := scripted(newPuzzle(seed))
		setup.Seed = gamecore.Seed(seed)
		tally, err := ai.Simulate(tb.Context(), ai.Batch{Rules: rulesOf(setup.Episode), Setup: setup, Games: 1, Jobs: 1})
		if err != nil {
			tb.Fatalf("table %d: %v", seed, err)
		}
		if tally.Wins[0] == 0 {
			lost = append(lost, seed)
		}
	}
	return lost
}

func TestSurvivorsClimbUnlockAndLeaveOnGeneratedTables(t *testing.T) {
	t.Parallel()
	tables := slowtest.Size(20, 6)
	if lost := lostPuzzles(t, 1, tables); 5*len(lost) > tables {
		t.Errorf("of %d tables, they lose %v", tables, lost)
	}
}

// BenchmarkGeneratedTables has a target of 95%.
func BenchmarkGeneratedTables(b *testing.B) {
	for b.Loop() {
		tables := slowtest.Size(200, 2)
		b.ReportMetric(percent(tables-len(lostPuzzles(b, 1, tables)), tables), "%won")
	}
}
