package mordheim

import (
	"strings"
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

func TestAScriptedTravellerInTheDoorwayStepsClearOfItToBlockIt(t *testing.T) {
	s := newStory(t, house()...)
	s.add("champion", 23, 25.7)
	s.add(zombieProfile, 40, 45)
	s.livingTurn()
	s.Give(s.wouldDo(gamecore.Move))
	s.Give(s.wouldDo(gamecore.Done))
	s.wouldDo(block)
}

func TestAScriptedTravellerWithNowhereToGoMovesOnlyOnce(t *testing.T) {
	s := newStory(t)
	s.add("champion", 24, 47)
	s.add(zombieProfile, 24, 38)
	s.add(zombieProfile, 36, 46)
	s.livingTurn()
	s.Give(gamecore.Answer{Verb: gamecore.Move, Model: 1, At: ruletest.XY(23, 47)})
	s.wouldDo(gamecore.Done)
}

func TestAScriptedWarlockFliesForTheNorthEdge(t *testing.T) {
	s := newStory(t)
	s.add("warlock", 24, 40).knowing(flight)
	s.add(zombieProfile, 24, 46)
	s.shooting()
	if a := s.wouldDo(cast); a.Variant != string(flight) || a.At.Y > ruletest.XY(0, 32).Y {
		s.Fail("the script says %+v", a)
	}
}

func TestScriptedZombiesRiseAheadOfATravellerWhoWouldRun(t *testing.T) {
	s := newStory(t)
	s.set.Board.Turn = 2
	runner := s.add("champion", 24, 30)
	s.add(zombieProfile, 10, 30)
	s.Rolls(1)
	s.undeadTurn()
	for a := s.Game.Script(gamecore.Scripted); a.Verb == gamecore.Place; a = s.Game.Script(gamecore.Scripted) {
		s.Give(a)
	}
	for _, a := range s.game().Scenario.Arrivals {
		if at := s.Board().Model(a.Model).Base.At; at.X < runner.Model().Base.At.X+wariness {
			s.Fail("one rises at %v", at)
		}
	}
	if len(s.game().Scenario.Arrivals) != 3 {
		s.Fail("%d have risen", len(s.game().Scenario.Arrivals))
	}
}

func TestScriptedTravellersStayInTheHouseWhenTheWarlockFliesOn(t *testing.T) {
	s := newStory(t, house()...)
	inside := s.add("champion", 23, 23)
	s.add("warlock", 40, 10).knowing(flight)
	s.add(zombieProfile, 40, 45)
	s.livingTurn()
	if e := s.game().Mind(living, gamecore.Brief{}).Errand(inside.ID); e.Label != houseLabel {
		s.Fail("the champion makes for the %s", e.Label)
	}
}

func TestZombiesThatFindNoRoomShareOneLineOfTheLog(t *testing.T) {
	s := newStory(t)
	s.set.Board.Turn = 2
	s.set.Board.Night = false
	s.add("champion", 24, 24)
	s.Rolls(1)
	s.undeadTurn()
	if log := s.Log(); strings.Count(log, "no room") != 1 || !strings.Contains(log, "no room for 3") {
		s.Fail("the log is %s", log)
	}
}
