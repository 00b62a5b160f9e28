package physics

import (
	"slices"
	"testing"
)

func TestCrossingsAreListedOnceEachAndInOrder(t *testing.T) {
	at := func(x, y Length) Point { return Point{x * Inch, y * Inch} }
	table := NewTable(24*Inch, 24*Inch, []Piece{
		{Kind: Water, Points: []Point{at(10, 0), at(13, 0), at(13, 20), at(10, 20)}},
		{Kind: Obstacle, Points: []Point{at(5, 0), at(5, 4), at(5, 8)}, Thickness: Inch / 4},
		{Kind: Obstacle, Points: []Point{at(7, 0), at(7, 8)}, Thickness: Inch / 4},
	})
	// It passes through the corner between the first fence's two runs.
	route := Route{Points: []Point{at(2, 4), at(11, 4), at(11, 22)}, Length: 27 * Inch}
	got := table.Crossings(route, func(id PieceID) bool { return id != 3 })
	if want := []Crossing{{2, 3 * Inch}, {1, 8 * Inch}, {1, 25 * Inch}}; !slices.Equal(got, want) {
		t.Errorf("the crossings are %v, want %v", got, want)
	}
	head, tail := route.Split(10 * Inch)
	if head.End() != at(11, 5) || head.Length != 10*Inch || !slices.Equal(tail.Points, []Point{at(11, 5), at(11, 22)}) || tail.Length != 17*Inch {
		t.Errorf("the halves are %v and %v", head, tail)
	}
}
