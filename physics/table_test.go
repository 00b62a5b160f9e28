package physics

import (
	"slices"
	"testing"
)

func TestOpeningsCutWalls(t *testing.T) {
	table := scene(
		piece(Wall, 2, 5, 12, 5),
		piece(Door, 5.2, 5, 4, 5),
		piece(Window, 11, 5.05, 13, 5.05), // a little off the line, and past the end
		piece(Door, 8, 5, 8, 6),           // across the wall, not along it
	).Table
	want := [][2]Point{{pt(2, 5), pt(4, 5)}, {pt(5.2, 5), pt(11, 5)}}
	if got := table.Spans(1); !slices.Equal(got, want) {
		t.Errorf("Spans = %v, want %v", got, want)
	}
}

func TestDistanceToAPiece(t *testing.T) {
	table := scene(piece(Wall, 10, 10, 10, 20), block(Building, 20, 20, 30, 30), block(Wood, -5, -5, 5, 5)).Table
	for _, c := range []struct {
		b     Base
		piece PieceID
		want  Length
	}{
		{at(12, 15), 1, 1383},
		{at(10, 22), 1, 1508}, // a square end that stops at its point
		{at(25, 25), 2, 0},
		{at(25, 32), 2, 1383},
		{at(1, 1), 3, 0},
		{at(8, 9), 3, 4508},
	} {
		if got := table.GapTo(c.b, c.piece); got != c.want {
			t.Errorf("GapTo(%v, %d) = %d, want %d", c.b, c.piece, got, c.want)
		}
	}
	if got := table.Nearest(pt(31, 31), 2); got != pt(30.125, 30.125) {
		t.Errorf("the building's corner is at %#v", got)
	}
	if got := []PieceID{table.In(pt(-1, 1), Wood), table.In(pt(1, 1), Rough), table.In(pt(25, 25), Building)}; !slices.Equal(got, []PieceID{3, 0, 2}) {
		t.Errorf("In = %v", got)
	}
}

func TestCentreIsOfTheArea(t *testing.T) {
	if got := Polygon(piece(Rock, 0, 0, 1, 0, 2, 0, 6, 0, 0, 3).Points).Centre(); got != pt(2, 1) {
		t.Errorf("Centre = %v", got)
	}
}

func TestScatterStopsAtTheEdge(t *testing.T) {
	table := scene().Table
	if got := table.Scatter(pt(10, 10), pt(3, 4), 5*Inch); got != pt(13, 14) {
		t.Errorf("in the open: %v", got)
	}
	if got := table.Scatter(pt(45, 10), pt(3, 4), 10*Inch); got != pt(48, 14) {
		t.Errorf("at the edge: %v", got)
	}
}

// The editor builds tables from pieces that are only half drawn.
func TestDegeneratePiecesAreHarmless(t *testing.T) {
	for _, kind := range Kinds() {
		for _, xy := range [][]float64{nil, {9, 9}, {9, 9, 9, 9}, {9, 9, 9, 12}, {9, 9, 9, 12, 9, 9}, {9, 9, 9, 10, 9, 12}, {-90, -90, -80, -90, -80, -80}} {
			s := scene(piece(kind, xy...))
			s.RouteToPiece(at(5, 10), 1, Gait{}, 0)
			s.Survey(at(5, 10), at(15, 10))
			if r, ok := s.Route(at(5, 10), pt(15, 10), Gait{true, true}, 0); !ok || r.Length > 11*Inch {
				t.Errorf("%s through %v: got %v, %v", kind, xy, r, ok)
			}
		}
	}
}
