package zombietv

import (
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/ruletest"
	"deadair/gamecore/internal/scenario"
	"deadair/physics"
)

// Covers: exits, deployment
func TestTheGateIsOppositeTheCentremostSurvivor(t *testing.T) {
	for gate, spots := range map[where][]where{
		xy(28.174, 0): {xy(18.5, 47), xy(23, 47), xy(20, 47)},
		xy(48, 17.6):  {xy(1.5, 30), xy(1.5, 28.5), xy(1.5, 33)},
	} {
		s := storyIn(t, "the-dead-will-rise")
		s.add("zombie", xy(24, 20))
		for _, at := range spots {
			s.add("survivor", at)
		}
		s.set.Board.Phase = scenario.DeploymentPhase // the survivors have just set up
		s.set.settleIn()
		if got := s.referee().Scenario.Gateway; got.Dist(physics.Point(gate)) > physics.Inch/20 {
			s.Fail("the gate is at %v, want %v", got, gate)
		}
	}
}

// byTheGate sets a scene in The Dead Will Rise, with the gate in the middle of the north edge.
func byTheGate(t *testing.T) *story {
	s := storyIn(t, "the-dead-will-rise")
	s.set.Scenario.Home = ruletest.XY(24, 47)
	s.set.Scenario.OpenGateway()
	s.add("zombie", xy(24, 40))
	return s
}

// Covers: exits
func TestTheGateIsFourInchesWide(t *testing.T) {
	for x, leaves := range map[float64]bool{21.9: false, 22.1: true, 25.9: true, 26.1: false} {
		s := byTheGate(t)
		ann := s.add("survivor", xy(24, 3))
		s.survivorsAct()
		ann.Does("Move", xy(x, 0))
		if leaves {
			s.Answers("Leave the table")
			ann.Is(gamecore.Escaped)
		} else {
			ann.LacksOrder("Leave the table")
		}
	}
}

// Covers: exits, victory
func TestEachStarOrCoStarThroughTheGateScoresItsStartingHits(t *testing.T) {
	s := byTheGate(t)
	cast := []figurine{s.add("natural-leader", xy(22.5, 0.5)).hitsLeft(1).without(leader), s.add("grunt", xy(24, 0.5)), s.add("survivor", xy(25.5, 0.5))}
	s.add("cop", xy(24, 10)).stunned()
	s.survivorsAct()
	for _, f := range cast {
		f.Does("Leave the table")
	}
	s.scores(5, 1) // at once, with the stunned Cop a casualty
}
