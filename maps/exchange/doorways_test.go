package exchange

import (
	"testing"

	"pgregory.net/rapid"

	"deadair/maps"
	"deadair/physics"
)

// arc runs clockwise between two angles, in degrees from east.
func arc(centre vec, radius, from, to float64, segments int) (points []vec) {
	for i := range segments + 1 {
		points = append(points, centre.add(vec{radius, 0}.turned(from+(to-from)*float64(i)/float64(segments))))
	}
	return points
}

func TestAnOpeningCutsBothFacesOfAWall(t *testing.T) {
	got := imported(t, fixture(t, "uvtt/door-through-a-two-faced-wall.dd2vtt"), Options{Scale: 1})
	if !canWalk(got, vec{2, 6}, vec{10, 6}) || canSee(got, vec{2, 2}, vec{10, 2}) {
		t.Errorf("the terrain is %q", listed(got.Episode))
	}
	wantNote(t, got, "Cut 1 opening")
}

func TestADoorIsTheOnlyWayThroughAnyKindOfWall(t *testing.T) {
	centre := vec{8, 8}
	chord := arc(centre, 4, -15, 15, 1)
	var bySegment [][]vec
	for a := 0.0; a < 360; a += 10 {
		bySegment = append(bySegment, arc(centre, 4, a, a+10, 1))
	}
	for name, c := range map[string]struct {
		walls, objects [][]vec
		door           []vec
	}{
		"curved":                       {[][]vec{arc(centre, 4, 90, 450, 48)}, nil, chord},
		"curved, starting at it":       {[][]vec{arc(centre, 4, 0, 360, 48)}, nil, chord},
		"curved, a segment at once":    {bySegment, nil, chord},
		"curved, with it at a tangent": {[][]vec{arc(centre, 4, 90, 450, 48)}, nil, []vec{{12, 7}, {12, 9}}},
		"curved, with two faces":       {[][]vec{arc(centre, 3.8, 90, 450, 48), arc(centre, 4.2, 90, 450, 48)}, nil, chord},
		"two faces, with it on one":    {[][]vec{box(4, 4, 8, 8), box(3.6, 3.6, 8.8, 8.8)}, nil, []vec{{12, 7}, {12, 9}}},
		"two faces, a square apart":    {[][]vec{box(4, 4, 7.5, 8), box(3, 3, 9.5, 10)}, nil, []vec{{12, 7}, {12, 9}}},
		"an object's thin outline":     {nil, [][]vec{box(11.8, 0, .4, 16)}, []vec{{12, 7}, {12, 9}}},
	} {
		got := imported(t, universal(vec{16, 16}, c.walls, c.objects, c.door), Options{Scale: 1})
		outside := vec{15, 8}
		if !canWalk(got, centre, outside) || canSee(got, centre, outside) {
			t.Errorf("%s: %q", name, listed(got.Episode))
		}
		shut := physics.Scene{Table: got.Episode.Layout().Table}
		for i, piece := range got.Episode.Terrain {
			if piece.Kind == physics.Door {
				shut.Barred.Add(physics.PieceID(i + 1))
			}
		}
		if _, leaks := shut.Route(physics.Base{At: centre.point(), Radius: 30}, outside.point(), physics.Gait{}, 0); leaks {
			t.Errorf("%s: there is a crack beside the door: %q", name, listed(got.Episode))
		}
	}
}

func TestADoorCutsARoundBuilding(t *testing.T) {
	for _, start := range []float64{0, 90} {
		s := &sketch{size: vec{16, 16}}
		s.add(maps.NewTerrain(physics.Building, ""), arc(vec{8, 8}, 4, start, start+360, 48))
		s.add(maps.NewTerrain(physics.Door, ""), []vec{{12, 7}, {12, 9}})
		got, err := s.build(1)
		check(t, err)
		if !canWalk(got, vec{8, 8}, vec{15, 8}) || got.Episode.Terrain[1].Kind != physics.Building {
			t.Errorf("the terrain is %q", listed(got.Episode))
		}
	}
}

func TestAWallBehindADoorThatIsHungAlreadyIsLeftWhole(t *testing.T) {
	walls := append(divided(2), []vec{{6.4, 0}, {6.4, 6}, {6.5, 12}})
	if got := imported(t, universal(vec{12, 12}, walls, nil, []vec{{6, 5}, {6, 7}}), Options{Scale: 1}); canWalk(got, vec{2, 6}, vec{10, 6}) {
		t.Errorf("the terrain is %q", listed(got.Episode))
	}
}

func TestAnyScribbleWithDoorsBecomesATableThatExports(t *testing.T) {
	// Fine steps put walls along doors, across them and just beside them.
	coordinate := rapid.Custom(func(t *rapid.T) float64 {
		return float64(rapid.IntRange(0, 12).Draw(t, "half"))/2 + rapid.SampledFrom([]float64{0, 0, .001, .2, -.1}).Draw(t, "nudge")
	})
	point := rapid.Custom(func(t *rapid.T) vec { return vec{coordinate.Draw(t, "x"), coordinate.Draw(t, "y")} })
	rapid.Check(t, func(t *rapid.T) {
		s := &sketch{size: vec{6, 6}}
		for _, kind := range []physics.Kind{physics.Wall, physics.Building, physics.Door} {
			most := map[bool]int{false: 8, true: 2}[kind == physics.Door]
			for _, line := range rapid.SliceOfN(rapid.SliceOfN(point, 2, most), 0, 4).Draw(t, string(kind)) {
				s.shapes = append(s.shapes, shape{Terrain: maps.NewTerrain(kind, ""), outline: line, width: float64(len(line) % 3 / 2)})
			}
		}
		got, err := s.build(0)
		if err != nil {
			t.Fatal(err)
		}
		data, err := UVTT(got.Episode, nil)
		if err == nil {
			_, err = convert(data, &folder{}, Options{})
		}
		if err != nil {
			t.Fatal(err)
		}
	})
}
