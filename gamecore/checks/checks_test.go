package checks_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/checks"
	"deadair/gamecore/rulesets"
	"deadair/maps"
	"deadair/physics"
)

// yard is sound. The survivors start in the west, and all else lies east of x = 12.
const yard = `
format = 1
rules = "zombietv"
table = { width = 24, depth = 12 }
zone = [
  { id = "start", near = ["west"], within = 2 },
  { id = "horde", points = [[6, 0], [10, 0], [10, 12], [6, 12]] },
  { id = "out", at = [22, 6], within = 0.5 },
]
exit = [{ id = "gate", side = "survivors", zone = "out" }]
side = [
  { id = "survivors", deploy.zones = ["start"], model = [{ profile = "survivor", count = 4 }] },
  { id = "zombies", deploy.zones = ["horde"], model = [{ profile = "zombie", count = 6 }] },
]
score = [{ side = "survivors", for = "escaped", points = 1 }, { side = "zombies", for = "eliminated", points = 1 }]
`

func rules() gamecore.Ruleset { return rulesets.All()[0] }

func at(x, y float64) physics.Point { return physics.Point{X: physics.Inches(x), Y: physics.Inches(y)} }

type change func(*maps.Episode)

// lay adds a piece of some height through x, y pairs.
func lay(kind physics.Kind, height physics.Storeys, xy ...float64) change {
	return func(e *maps.Episode) {
		t := maps.NewTerrain(kind, "")
		for i := 0; i < len(xy); i += 2 {
			t.Points = append(t.Points, at(xy[i], xy[i+1]))
		}
		t.Height, t.ID = height, maps.ID(fmt.Sprint("piece-", len(e.Terrain)))
		e.Terrain = append(e.Terrain, t)
	}
}

func block(kind physics.Kind, height physics.Storeys, x0, y0, x1, y1 float64) change {
	return lay(kind, height, x0, y0, x1, y0, x1, y1, x0, y1)
}

func yardWith(t testing.TB, changes ...change) *maps.Episode {
	t.Helper()
	file, err := maps.Parse("yard", []byte(yard))
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range changes {
		c(file.Episode)
	}
	return file.Episode
}

func TestFindings(t *testing.T) {
	wall := lay(physics.Wall, 1, 12, 0, 12, 12)
	door := func(from, to float64) change { return lay(physics.Door, 1, 12, from, 12, to) }
	lock := func(e *maps.Episode) { e.Terrain[len(e.Terrain)-1].Locked = true }
	tank := func(e *maps.Episode) {
		e.Sides[1].Models = append(e.Sides[1].Models, maps.Member{Profile: "tank", Count: 1})
	}
	across := func(e *maps.Episode) { e.Exits[0].Zone, e.Exits[0].Across = "", 4*physics.Inch }
	hut := block(physics.Building, 1, 14, 1, 19, 5)
	item := func(x, y float64) change {
		return func(e *maps.Episode) { e.Items = []maps.Item{{ID: "can", Style: "crate", At: at(x, y)}} }
	}
	search := func(e *maps.Episode) {
		e.Searches = []maps.Search{{ID: "hut", In: "piece-0", Finds: []maps.Find{"card", "card", "card", "card", "card", "card"}}}
	}
	spawn := func(e *maps.Episode) {
		e.Zones = append(e.Zones, maps.Zone{ID: "pit", At: new(at(16.5, 3)), Within: physics.Inch / 4})
		e.Spawns = []maps.Spawn{{ID: "more", Side: "zombies", Zones: []maps.ID{"pit"}, Ratings: []maps.Ratings{5, 5, 5, 5, 5, 5}}}
	}
	pen := func(side float64) change {
		return func(e *maps.Episode) {
			e.Zones[1].Points = physics.Polygon{at(6, 2), at(6+side, 2), at(6+side, 2+side), at(6, 2+side)}
		}
	}
	const sealed = `exit[0]: the exit "gate" is sealed`
	for _, c := range []struct {
		name    string
		changes []change
		want    []string
	}{
		{"an open yard", nil, nil},
		{"a wall", []change{wall}, []string{sealed}},
		{"a door opens", []change{wall, door(5, 6.2)}, nil},
		{"a locked door", []change{wall, door(5, 6.2), lock}, []string{sealed}},
		{"a window is crossed", []change{wall, lay(physics.Window, 0, 12, 5, 12, 6.2)}, nil},
		{"a fence is crossed", []change{lay(physics.Obstacle, 0, 12, 0, 12, 12)}, nil},
		{"a rock is climbed", []change{block(physics.Rock, 1, 12, 0, 15, 12)}, nil},
		{"a roof is climbed", []change{block(physics.Building, 1, 12, 0, 15, 12)}, nil},
		{"a cliff", []change{block(physics.Rock, 4, 12, 0, 15, 12)}, []string{sealed}},
		{"a ladder up a cliff", []change{block(physics.Rock, 4, 12, 0, 15, 12), lay(physics.Ladder, 0, 11, 6, 12, 6)}, nil},
		{"a step up a cliff", []change{block(physics.Rock, 4, 13, 0, 16, 12), block(physics.Rock, 2, 11, 4, 13, 8)}, nil},
		{"a leap over a wall", []change{lay(physics.Wall, 1, 14, 0, 14, 12), block(physics.Rock, 1, 11, 4, 13, 8), block(physics.Rock, 1, 15, 4, 17, 8)}, nil},
		{"a crooked gap", []change{lay(physics.Wall, 1, 12, 0, 12, 7), lay(physics.Wall, 1, 13.3, 3, 13.3, 12)}, nil},
		{"a gate across the table", []change{across, wall, door(5, 6.2)}, nil},
		{"a walled-off gate", []change{across, wall}, []string{sealed}},
		{"a narrow door", []change{wall, door(5, 5.9)}, []string{sealed, `terrain[1]: this door is too narrow for a 25 mm base: it is 0.90" wide, and needs 1.00"`}},
		{"double doors", []change{wall, door(5, 5.8), door(5.8, 6.6)}, nil},
		{"a door that only a Tank finds narrow", []change{wall, door(5, 6.2), tank}, []string{"terrain[1]: this door is too narrow for a 40 mm base (Tank)"}},
		{"a narrow gap", []change{lay(physics.Wall, 1, 12, 2, 12, 5), lay(physics.Wall, 1, 12, 5.8, 12, 9)}, []string{"terrain[1]: the gap in this wall is too narrow"}},
		{"an item shut in", []change{hut, item(14.5, 3)}, []string{`item[0]: the item "can" is out of reach: no way leads there`}},
		{"an item in a rock", []change{block(physics.Rock, 1, 14, 1, 19, 5), item(16, 3)}, []string{`item[0]: the item "can" is out of reach: there is no room`}},
		{"an item against a wall", []change{hut, item(13.6, 3)}, nil},
		{"a search shut in", []change{hut, search}, []string{`search[0]: the place to search "hut" is out of reach`}},
		{"a search by the stairs", []change{hut, search, lay(physics.Ladder, 0, 16, 3, 17, 3)}, nil},
		{"a spawn shut in", []change{hut, spawn}, []string{`spawn[0].zones: the spawn zone "pit" is sealed off`}},
		{"a spawn under a car", []change{block(physics.Prop, 0, 14, 1, 19, 5), spawn}, []string{`spawn[0].zones: the spawn zone "pit" has no room`}},
		{"sides that cannot meet", []change{block(physics.Building, 1, 5.5, 1.5, 10.5, 6.5), pen(4)}, []string{"side[1]: the zombies cannot deploy", `"start", where the survivors start, is sealed off`, `"horde", where the zombies start, is sealed off`}},
		{"a snug zone", []change{pen(2)}, nil},
		{"a small zone", []change{pen(1)}, []string{`zone[1]: the zone "horde" is too small: it has room for about 3 of the 6 zombies`}},
		{"a zone too small to spread out in", []change{func(e *maps.Episode) { e.Sides[1].Deploy.Apart = 6 * physics.Inch }}, []string{`6 zombies who start there, 6" apart`}},
		{"an even share of a small zone", []change{func(e *maps.Episode) {
			e.Zones[2].Within, e.Sides[1].Models[0].Count = 0, 12
			e.Sides[1].Deploy = maps.Deployment{Zones: []maps.ID{"horde", "out"}, Evenly: true}
		}}, []string{`zone[2]: the zone "out" is too small`}},
		{"too close together", []change{func(e *maps.Episode) { e.Sides[1].Deploy.Together = 100 }}, []string{"side[1].deploy.together: the 6 zombies cannot all"}},
		{"a post in a wall", []change{hut, func(e *maps.Episode) {
			e.Sides[1].Posts = []maps.Post{{Member: maps.Member{Profile: "leader"}, At: at(14, 3)}}
		}}, []string{"side[1].post[0]: a 25 mm base (Zombie Leader) does not fit"}},
		{"a named post in a wall", []change{hut, func(e *maps.Episode) {
			e.Sides[1].Posts = []maps.Post{{Member: maps.Member{Profile: "leader", Name: "The Vicar"}, At: at(14, 3)}}
		}}, []string{"side[1].post[0]: a 25 mm base (The Vicar) does not fit"}},
		{"a door beside a partition", []change{wall, door(5, 6.2), lay(physics.Wall, 1, 12, 5.9, 16, 5.9)}, []string{sealed, "terrain[1]: this door cannot be passed"}},
		{"a wide door with a partition at one end", []change{wall, door(4, 6.2), lay(physics.Wall, 1, 12, 5.4, 16, 5.4)}, nil},
		{"a piece drawn twice", []change{block(physics.Rough, 0, 14, 1, 19, 5), block(physics.Rough, 0, 19, 5, 14, 1)}, []string{"terrain[1]: this rough repeats another"}},
		{"no scores", []change{func(e *maps.Episode) { e.Scores = nil }}, []string{"score: no one can win"}},
		{"no exit to score by", []change{func(e *maps.Episode) { e.Exits = nil }}, []string{"score[0]: the survivors can never score", "the survivors cannot win"}},
		{"nobody to score for", []change{func(e *maps.Episode) { e.Scores[1].Of = []string{"cop"} }}, []string{"score[1]: the zombies can never score", "the zombies cannot win"}},
		{"too short to last", []change{func(e *maps.Episode) { e.Scores[0].For, e.Scores[0].Every = maps.Lasted, 31 }}, []string{"ends after 30", "the survivors cannot win"}},
	} {
		t.Run(c.name, func(t *testing.T) {
			got := checks.Episode(rules(), yardWith(t, c.changes...))
			if len(got) != len(c.want) {
				t.Fatalf("found %v, want %q", got, c.want)
			}
			for i, f := range got {
				placeless := strings.HasPrefix(f.Key, "score") || strings.Contains(f.Error(), "deploy") || f.Key == "side"
				if !strings.Contains(f.Error(), c.want[i]) || f.Blocking || (f.At == nil) != placeless {
					t.Errorf("found %q (blocking %v, at %v), want %q", f.Error(), f.Blocking, f.At, c.want[i])
				}
			}
		})
	}
}

func TestWhatTheFileOrTheRulesRefuseIsBlocking(t *testing.T) {
	for key, c := range map[string]change{
		"terrain[0].points":        lay(physics.Wood, 1, 1, 1, 5, 5, 5, 1, 1, 5),
		"exit[0].zone":             func(e *maps.Episode) { e.Exits[0].Zone = "nowhere" },
		"table.width":              func(e *maps.Episode) { e.Table.Width = 500 * physics.Inch },
		"side[0].model[0].profile": func(e *maps.Episode) { e.Sides[0].Models[0].Profile = "dragon" },
		"side[0].deploy.evenly":    func(e *maps.Episode) { e.Sides[0].Deploy = maps.Deployment{Evenly: true} },
		"rules":                    func(e *maps.Episode) { e.Rules = "chess" },
	} {
		e := yardWith(t, c)
		got := checks.Episode(rules(), e)
		if len(got) == 0 || got[0].Key != key || !got[0].Blocking || (got[0].At != nil) != strings.HasPrefix(key, "terrain") {
			t.Errorf("%s: found %v", key, got)
		}
		if _, err := checks.Playable(rules(), e); err == nil {
			t.Errorf("%s: it is playable", key)
		}
	}
}

// Three of No Escape's doors really are too narrow for its Tank.
func TestBuiltinEpisodesHaveNoFalseFindings(t *testing.T) {
	entries := maps.Builtin()
	for _, example := range maps.Examples() {
		entries = append(entries, example.Entry)
	}
	for _, entry := range entries {
		r, err := rulesets.All().For(entry.Episode)
		if err != nil {
			t.Fatal(err)
		}
		for _, f := range checks.Episode(r, entry.Episode) {
			if entry.ID != "no-escape" || !strings.Contains(f.Cause, `too narrow for a 40 mm base (Tank): it is 1.40" wide`) {
				t.Errorf("%s: %v", entry.ID, f)
			}
		}
	}
}

func TestAnEpisodeThatCannotBePlayedIsNamedInEveryRuleset(t *testing.T) {
	open := func(name string, changes ...change) *maps.Episode {
		file, err := maps.Open(name)
		if err != nil {
			t.Fatal(err)
		}
		e := file.Episode.Clone()
		for _, c := range changes {
			c(e)
		}
		return e
	}
	bare := func(e *maps.Episode) { e.Terrain = nil }
	solid := block(physics.Rock, 12, -1, -1, 60, 60)
	for _, c := range []struct {
		episode *maps.Episode
		want    string
	}{
		{open("testdata/sbg-smallzone.toml"), "the zombies have room for only 1 of their 3 pits"},
		{open("testdata/sbg-smallzone.toml", func(e *maps.Episode) { e.Zones[0].At = new(at(1, 1)) }), "the survivors have won before anyone has moved"},
		{open("plague-pits", bare, solid), "the survivors cannot deploy"},
		{open("plague-pits", bare, lay(physics.Wall, 1, 0, 36, 48, 36)), "the survivors cannot get to a place where a pit can be hidden"},
		{open("testdata/innswich-sealed.toml"), "the survivors cannot get to a road out of the village"},
		{open("escape-from-innswich", bare, solid), "the survivors cannot deploy"},
		{open("escape-from-innswich", bare, lay(physics.Wall, 1, 18, 18, 30, 18, 30, 30, 18, 30, 18, 18)), "the place where the survivors start is sealed off"},
		{open("testdata/mordheim-rock.toml"), "the survivors cannot deploy"},
		{open("testdata/mordheim-rock.toml", bare, lay(physics.Wall, 1, 0, 20, 48, 20)), "the survivors cannot get to the north edge"},
		{open("scavenge", bare, solid), "no room for any of the 3 survivors"},
		{open("testdata/door-beside-partition.toml"), "this door cannot be passed by a 25 mm base"},
	} {
		r, _ := rulesets.All().For(c.episode)
		got := checks.Episode(r, c.episode)
		if !slices.ContainsFunc(got, func(f checks.Finding) bool { return strings.Contains(f.Cause, c.want) }) {
			t.Errorf("%s: found %v, want %q", c.episode.Rules, got, c.want)
		}
	}
}
