package zombietv

import (
	"testing"

	"deadair/gamecore"
)

// Covers: dragging
func TestOneModelDragsTheStunnedAtHalfRate(t *testing.T) {
	s := newStory(t)
	ann := s.add("survivor", xy(10, 10))
	bob := s.add("survivor", ann.West(0)).stunned()
	s.add("survivor", ann.North(0)).posed(gamecore.Prone)
	s.add("survivor", ann.South(0.5)).stunned()
	s.survivorsAct()
	ann.LacksOrder("Drag Survivor 3")
	ann.LacksOrder("Drag Survivor 4")
	ann.LacksOrder("Carry Survivor 2")
	ann.Does("Drag Survivor 2", bob, xy(30, 10))
	ann.IsAt(xy(13, 10))
	bob.IsFrom(ann, 0)
	bob.Holds(gamecore.Stunned)
	ann.HasActions(1)
}

// Covers: dragging
func TestTwoModelsCarryAtFullRateForBothTheirTokens(t *testing.T) {
	s := newStory(t)
	ann := s.add("survivor", xy(10, 10))
	bob := s.add("survivor", ann.West(0)).stunned()
	helper := s.add("survivor", bob.West(0))
	s.survivorsAct()
	ann.Does("Carry Survivor 2", bob, xy(30, 10))
	ann.Does("Carry Survivor 2", bob, xy(30, 10))
	ann.IsAt(xy(22, 10))
	bob.IsFrom(ann, 0)
	helper.IsFrom(bob, 0)
	helper.HasActions(0)
}
