package exchange

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"image"
	"image/color"
	"image/png"
	"math/rand/v2"
	"slices"
	"testing"

	"deadair/maps"
	"deadair/physics"
)

// awkward has what no built-in table does.
const awkward = `format = 1
table = {width = 24, depth = 24}
terrain = [
	{kind = "wall", thickness = 1.5, points = [[2, 2], [12, 2], [12, 12], [2, 12], [2, 2]]},
	{kind = "door", points = [[5, 12.3], [7, 12.3]]},
	{kind = "rock", height = 0, points = [[15, 3], [20, 3], [20, 8], [15, 8]]},
	{kind = "wall", points = [[14, 14], [22, 14]]},
	{kind = "wall", points = [[14, 16], [22, 16]]},
	{kind = "door", points = [[18, 14.1], [18, 15.9]]},
]`

// everyTable has the built-in episodes, and an awkward one.
func everyTable(t *testing.T) map[string]*maps.Episode {
	odd, err := maps.Parse("", []byte(awkward))
	check(t, err)
	all := map[string]*maps.Episode{"awkward": odd.Episode}
	for _, id := range maps.BuiltinIDs() {
		file, err := maps.Open(string(id))
		check(t, err)
		all[string(id)] = file.Episode
	}
	return all
}

func exported(t *testing.T, e *maps.Episode, picture *image.RGBA) (text string, u uvtt) {
	t.Helper()
	data, err := UVTT(e, picture)
	check(t, err)
	check(t, json.Unmarshal(data, &u))
	return string(data), u
}

func TestADoorThatMeetsAWallEndsExactlyWhereTheWallDoes(t *testing.T) {
	for name, e := range everyTable(t) {
		_, u := exported(t, e, nil)
		if len(u.Objects) > 0 {
			t.Errorf("%s has objects, which Foundry ignores", name)
		}
		lines := mapped(u.Walls, func(wall []jsonPoint) []vec { line, _ := vecs(wall, ""); return line })
		for _, p := range u.Portals {
			ends, _ := vecs(p.Bounds, "")
			for _, end := range ends {
				near := slices.ContainsFunc(lines, func(line []vec) bool {
					return slices.ContainsFunc(segmentsOf(line), func(s [2]vec) bool { return end.dist(end.onto(s[0], s[1])) < .2 })
				})
				if near && !slices.ContainsFunc(lines, func(line []vec) bool { return line[0] == end || line[len(line)-1] == end }) {
					t.Errorf("%s: no wall ends at %v", name, end)
				}
			}
		}
	}
}

func segmentsOf(line []vec) (segments [][2]vec) {
	for i := 1; i < len(line); i++ {
		segments = append(segments, [2]vec{line[i-1], line[i]})
	}
	return segments
}

func TestAnExportComesBackWithTheSameSightLines(t *testing.T) {
	for name, e := range everyTable(t) {
		text, _ := exported(t, e, nil)
		back := imported(t, text, Options{})
		// The format has no woods or hills.
		flat := *e
		flat.Terrain = slices.DeleteFunc(slices.Clone(e.Terrain), func(t maps.Terrain) bool { return t.Kind == physics.Wood || t.Kind == physics.Hill })
		before, after := physics.Scene{Table: flat.Layout().Table}, physics.Scene{Table: back.Episode.Layout().Table}
		random := rand.New(rand.NewPCG(1, 2))
		stand := func() physics.Base {
			for {
				b := physics.StandardBase(physics.Point{X: physics.Length(random.IntN(int(e.Table.Width))), Y: physics.Length(random.IntN(int(e.Table.Depth)))})
				if before.Fits(b) {
					return b
				}
			}
		}
		for range 200 {
			a, b := stand(), stand()
			// An outline comes back as a wall, whose thickness may tip a glimpse past its corner.
			was, now := before.Survey(a, b), after.Survey(a, b)
			if back.Scale != 1 || was.Clear == 0 && now.Sight != physics.Hidden || was.Clear > 50 && now.Sight == physics.Hidden {
				t.Fatalf("%s: from %v to %v was %d%% clear, and is %d%% at a scale of %g", name, a.At, b.At, was.Clear, now.Clear, back.Scale)
			}
		}
	}
}

func TestEveryTableHasTwentyPixelsToASquare(t *testing.T) {
	for side := maps.MinTable; side <= maps.MaxTable; side += physics.Inch / 2 {
		e := &maps.Episode{Table: maps.Table{Width: maps.MinTable, Depth: side}}
		if _, u := exported(t, e, nil); PixelsPerInch(e) < 20 || !bytes.Equal(u.Resolution.PixelsPerGrid, written(float64(PixelsPerInch(e)))) {
			t.Fatalf("a side of %v has %s", side, u.Resolution.PixelsPerGrid)
		}
	}
}

func TestThePictureIsASmallPNGThatKeepsItsColours(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	picture := image.NewRGBA(image.Rect(0, 0, 280, 280))
	for y := range 280 {
		for x := range 280 {
			grain := uint8(random.IntN(12))
			picture.SetRGBA(x, y, color.RGBA{uint8(x/2) + grain, uint8(y/2) + grain, 40 + grain, 255})
		}
	}
	picture.SetRGBA(9, 9, color.RGBA{20, 60, 250, 255})
	_, u := exported(t, &maps.Episode{Table: maps.Table{Width: 4 * physics.Inch, Depth: 4 * physics.Inch}}, picture)
	data, err := base64.StdEncoding.DecodeString(u.Image)
	check(t, err)
	got, err := png.Decode(bytes.NewReader(data))
	check(t, err)
	var full bytes.Buffer
	check(t, png.Encode(&full, picture))
	if 2*len(data) > full.Len() {
		t.Errorf("it has %d bytes, and in full colour %d", len(data), full.Len())
	}
	for y := range 280 {
		for x := range 280 {
			a, b := picture.RGBAAt(x, y), color.RGBAModel.Convert(got.At(x, y)).(color.RGBA)
			if max(max(a.R, b.R)-min(a.R, b.R), max(a.G, b.G)-min(a.G, b.G), max(a.B, b.B)-min(a.B, b.B)) > 16 {
				t.Fatalf("at %d,%d %v became %v", x, y, a, b)
			}
		}
	}
}
