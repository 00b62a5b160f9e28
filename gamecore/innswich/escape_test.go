package innswich

import (
	"slices"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/ruletest"
	"deadair/gamecore/internal/skirmish"
	"deadair/physics"
)

// triesSouth walks a soldier to the south road with some dice.
func triesSouth(s *story, anders figurine, dice ...gamecore.Face) {
	s.T.Helper()
	s.only(living, movementStage)
	s.Rolls(dice...)
	anders.Does("Move", ruletest.At(24, 47))
}

// Worked example 9.
// Covers: escape
func TestARoadThatIsBlockedMakesTheNextLikelier(t *testing.T) {
	s := newStory(t)
	anders := s.soldier(24, 44)
	triesSouth(s, anders, 3, 4)
	anders.Has(3, gamecore.Standing)
	s.Asks(firstSoldiers, "paused")

	tried := anders.unit().Tried
	s = newStory(t)
	anders = s.soldier(4, 24)
	anders.unit().Tried = tried
	s.only(living, movementStage)
	s.Foretells(anders.Order("Move", ruletest.At(0, 24)).Answer, "a way out", 10.0/36)
	s.Rolls(3, 4, 5)
	anders.Does("Move", ruletest.At(0, 24))
	anders.Has(3, gamecore.Escaped)
}

// Covers: escape
func TestEachEdgeHasOneTryAndOnlyWhereItsRoadLeaves(t *testing.T) {
	s := newStory(t, ruletest.Area(physics.Road, 0, 20, 48, 25), ruletest.Area(physics.Road, 22, 0, 26, 48))
	again, aside := s.soldier(24, 44), s.soldier(30, 44)
	again.unit().Tried[physics.South] = true
	triesSouth(s, again)
	aside.Does("Move", ruletest.At(30, 48))
	aside.IsAt(ruletest.At(30, 47.5))
	s.Asks(firstSoldiers, skirmish.AskOrders)
}

// Covers: escape
func TestTheLastRoadAlwaysOpens(t *testing.T) {
	s := newStory(t)
	anders := s.soldier(24, 44)
	anders.unit().Tried = [physics.Edges]bool{physics.North: true, physics.East: true, physics.West: true}
	triesSouth(s, anders)
	anders.Has(3, gamecore.Escaped)
}

// Covers: escape, tokens
func TestASqueezeCanCostAWoundAndTheMapAvoidsIt(t *testing.T) {
	for _, c := range []struct {
		wounds, left int
		hasMap       bool
		want         gamecore.Posture
	}{{3, 2, false, gamecore.Escaped}, {1, 0, false, gamecore.Removed}, {1, 1, true, gamecore.Escaped}} {
		s := newStory(t)
		anders := s.soldier(24, 44)
		anders.unit().Hits, anders.unit().Kit.Map = c.wounds, c.hasMap
		triesSouth(s, anders, []gamecore.Face{4, 5, 2}[:2+c.wounds-c.left]...)
		anders.Has(c.left, c.want)
	}
}

// Covers: escape
func TestAnAmbushBringsZombiesJustOverThreeInchesOff(t *testing.T) {
	s := newStory(t)
	anders := s.soldier(24, 44)
	triesSouth(s, anders, 1, 2, 5)
	s.hasZombies(firstZombies, 3)
	for _, z := range s.game().which(dead, nil) {
		if gap := z.gapTo(anders.unit()); gap <= zone || gap > zone+physics.Inch {
			s.Fail("one is %v away", gap)
		}
	}
}

// Covers: escape
func TestTheRollForARoadIsPivotalEvenIfItProvesShut(t *testing.T) {
	s := newStory(t)
	anders := s.soldier(24, 44)
	triesSouth(s, anders, 3, 4)
	pivotal := func(e gamecore.Event) bool { return e.Roll != nil && e.Roll.Pivotal && e.Model == anders.unit().ID }
	if !slices.ContainsFunc(s.Game.Events(), pivotal) {
		s.Fail("no roll of his is pivotal")
	}
}
