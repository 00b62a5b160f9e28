package mordheim

import (
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/ruletest"
)

func TestTheComputerPlaysAStory(t *testing.T) { ruletest.CheckErrands(t, Rules()) }

// wouldDo checks the scripted level's next order, and returns it.
func (s *story) wouldDo(verb gamecore.Verb) gamecore.Answer {
	s.T.Helper()
	a := s.Game.Script(gamecore.Scripted)
	if a.Verb != verb {
		s.Fail("the script says %+v, want %s", a, verb)
	}
	return a
}

func TestAScriptedTravellerNearTheNorthEdgeEscapes(t *testing.T) {
	s := newStory(t)
	runner := s.add("champion", 10, 6)
	s.add("champion", 10, 15)
	s.add(zombieProfile, 40, 40)
	s.livingTurn()
	s.Give(s.wouldDo(gamecore.Move))
	runner.Is(gamecore.Escaped)
}

func TestAScriptedTravellerInTheHouseGoesToTheDoorAndBlocksIt(t *testing.T) {
	s := newStory(t, house()...)
	s.add("champion", 23, 22)
	s.add(zombieProfile, 40, 45)
	s.livingTurn()
	s.Give(s.wouldDo(gamecore.Move))
	s.Give(s.wouldDo(gamecore.Done))
	s.wouldDo(block)
}

func TestAScriptedChargeComesBeforeAnyMove(t *testing.T) {
	s := newStory(t)
	s.add("youngblood", 5, 45)
	s.add("champion", 30, 30, "halberd")
	s.add(zombieProfile, 33, 30).posed(gamecore.Prone, 0)
	s.livingTurn()
	keen := gamecore.Brief{Level: gamecore.Scripted, Weights: &gamecore.Weights{Kill: 1000, Centre: 10}}
	if a := s.Game.Advise(keen); a.Verb != charge {
		s.Fail("the script says %+v", a)
	}
}
