package zombietv

import (
	"testing"

	"deadair/gamecore/internal/ruletest"
	"deadair/physics"
)

func TestAFarClickMakesBothMovesAndOneUndoTakesThemBack(t *testing.T) {
	s := newStory(t)
	ann := s.add("survivor", xy(10, 20))
	s.add("zombie", xy(45, 45))
	s.survivorsAct()
	ann.Pays("one left", xy(15.9, 20))
	ann.Pays("Both actions", xy(16.1, 20))
	ann.Walks(xy(20, 20))
	ann.IsAt(xy(20, 20))
	if err := s.Game.Undo(); err != nil {
		t.Fatal(err)
	}
	ann.IsAt(xy(10, 20))
}

func TestANearClickLeavesAnActionEvenIfTheDiceCutItShort(t *testing.T) {
	s := newStory(t, ruletest.Area(physics.Rough, 5, 15, 30, 25))
	ann := s.add("survivor", xy(10, 20))
	s.add("zombie", xy(45, 45))
	s.survivorsAct()
	s.Rolls(2)
	ann.Walks(xy(15, 20))
	ann.IsAt(xy(12, 20))
}

func TestASecondMoveGoesOnFromWhereTheDiceLeftTheFirst(t *testing.T) {
	s := newStory(t, ruletest.Area(physics.Rough, 2, 2, 40, 40))
	ann := s.add("survivor", xy(10, 20))
	s.add("zombie", xy(45, 45))
	s.survivorsAct()
	s.Rolls(2, 3)
	ann.Walks(xy(20, 20))
	ann.IsAt(xy(15, 20))
}
