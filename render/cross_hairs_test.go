package render

import "testing"

func TestCrossHairsGiveWayOnlyWhereTheyWouldMeet(t *testing.T) {
	targets := []targetMark{{Vec{0, 0}, 6}, {Vec{20, 0}, 6}, {Vec{60, 0}, 6}}
	for i, want := range []bool{true, true, false} {
		if got := crowded(targets, i); got != want {
			t.Errorf("target %d is crowded: %v", i, got)
		}
	}
}
