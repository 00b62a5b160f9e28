package zombietv

import (
	"testing"

	"deadair/gamecore"
)

// Covers: dragging
func TestOneModelDragsTheStunnedAtHalfRate(t *testing.T) {
	s := newStory(t)
	ann := s.add("survivor", xy(10, 10))
	bob := s.add("survivor", ann.west(0)).stunned()
	s.add("survivor", ann.north(0)).posed(gamecore.Prone)
	s.add("survivor", ann.south(0.5)).stunned()
	s.survivorsAct()
	ann.lacksOrder("Drag Survivor 3")
	ann.lacksOrder("Drag Survivor 4")
	ann.lacksOrder("Carry Survivor 2")
	ann.does("Drag Survivor 2", bob, xy(30, 10))
	ann.isAt(xy(13, 10))
	bob.isFrom(ann, 0)
	bob.holds(gamecore.Stunned)
	ann.hasActions(1)
}

// Covers: dragging
func TestTwoModelsCarryAtFullRateForBothTheirTokens(t *testing.T) {
	s := newStory(t)
	ann := s.add("survivor", xy(10, 10))
	bob := s.add("survivor", ann.west(0)).stunned()
	helper := s.add("survivor", bob.west(0))
	s.survivorsAct()
	ann.does("Carry Survivor 2", bob, xy(30, 10))
	ann.does("Carry Survivor 2", bob, xy(30, 10))
	ann.isAt(xy(22, 10))
	bob.isFrom(ann, 0)
	helper.isFrom(bob, 0)
	helper.hasActions(0)
}
