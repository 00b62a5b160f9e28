package maps_test

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"deadair/maps"
	"deadair/physics"
)

const remarked = `# Back Yard, by Sam.

format = 1
title = "Yard # 9" # a working title

[table]
depth = 48.0
# Wider next time.
width = 48

# The fences.

[[terrain]]
kind = "wall"
points = [
  [10, 10], # the gatepost
  # and so south
  [10, 20],
]

# The shed.
[[terrain]] # leaks
kind = "wall"
thickness = 0.25 # as usual
points = [[1, 1], [2, 2]]

# The end.
`

func revised(t *testing.T, original string, edit func(*maps.Episode)) string {
	t.Helper()
	f, err := maps.ParseDraft("yard.toml", []byte(original))
	if err != nil {
		t.Fatal(err)
	}
	edit(f.Episode)
	data, err := f.Episode.Revise([]byte(original))
	if err != nil {
		t.Fatal(err)
	}
	again, err := maps.ParseDraft("yard.toml", data)
	if err != nil {
		t.Fatalf("%v in\n%s", err, data)
	}
	if diff := cmp.Diff(f.Episode, again.Episode); diff != "" {
		t.Errorf("the file reads back changed:\n%s", diff)
	}
	return string(data)
}

func TestAnUnchangedEpisodeKeepsItsBytes(t *testing.T) {
	for _, original := range []string{remarked, "\ufeff" + strings.ReplaceAll(remarked, "\n", "\r\n")} {
		if got := revised(t, original, func(*maps.Episode) {}); got != original {
			t.Errorf("got\n%s", got)
		}
	}
}

func TestCommentsStayWithWhatTheyAreAbout(t *testing.T) {
	got := revised(t, remarked, func(e *maps.Episode) {
		e.Title, e.Terrain[0].Points[1].Y = "Yard", 21*physics.Inch
		e.Items = []maps.Item{{ID: "can", Style: maps.ItemStyles()[0]}}
	})
	want := `# Back Yard, by Sam.

format = 1
title = "Yard" # a working title

[table]
# Wider next time.
width = 48
depth = 48

[[item]]
id = "can"
at = [0, 0]

# The fences.

[[terrain]]
kind = "wall"
points = [[10, 10], [10, 21]] # the gatepost # and so south

# The shed.
[[terrain]] # leaks # as usual
kind = "wall"
points = [[1, 1], [2, 2]]
# The end.
`
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestNoEditLosesAComment(t *testing.T) {
	originals := []string{remarked}
	for _, entry := range maps.Builtin() {
		originals = append(originals, string(entry.Source()))
	}
	for _, original := range originals {
		for _, edit := range []func(*maps.Episode){
			func(e *maps.Episode) { e.Terrain = e.Terrain[1:] },
			func(e *maps.Episode) { e.Terrain, e.Sides, e.Zones, e.End.Turns = nil, nil, nil, 0 },
			func(e *maps.Episode) { slices.Reverse(e.Terrain) },
		} {
			if got := revised(t, original, edit); strings.Count(got, "#") != strings.Count(original, "#") {
				t.Errorf("comments were lost or repeated in\n%s", got)
			}
		}
	}
}

func TestADraftThatFailsTheChecksOpensWhole(t *testing.T) {
	got := revised(t, string(maps.Builtin()[0].Source()), func(e *maps.Episode) {
		e.Title = strings.Repeat("long ", 100)
		e.Zones = e.Zones[1:]
		e.Terrain[0].Points = []physics.Point{{X: -90 * physics.Inch}}
		e.Searches = append(e.Searches, maps.Search{Finds: []maps.Find{"", ""}})
		e.Scores = append(e.Scores, maps.Score{})
	})
	if _, err := maps.Parse("draft.toml", []byte(got)); err == nil {
		t.Error("the draft passes the checks")
	}
}

func TestADraftThatWouldLoseSomethingIsRefused(t *testing.T) {
	for _, c := range []struct{ old, now, want string }{
		{"width", "widht", `yard.toml:9: unknown key "widht"`},
		{"48.0", "4800", "yard.toml:7: depth must be"},
		{`"wall"`, `"moat"`, `yard.toml:14: "moat" is not`},
		{"format = 1", "format = 9\nweather = 1", "yard.toml:3: the file has format 9"},
		{"[table]", "[table", "yard.toml:6: this is not valid TOML"},
	} {
		_, err := maps.ParseDraft("yard.toml", bytes.Replace([]byte(remarked), []byte(c.old), []byte(c.now), 1))
		if err == nil || !strings.HasPrefix(err.Error(), c.want) {
			t.Errorf("with %s: %v", c.now, err)
		}
	}
}
