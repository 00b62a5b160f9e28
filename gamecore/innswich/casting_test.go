package innswich

import (
	"testing"

	"deadair/gamecore"
	"deadair/maps"
)

// Covers: players
func TestFourSoldiersAreSharedAsEvenlyAsCanBe(t *testing.T) {
	for players, want := range [][]int{{4, 0}, {2, 0, 2}, {2, 0, 1, 1}, {1, 0, 1, 1, 1}} {
		s := newStory(t).joinedBy([]maps.SideID{"runaways", "stragglers", "turncoats"}[:players]...)
		e := s.set.Episode
		if problems := (Rules()).Check(e); players > 0 == (len(problems) == 0) {
			t.Errorf("one side has all four, of %d players: %v", players+1, problems)
		}
		for side := range e.Sides {
			e.Sides[side].Models = Rules().For(e).Casting().RandomCast(e, gamecore.Side(side), 0, 1)
			if len(e.Sides[side].Models) != want[side] {
				t.Errorf("of %d players, side %d has %v", players+1, side, e.Sides[side].Models)
			}
		}
		if problems := (Rules()).Check(e); len(problems) > 0 {
			t.Error(problems)
		}
	}
}
