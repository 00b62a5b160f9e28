package mordheim

import (
	"math"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/ruletest"
	"deadair/maps"
)

// Covers: fear, captain-profile
func TestAStandingCaptainLendsLeadershipWithinSixInches(t *testing.T) {
	for posture, want := range map[gamecore.Posture]bool{gamecore.Standing: true, gamecore.Prone: false} {
		s := newStory(t)
		ann := s.add("youngblood", 10, 10)
		s.add("captain", 16.9, 10).posed(posture, 0)
		if p := ann.unit().chance(func(d dice) bool { return ann.unit().holdsNerve(d, "", "") }); math.Round(36*p) == 26 != want {
			t.Errorf("the chance is %v", p)
		}
	}
}

// Covers: all-alone, fleeing
func TestOneWhoIsAloneAndOutnumberedMayBreakTakeFreeHitsAndFlee(t *testing.T) {
	s := newStory(t)
	ann := s.add("champion", 10, 10, "halberd")
	s.add("zombie", 10.86, 10.49)
	s.add("zombie", 10.86, 9.51)
	s.fights()
	s.Rolls(1, 1, 1, 4, 4, 1, 1, 2, 3)
	s.Answers("Strike")
	ann.is(gamecore.Standing, gamecore.Fleeing)
	ann.IsAt(ruletest.At(5, 10))
}

// Covers: fleeing
func TestOneWhoFleesRalliesOnlyIfAFriendIsNearestAndIsLostAtTheEdge(t *testing.T) {
	for zombie, want := range map[float64]gamecore.Posture{8: gamecore.Removed, 30: gamecore.Standing} {
		s := newStory(t)
		ann := s.add("champion", 4, 10).posed(gamecore.Standing, gamecore.Fleeing)
		s.add("champion", 4, 20)
		s.add("zombie", zombie, 10)
		if want == gamecore.Standing {
			s.Rolls(3, 4)
		}
		s.livingTurn()
		if want == gamecore.Removed {
			s.Rolls(2, 2)
			s.Answers("End phase")
		} else {
			ann.Cannot("rallied", "Move")
		}
		ann.is(want, 0)
	}
}

// Covers: rout
func TestWithRoutTestsAPartyThatHasLostAQuarterMayGiveUp(t *testing.T) {
	s := newStory(t)
	s.set.Episode.Specials = []maps.Special{routTests}
	s.add("champion", 10, 10)
	s.add("captain", 20, 10)
	s.add("champion", 30, 10)
	s.add("youngblood", 40, 10).posed(gamecore.Removed, 0).unit().Hits = 0
	s.Rolls(4, 5)
	s.livingTurn()
	if s.Game.Board().Result.Level != "Routed" {
		s.Fail("the result is %+v", s.Game.Board().Result)
	}
}
