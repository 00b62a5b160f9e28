package move_test

import (
	"slices"
	"testing"

	"deadair/gamecore/internal/move"
	"deadair/physics"
)

func xy(x, y int) physics.Point { return physics.Point{X: move.Inches(x), Y: move.Inches(y)} }

// switchback is a table of lanes 4" wide, which join at alternate ends. Each wall is laid in lengths of 4".
func switchback() *physics.Scene {
	var walls []physics.Piece
	for y := 4; y < 48; y += 4 {
		for x := y % 8; x < 44+y%8; x += 4 {
			walls = append(walls, physics.Piece{Kind: physics.Wall, Points: []physics.Point{xy(x, y), xy(x+4, y)}, Thickness: physics.Inch / 4})
		}
	}
	return &physics.Scene{Table: physics.NewTable(move.Inches(48), move.Inches(48), walls)}
}

func TestAMoveThroughAMazeGainsNearlyAsMuchAsTheExactWay(t *testing.T) {
	scene, goal := switchback(), xy(20, 18)
	if !scene.Table.IsIntricate() {
		t.Fatal("the table is not intricate")
	}
	for _, from := range []physics.Point{xy(20, 2), xy(3, 2), xy(42, 6), xy(45, 9)} {
		m := move.Mover{Terms: &move.Terms{Detour: move.Inches(4)}, Base: physics.StandardBase(from), Scene: scene, Allowance: move.Inches(6), Flows: &move.Flows{}}
		r := m.Toward(goal)
		before, _ := scene.Route(m.Base, goal, physics.Gait{}, 0)
		after, ok := scene.Route(physics.StandardBase(r.End()), goal, physics.Gait{}, 0)
		if gain := before.Length - after.Length; !ok || r.Length > m.Allowance || gain < move.Inches(5) {
			t.Errorf("from %v, a move of %v gains %v", from, r.Length, gain)
		}
	}
}

func TestASpotInAMazeThatIsWithinTheAllowanceIsReached(t *testing.T) {
	terms := &move.Terms{Detour: move.Inches(12), Presses: true}
	m := move.Mover{Terms: terms, Base: physics.StandardBase(xy(6, 3)), Scene: switchback(), Allowance: move.Inches(7), Flows: &move.Flows{}}
	if r := m.Toward(xy(6, 5)); r.End() != xy(6, 5) {
		t.Errorf("the move ends at %v", r.End())
	}
}

func TestRankedKeepsTiesInTheirOrder(t *testing.T) {
	got := move.Ranked([]int{31, 12, 43, 14, 25, 36, 17, 8}, func(n int) int { return n / 10 })
	if want := []int{8, 12, 14, 17, 25, 31, 36, 43}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
