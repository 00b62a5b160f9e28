package physics

import (
	"reflect"
	"slices"
	"testing"
)

// yard is a table cut in two by a wall with a door in it, and a way round at the south.
func yard() *Table {
	line := func(kind Kind, from, to Length) Piece {
		return Piece{Kind: kind, Points: []Point{{12 * Inch, from}, {12 * Inch, to}}, Thickness: Inch / 4, Height: 1}
	}
	return NewTable(24*Inch, 24*Inch, []Piece{line(Wall, 0, 20*Inch), line(Door, 4*Inch, 5300)})
}

func flowAcross(t *testing.T, table *Table, radius, doorToll Length) []Waypoint {
	t.Helper()
	roadmap := table.Roadmap(radius)
	goal, ok := roadmap.Nearest(Point{20 * Inch, 5 * Inch})
	if !ok {
		t.Fatal("no stop is near the goal")
	}
	return roadmap.Flow([]Stop{goal}, Tolls{Crossing: []Length{0, 0, doorToll}}).Trail(nil, Point{4 * Inch, 5 * Inch}, 100*Inch)
}

func TestAFlowTakesADoorOnlyIfItFitsAndIsWorthItsToll(t *testing.T) {
	for name, c := range map[string]struct {
		radius, toll Length
		through      bool
	}{
		"free": {StandardRadius, 0, true}, "cheap": {StandardRadius, 6 * Inch, true}, "dear": {StandardRadius, 40 * Inch, false},
		"shut": {StandardRadius, -1, false}, "too narrow": {787, 0, false},
	} {
		trail := flowAcross(t, yard(), c.radius, c.toll)
		if end := trail[len(trail)-1].At; end.Dist(Point{20 * Inch, 5 * Inch}) > 2*Inch {
			t.Errorf("%s: the trail ends at %v", name, end)
		}
		if got := slices.ContainsFunc(trail, func(w Waypoint) bool { return slices.Contains(w.Across, 2) }); got != c.through {
			t.Errorf("%s: through the door is %v", name, got)
		}
	}
}

func TestEveryLegOfATrailCanBeWalked(t *testing.T) {
	scene := Scene{Table: yard()}
	for _, toll := range []Length{0, -1} {
		trail := flowAcross(t, scene.Table, StandardRadius, toll)
		for i := 1; i < len(trail); i++ {
			if !scene.Straight(Base{At: trail[i-1].At, Radius: StandardRadius}, trail[i].At, Gait{}) {
				t.Errorf("the leg from %v to %v is blocked", trail[i-1].At, trail[i].At)
			}
		}
	}
	if scene.Straight(Base{At: Point{4 * Inch, 10 * Inch}, Radius: StandardRadius}, Point{20 * Inch, 10 * Inch}, Gait{}) {
		t.Error("a base walks straight through the wall")
	}
}

func TestASealedSpotHasNoCost(t *testing.T) {
	room := Piece{Kind: Building, Points: []Point{{8 * Inch, 8 * Inch}, {16 * Inch, 8 * Inch}, {16 * Inch, 16 * Inch}, {8 * Inch, 16 * Inch}}, Thickness: Inch / 4, Height: 1}
	roadmap := NewTable(24*Inch, 24*Inch, []Piece{room}).Roadmap(StandardRadius)
	goal, _ := roadmap.Nearest(Point{12 * Inch, 12 * Inch})
	flow := roadmap.Flow([]Stop{goal}, Tolls{Crossing: make([]Length, 2)})
	if _, ok := flow.Cost(Point{7 * Inch, 12 * Inch}); ok {
		t.Error("there is a way in through the wall")
	}
	if cost, ok := flow.Cost(Point{9 * Inch, 9 * Inch}); !ok || cost > 7*Inch {
		t.Errorf("across the room costs %v, %v", cost, ok)
	}
}

func TestAFlowAnswersTheSameWhateverItWasAskedBefore(t *testing.T) {
	roadmap := yard().Roadmap(StandardRadius)
	goal, _ := roadmap.Nearest(Point{20 * Inch, 5 * Inch})
	fresh := func() *Flow { return roadmap.Flow([]Stop{goal}, Tolls{Crossing: []Length{0, 0, 6 * Inch}}) }
	worn := fresh()
	for y := Inch; y < 24*Inch; y += 1700 {
		for x := Inch; x < 24*Inch; x += 1300 {
			p := Point{x, y}
			if got, want := worn.Trail(nil, p, 100*Inch), fresh().Trail(nil, p, 100*Inch); !reflect.DeepEqual(got, want) {
				t.Fatalf("from %v the trail is %v, but %v when it is the first", p, got, want)
			}
		}
	}
}

func TestAFlowPassesDoorsOfSeveralPieces(t *testing.T) {
	wall := piece(Wall, 12, 0, 12, 48)
	for name, pieces := range map[string][]Piece{
		"two leaves":       {wall, piece(Door, 12, 4.1, 12, 5), piece(Door, 12, 5, 12, 5.9)},
		"unequal leaves":   {wall, piece(Door, 12, 4.4, 12, 4.7), piece(Door, 12, 4.7, 12, 5.6)},
		"drawn twice":      {wall, piece(Door, 12, 4, 12, 6), piece(Door, 12, 4, 12, 6)},
		"one behind other": {wall, piece(Door, 12, 4, 12, 6), piece(Door, 13.2, 4, 13.2, 6), piece(Wall, 13.2, 0, 13.2, 48)},
	} {
		roadmap := scene(pieces...).Table.Roadmap(StandardRadius)
		goal, _ := roadmap.Nearest(pt(20, 5))
		var crossed []PieceID
		for _, w := range roadmap.Flow([]Stop{goal}, Tolls{Crossing: make([]Length, len(pieces)+1)}).Trail(nil, pt(4, 5), 48*Inch) {
			crossed = append(crossed, w.Across...)
		}
		slices.Sort(crossed)
		if !slices.Equal(crossed, []PieceID{2, 3}) {
			t.Errorf("%s: the trail crosses %v", name, crossed)
		}
	}
}

func TestAFlowFollowsACorridorThatTheLatticeMisses(t *testing.T) {
	for _, width := range []Length{1250, 1500, 2500} {
		for shift := Length(0); shift < roadPitch; shift += 300 {
			// The corridor has two bends, and its sides are walls or else the edges of rocks.
			x, y := 14*Inch+shift, 4*Inch+shift
			north := []Point{{7 * Inch, 0}, {7 * Inch, y}, {x + width, y}, {x + width, y + 10*Inch}, {23 * Inch, y + 10*Inch}, {23 * Inch, 0}}
			south := []Point{{7 * Inch, 24 * Inch}, {7 * Inch, y + width}, {x, y + width}, {x, y + 10*Inch + width}, {23 * Inch, y + 10*Inch + width}, {23 * Inch, 24 * Inch}}
			for kind, thickness := range map[Kind]Length{Wall: Inch / 4, Rock: 0} {
				roadmap := NewTable(30*Inch, 24*Inch, []Piece{{kind, north, thickness, 1}, {kind, south, thickness, 1}}).Roadmap(StandardRadius)
				goal, _ := roadmap.Nearest(Point{27 * Inch, 5 * Inch})
				if _, ok := roadmap.Flow([]Stop{goal}, Tolls{}).Cost(Point{3 * Inch, 5 * Inch}); !ok {
					t.Errorf("there is no way between each %s, %v apart and at %v", kind, width, y)
				}
			}
		}
	}
}
