package exchange

import (
	"math/rand/v2"
	"slices"
	"testing"

	"deadair/maps"
	"deadair/physics"
)

// divided is a wall down the middle of a map of 12 by 12, with a gap that starts 5 squares down.
func divided(width float64) [][]vec { return [][]vec{{{6, 0}, {6, 5}}, {{6, 5 + width}, {6, 12}}} }

// tunnel is the same, but with a corridor 6 squares long.
func tunnel(width float64) [][]vec {
	const west, east = 3, 9
	return [][]vec{{{west, 0}, {west, 5}, {east, 5}, {east, 0}}, {{west, 12}, {west, 5 + width}, {east, 5 + width}, {east, 12}}}
}

func TestTheScaleIsTheLeastAtWhichABaseGetsThrough(t *testing.T) {
	size, west, east := vec{12, 12}, vec{1, 8}, vec{11, 2}
	door := func(width float64) []vec { return []vec{{6, 5}, {6, 5 + width}} }
	for name, c := range map[string]struct {
		text  string
		scale float64
	}{
		"a wide door":              {universal(size, divided(2), nil, door(2)), 1},
		"a door of one square":     {universal(size, divided(1), nil, door(1)), 1},
		"a narrow door":            {universal(size, divided(.76), nil, door(.76)), 1.5},
		"a door of two leaves":     {universal(size, divided(1.2), nil, door(.6), []vec{{6, 5.6}, {6, 6.2}}), 1},
		"a door in a corridor":     {universal(size, tunnel(1), nil, door(1)), 1.25},
		"a gap with no door":       {universal(size, divided(.75), nil), 1.5},
		"a corridor":               {universal(size, tunnel(1), nil), 1.25},
		"a narrow corridor":        {universal(size, tunnel(.75), nil), 1.75},
		"a slanting corridor":      {universal(size, [][]vec{{{4, 0}, {4, 3}, {8, 7}, {8, 0}}, {{4, 12}, {4, 4.05}, {8, 8.05}, {8, 12}}}, nil), 1.75},
		"a way between two rocks":  {universal(size, nil, [][]vec{box(3, 0, 6, 5), box(3, 5.8, 6, 6.2)}), 1.25},
		"a way round a wall's end": {universal(size, [][]vec{{{6, 0}, {6, 11.05}}}, nil), 1.25},
	} {
		got := imported(t, c.text, Options{})
		if got.Scale != c.scale || !canWalk(got, west, east) || got.Blocked != nil {
			t.Errorf("%s: the scale is %g, want %g; a base passes: %v; %q", name, got.Scale, c.scale, canWalk(got, west, east), got.Notes)
		}
		if c.scale == 1 {
			continue
		}
		wantNote(t, got, "so that a 25 mm base passes")
		small := imported(t, c.text, Options{Scale: c.scale - scaleStep})
		if canWalk(small, west, east) || small.Suggested != c.scale || len(small.Blocked) == 0 {
			t.Errorf("%s: a step smaller, a base passes or %g is suggested: %q", name, small.Suggested, small.Notes)
		}
	}
}

func TestAOneSquareCorridorIsCrossed(t *testing.T) {
	if got := imported(t, fixture(t, "uvtt/one-square-corridor.dd2vtt"), Options{}); !canWalk(got, vec{2.5, 2.5}, vec{9.5, 6.5}) {
		t.Errorf("it is not, at a scale of %g", got.Scale)
	}
}

func TestABaseGetsThroughAtAnyAngleAndWidth(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		turn, width, length := 360*random.Float64(), squeeze+.01+.6*random.Float64(), 3*float64(random.IntN(2))
		place := func(v vec) vec { return v.turned(turn).add(vec{10, 10}) }
		side := func(y, far float64) []vec {
			return mapped([]vec{{-length, far}, {-length, y}, {length, y}, {length, far}}, place)
		}
		var doors [][]vec
		if random.IntN(2) == 0 {
			doors = [][]vec{{place(vec{}), place(vec{0, width})}}
		}
		walls := [][]vec{side(0, -20), side(width, 20)}
		if length == 0 {
			walls = [][]vec{walls[0][:2], walls[1][:2]}
		}
		got := imported(t, universal(vec{20, 20}, walls, nil, doors...), Options{})
		if !canWalk(got, place(vec{-6, 3}), place(vec{6, -3})) || got.Blocked != nil {
			t.Errorf("a way %g wide and %g long, at %g degrees, is shut at a scale of %g: %q", width, 2*length, turn, got.Scale, got.Notes)
		}
	}
}

func TestAGapBetweenThickWallsIsMeasuredBetweenTheirFaces(t *testing.T) {
	for gap, scale := range map[float64]float64{.3: 1, .8: 1.25, 1: 1} {
		s := &sketch{size: vec{12, 12}}
		for _, y := range []float64{4.5, 5.5 + gap} {
			edge := 12 * float64(int(y/5))
			s.shapes = append(s.shapes, shape{Terrain: stoneWall(), outline: []vec{{3, edge}, {3, y}, {9, y}, {9, edge}}, width: 1})
		}
		got, err := s.build(0)
		check(t, err)
		if got.Scale != scale || canWalk(got, vec{1, 8}, vec{11, 2}) != (gap > hatch) {
			t.Errorf("a gap of %g has a scale of %g: %q", gap, got.Scale, got.Notes)
		}
	}
}

func TestCracksDoNotEnlargeTheTable(t *testing.T) {
	size, room := vec{16, 16}, [][]vec{box(1, 1, 14, 14)}
	for name, text := range map[string]string{
		"behind a crate":           universal(size, room, [][]vec{box(1.95, 6, 1, 1)}),
		"behind a long bench":      universal(size, room, [][]vec{box(1.95, 3, 1, 10)}),
		"between a row of barrels": universal(size, room, [][]vec{box(5, 6, 1, 1), box(6.75, 6, 1, 1), box(8.5, 6, 1, 1)}),
		"beside a pillar":          universal(size, append(room, box(2, 6, 1, 1)), nil),
		"within a hollow wall":     universal(size, append(room, box(4, 4, 8, .8)), nil),
		"in a sharp corner":        universal(size, [][]vec{{{14, 2}, {2, 3}, {14, 4}}}, nil),
		"an arrow slit":            universal(vec{12, 12}, divided(.3), nil, []vec{{6, 5}, {6, 5.3}}),
		"a door off the table":     universal(size, [][]vec{{{0, 0}, {0, 16}}}, nil, []vec{{0, 5}, {0, 5.7}}),
		"a window": `{"resolution":{"map_size":{"x":12,"y":12}},"line_of_sight":[[{"x":6,"y":0},{"x":6,"y":12}]],
			"portals":[{"bounds":[{"x":6,"y":5},{"x":6,"y":5.75}],"closed":false}]}`,
	} {
		if got := imported(t, text, Options{}); got.Scale != 1 || got.Blocked != nil {
			t.Errorf("%s: %q", name, got.Notes)
		}
	}
}

func TestAnImportSaysWhereNoScaleWillDo(t *testing.T) {
	door := []vec{{6, 5}, {6, 6}}
	got := imported(t, universal(vec{12, 12}, divided(1), [][]vec{box(6.5, 4.5, 1, 2)}, door), Options{})
	wantNote(t, got, "cannot pass 1 door, at (6.0, 5.5). No scale will do, as something stands in the way")
	if got.Scale != 1 || got.Suggested != 0 || !slices.Equal(got.Blocked, []physics.Point{{X: 6000, Y: 5500}}) {
		t.Errorf("a wardrobe behind the door gives %+v", got)
	}

	got = imported(t, universal(vec{220, 12}, tunnel(1), nil), Options{})
	wantNote(t, got, "No scale will do on a table of up to 240")
	if got.Scale != 1 {
		t.Errorf("a map that is too long has a scale of %g", got.Scale)
	}

	// The limit lies between two steps, and is just enough.
	got = imported(t, universal(vec{200, 12}, tunnel(1.04), nil), Options{})
	if got.Episode.Table.Width != maps.MaxTable || got.Blocked != nil {
		t.Errorf("a map that nearly is has a scale of %g: %q", got.Scale, got.Notes)
	}
}

// BenchmarkImportLarge reads 120 by 120 squares: rooms with narrow doors, a maze and a wood.
func BenchmarkImportLarge(b *testing.B) {
	random := rand.New(rand.NewPCG(1, 2))
	var walls, objects, doors [][]vec
	for i := range 120 * 120 {
		at := vec{float64(i % 120), float64(i / 120)}
		switch third := i / 120 / 40; {
		case third == 0 && i%4 == 0 && i/120%4 == 0:
			walls = append(walls, mapped([]vec{{0, 4}, {}, {4, 0}}, at.add))
			doors = append(doors, mapped([]vec{{1, 0}, {1.8, 0}}, at.add), mapped([]vec{{0, 1}, {0, 2}}, at.add))
		case third == 1:
			walls = append(walls, []vec{at, at.add([]vec{{1, 0}, {0, 1}}[random.IntN(2)])})
		case third == 2 && random.IntN(4) == 0:
			objects = append(objects, arc(at.add(vec{random.Float64(), random.Float64()}), .3, 0, 360, 12))
		}
	}
	text := []byte(universal(vec{120, 120}, walls, objects, doors...))
	for b.Loop() {
		_, err := convert(text, &folder{}, Options{})
		check(b, err)
	}
}

// maze returns the walls of one that has a way between any two of its cells.
func maze(random *rand.Rand, cells int, pitch float64) (walls [][]vec) {
	for i := range cells * cells {
		x, y := i%cells, i/cells
		corner := vec{float64(x), float64(y)}.mul(pitch)
		// Each cell opens either to the north or to the west.
		north := y > 0 && (x == 0 || random.IntN(2) == 0)
		if !north {
			walls = append(walls, []vec{corner, corner.add(vec{pitch, 0})})
		}
		if north || x == 0 {
			walls = append(walls, []vec{corner, corner.add(vec{0, pitch})})
		}
	}
	side := pitch * float64(cells)
	return append(walls, []vec{{side, 0}, {side, side}, {0, side}})
}

func TestABaseGetsRoundEveryBendOfAMaze(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for i := range 60 {
		turn, thickness := float64(i/20)*random.Float64()*90, float64(i%2)
		place := func(v vec) vec { return v.turned(turn).add(vec{16, 16}) }
		pitch := 1 + thickness
		s := &sketch{size: vec{32, 32}}
		for _, wall := range maze(random, 5, pitch) {
			s.shapes = append(s.shapes, shape{Terrain: stoneWall(), outline: mapped(wall, place), width: thickness})
		}
		got, err := s.build(0)
		check(t, err)
		if !canWalk(got, place(vec{4.5, .5}.mul(pitch)), place(vec{.5, 4.5}.mul(pitch))) || got.Scale > 1.5 {
			t.Errorf("walls %g thick, at %g degrees, have a scale of %g: %q", thickness, turn, got.Scale, got.Notes)
		}
	}
}

func TestAHeapOfDoorsIsNotTriedWithABase(t *testing.T) {
	var doors [][]vec
	for i := range mostCorners + 1 {
		doors = append(doors, []vec{{5.5, 5.5}, vec{5.5, 5.5}.add(vec{1, 0}.turned(float64(i)))})
	}
	wantNote(t, imported(t, universal(vec{12, 12}, nil, nil, doors...), Options{}), "too tangled")
}

func TestTheInsideOfAMassOfTilesIsNoCorridor(t *testing.T) {
	rows := []string{"############", "############", "############", "...#........", "...#........", "...#........", "...#........", "............", "............"}
	if got := imported(t, tmx("", blocks+tileLayer(`name="Walls"`, rows...)), Options{}); got.Scale != 1 {
		t.Errorf("got %q", got.Notes)
	}
}
