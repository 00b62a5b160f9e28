package maps_test

import (
	"testing"

	"deadair/maps"
	"deadair/physics"
)

func TestNoTwoDoorsOrWindowsShareAName(t *testing.T) {
	for _, id := range []string{"the-cabin-in-the-woods", "break-down", "mall-rats", "until-daybreak"} {
		file, err := maps.Open(id)
		if err != nil {
			t.Fatal(err)
		}
		layout := file.Episode.Layout()
		seen := map[string]bool{}
		for i, piece := range layout.Pieces {
			if piece.Kind != physics.Door && piece.Kind != physics.Window && !piece.Fortifiable {
				continue
			}
			name := layout.PieceName(physics.PieceID(i + 1))
			if seen[name] {
				t.Errorf("%s has two of the %s", id, name)
			}
			seen[name] = true
			t.Log(id, name, piece.Points)
		}
	}
}

func TestAWindowIsNamedForItsWallAndItsPlaceOnIt(t *testing.T) {
	at := func(x, y physics.Length) physics.Point {
		return physics.Point{X: x * physics.Inch, Y: y * physics.Inch}
	}
	e := maps.Episode{Table: maps.Table{Width: 36 * physics.Inch, Depth: 36 * physics.Inch}}
	add := func(kind physics.Kind, points ...physics.Point) {
		e.Terrain = append(e.Terrain, maps.Terrain{Piece: physics.Piece{Kind: kind, Points: points}})
	}
	add(physics.Building, at(2, 2), at(12, 2), at(12, 10), at(2, 10))
	add(physics.Window, at(8, 10), at(9, 10))
	add(physics.Window, at(4, 10), at(5, 10))
	add(physics.Window, at(4, 2), at(5, 2))
	add(physics.Door, at(12, 4), at(12, 6))
	layout := e.Layout()
	for i, want := range []string{"building", "right south window", "left south window", "north window", "east door"} {
		if got := layout.PieceName(physics.PieceID(i + 1)); got != want {
			t.Errorf("piece %d is the %s, want the %s", i+1, got, want)
		}
	}
}

func TestAnInnerDoorIsNamedForItsRoomAndManyWindowsForTheirOrder(t *testing.T) {
	at := func(x, y physics.Length) physics.Point {
		return physics.Point{X: x * physics.Inch, Y: y * physics.Inch}
	}
	e := maps.Episode{Table: maps.Table{Width: 36 * physics.Inch, Depth: 36 * physics.Inch}}
	add := func(kind physics.Kind, name string, points ...physics.Point) {
		e.Terrain = append(e.Terrain, maps.Terrain{Name: name, Piece: physics.Piece{Kind: kind, Points: points}})
	}
	add(physics.Building, "", at(2, 2), at(12, 2), at(12, 10), at(2, 10))
	add(physics.Road, "Office", at(2, 2), at(6, 2), at(6, 10), at(2, 10))
	add(physics.Wall, "", at(6, 2), at(6, 10))
	add(physics.Door, "", at(6, 4), at(6, 6))
	for x := physics.Length(3); x < 11; x += 2 {
		add(physics.Window, "", at(x, 2), at(x+1, 2))
	}
	layout := e.Layout()
	for i, want := range []string{"office door", "1st north window", "2nd north window", "3rd north window", "4th north window"} {
		if got := layout.PieceName(physics.PieceID(i + 4)); got != want {
			t.Errorf("piece %d is the %s, want the %s", i+4, got, want)
		}
	}
}
