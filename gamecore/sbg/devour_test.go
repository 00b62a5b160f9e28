package sbg

import (
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/ruletest"
	"deadair/physics"
)

// feasting has a zombie kill an archer at the middle of the table, and roll a die for how long it feeds.
func feasting(s *story, die gamecore.Face) (body, killer figurine) {
	body = s.figurine(1)
	killer = body.facing(zombie, 270)
	s.Rolls(1, 6, 6, die, 1, 1)
	s.plays(clashStage, endStage)
	s.nextTurn()
	return body, killer
}

// Covers: devour
func TestAKillerFeedsForAD3OfTurns(t *testing.T) {
	for die, turns := range map[gamecore.Face]int{2: 1, 3: 2, 6: 3} {
		s := newStory(t)
		s.man(archer, 24, 24)
		s.man(archer, 24, 14)
		_, z := feasting(s, die)
		for range turns {
			s.deadMove()
			z.IsAt(ruletest.At(24, 23))
			s.plays(endStage)
			s.nextTurn()
		}
		s.deadMove()
		z.IsAt(ruletest.At(24, 19))
	}
}

// Covers: devour, dead-sight
func TestABodyDrawsEveryZombieWithinTwelveInchesEvenOneThatCouldCharge(t *testing.T) {
	s := newStory(t)
	s.man(archer, 24, 24)
	prey, other := s.man(archer, 27, 32), s.man(archer, 41, 32)
	joiner, walker, tempted, beyond := s.zombie(20, 25), s.zombie(36, 25), s.zombie(24, 32), s.zombie(38, 32)
	body, _ := feasting(s, 6)
	s.plays(spawnStage)
	tempted.Cannot("draws it to the feast", "Charge", prey)
	s.Answers("Advance the rest")
	prey.isEngaged(false)
	tempted.IsAt(ruletest.At(24, 28))
	walker.IsAt(ruletest.At(32, 25))
	beyond.IsFrom(other, 0)
	if u := joiner.unit(); !u.feeding() || u.gapTo(body.unit()) > physics.Inch || walker.unit().feeding() {
		s.Fail("the wrong ones feed")
	}
}

// Covers: devour
func TestAFeederStopsWhenCharged(t *testing.T) {
	s := newStory(t)
	s.man(archer, 24, 24)
	man := s.man(archer, 24, 19)
	_, z := feasting(s, 6)
	s.plays(rallyStage)
	man.does("Charge", z, 6, 6)
	if z.unit().feeding() {
		s.Fail("it still feeds")
	}
}
