package exchange

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"image"
	"image/png"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"deadair/maps"
	"deadair/physics"
)

func encodedPNG(t testing.TB, width, height int) []byte {
	t.Helper()
	var data bytes.Buffer
	check(t, png.Encode(&data, image.NewGray(image.Rect(0, 0, width, height))))
	return data.Bytes()
}

// universal writes a file of a size, with lines, objects and doors given in squares.
func universal(size vec, walls, objects [][]vec, doors ...[]vec) string {
	line := func(points []vec) string {
		return "[" + strings.Join(mapped(points, func(v vec) string { return fmt.Sprintf(`{"x":%g,"y":%g}`, v.x, v.y) }), ",") + "]"
	}
	list := func(lines [][]vec) string { return strings.Join(mapped(lines, line), ",") }
	portals := strings.Join(mapped(doors, func(ends []vec) string { return `{"bounds":` + line(ends) + "}" }), ",")
	return fmt.Sprintf(`{"resolution":{"map_size":{"x":%g,"y":%g}},"line_of_sight":[%s],"objects_line_of_sight":[%s],"portals":[%s]}`,
		size.x, size.y, list(walls), list(objects), portals)
}

func box(x, y, width, depth float64) []vec {
	return []vec{{x, y}, {x + width, y}, {x + width, y + depth}, {x, y + depth}, {x, y}}
}

func standing(got *Imported, at vec) physics.Base {
	return physics.StandardBase(at.mul(got.Scale).point())
}

// canWalk reports whether a base gets from one square to another, opening any door.
func canWalk(got *Imported, from, to vec) bool {
	scene := physics.Scene{Table: got.Episode.Layout().Table}
	_, ok := scene.Route(standing(got, from), standing(got, to).At, physics.Gait{}, 0)
	return ok
}

// canSee reports whether one square is in sight of another, with every door shut.
func canSee(got *Imported, from, to vec) bool {
	scene := physics.Scene{Table: got.Episode.Layout().Table}
	return scene.Sight(standing(got, from), standing(got, to)) != physics.Hidden
}

func TestACroppedMapIsShiftedClippedAndWelded(t *testing.T) {
	got := imported(t, fixture(t, "cropped.dd2vtt"), Options{Scale: 1})
	if table := got.Episode.Table; table.Width != 12*physics.Inch || table.Depth != 8*physics.Inch {
		t.Errorf("the table is %+v", table)
	}
	want(t, listed(got.Episode),
		"wall stone 2,3.5 2,2 8,2",
		"wall stone 8,2 8,6 2,6 2,4.5",
		"wall stone 5,2 5,3",
		"wall stone 10,0 10,1.5 12,1.5",
		"door plank 2,4.5 2,3.5",
		"window glass 3.5,6 4.25,6",
		"rock boulder 10,5.5 11,5.5 11,6.5 10,6.5",
	)
	for _, part := range []string{
		"square (4, 2.5)", "Cut 1 wall", "1 wall that lay off", "1 door that lay off", "1 wall of no size",
		"Welded 2 line ends", "Moved 1 opening", "1 light", "1 open portal",
	} {
		wantNote(t, got, part)
	}
	want(t, listed(imported(t, fixture(t, "cropped.dd2vtt"), Options{Scale: 1, AllDoors: true}).Episode)[5:6], "door plank 3.5,6 4.25,6")
}

func TestAMapTooLargeForATableIsShrunkUnlessAScaleWasAskedFor(t *testing.T) {
	text := universal(vec{480, 100}, nil, nil)
	if got := imported(t, text, Options{}); got.Scale != .5 || got.Episode.Table.Width != maps.MaxTable {
		t.Errorf("the scale is %g", got.Scale)
	}
	if _, err := convert([]byte(text), &folder{}, Options{Scale: 1}); err == nil || !strings.Contains(err.Error(), "from 0.02 to 0.5") {
		t.Error(err)
	}
}

func TestAWallExportedASegmentAtATimeIsOnePiece(t *testing.T) {
	walls := [][]vec{{{2, 1}, {3, 1}}, {{3, 3}, {3, 1}}, {{1, 1}, {2, 1}}}
	want(t, listed(imported(t, universal(vec{4, 4}, walls, nil), Options{Scale: 1}).Episode), "wall stone 1,1 3,1 3,3")
}

func TestAnObjectThatTheEdgeCutsInTwoIsTwoRocks(t *testing.T) {
	horseshoe := []vec{{1, 2}, {1, -3}, {7, -3}, {7, 2}, {5, 2}, {5, -1}, {3, -1}, {3, 2}}
	rocks := imported(t, universal(vec{8, 8}, nil, [][]vec{horseshoe}), Options{}).Episode.Terrain
	boxes := mapped(rocks, func(rock maps.Terrain) string {
		lo, hi := physics.Polygon(rock.Points).Bounds()
		return fmt.Sprint(spelt([]physics.Point{lo, hi}), " ", area(mapped(rock.Points, inches)))
	})
	slices.Sort(boxes)
	want(t, boxes, "1,0 3,2 4", "5,0 7,2 4")
}

func TestALineTooLongForOnePieceRunsOnInAnother(t *testing.T) {
	var zigzag []vec
	for i := range 1500 {
		zigzag = append(zigzag, vec{1 + float64(i)/8, float64(1 + i%2)})
	}
	walls := imported(t, universal(vec{200, 4}, [][]vec{zigzag}, nil), Options{}).Episode.Terrain
	if len(walls) != 2 || len(walls[0].Points)+len(walls[1].Points) != 1501 || walls[0].Points[999] != walls[1].Points[0] {
		t.Errorf("got %d walls", len(walls))
	}
}

func TestAnyScribbleBecomesASoundTable(t *testing.T) {
	// Coarse steps make lines touch and overlap; the nudge makes them nearly do so.
	coordinate := rapid.Custom(func(t *rapid.T) float64 {
		return float64(rapid.IntRange(-3, 9).Draw(t, "square")) + rapid.SampledFrom([]float64{0, 0, .001, -.03, .37}).Draw(t, "nudge")
	})
	lines := rapid.SliceOfN(rapid.SliceOfN(rapid.Custom(func(t *rapid.T) vec { return vec{coordinate.Draw(t, "x"), coordinate.Draw(t, "y")} }), 0, 14), 0, 5)
	rapid.Check(t, func(t *rapid.T) {
		got, err := convert([]byte(universal(vec{6, 6}, lines.Draw(t, "walls"), lines.Draw(t, "objects"))), &folder{}, Options{Scale: 1})
		if err != nil {
			t.Fatal(err)
		}
		for _, piece := range got.Episode.Terrain {
			if lo, hi := physics.Polygon(piece.Points).Bounds(); min(lo.X, lo.Y) < 0 || max(hi.X, hi.Y) > 6*physics.Inch {
				t.Fatalf("%s is off the table", spelt(piece.Points))
			}
		}
	})
}

func TestThePictureBecomesTheGround(t *testing.T) {
	const webp = "UklGRhoAAABXRUJQVlA4TA0AAAAvAAAAEAcQERGIiP4HAA=="
	encoded := base64.StdEncoding.EncodeToString(encodedPNG(t, 30, 20))
	for picture, size := range map[string]image.Point{encoded: {30, 20}, "data:image/png;base64," + encoded: {30, 20}, webp: {1, 1}} {
		text := strings.Replace(fixture(t, "cropped.dd2vtt"), `"image": "`, `"image": "`+picture, 1)
		if got := imported(t, text, Options{}).Episode.Table.Picture.Size(); got != size {
			t.Errorf("the picture is %v, want %v", got, size)
		}
		if imported(t, text, Options{NoPicture: true}).Episode.Table.Picture != nil {
			t.Error("the picture was not left out")
		}
	}
}
