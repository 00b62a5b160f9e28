package sbg

import (
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/ruletest"
	"deadair/gamecore/internal/skirmish"
	"deadair/physics"
)

// Covers: dead-sight
func TestAZombieChasesTheNearestThatItSees(t *testing.T) {
	s := newStory(t, line(physics.Wall, 22))
	s.man(archer, 24, 20)
	s.man(archer, 24+11.9+ruletest.Across, 24)
	s.man(archer, 24, 24+11.95+ruletest.Across)
	z := s.zombie(24, 24)
	s.deadMove()
	z.IsAt(ruletest.At(28, 24))
}

// Covers: dead-sight, wandering
func TestAZombieSeesOnlyTwelveInches(t *testing.T) {
	s := newStory(t)
	z := s.man(archer, 24, 36+ruletest.Across+0.1).beside(zombie, 270, 12.1)
	s.deadMove(2, 1)
	z.IsAt(ruletest.At(26, 24))
}

// Covers: dead-sight, noise
func TestAZombieFollowsTheLoudestOfLastTurnsNoises(t *testing.T) {
	for _, c := range []struct {
		loud gamecore.Face
		x    float64
	}{{6, 28}, {5, 20}} {
		s := newStory(t)
		gun, fighter := s.man(musketeer, 44, 24), s.man(swordsman, 10, 24)
		z := s.zombie(24, 24)
		s.set.Noises = []noise{{noisy, fighter.ID}, {loud, gun.ID}}
		s.Rolls(c.loud, c.loud, c.loud, 10, 10)
		s.plays(endStage)
		s.nextTurn()
		s.deadMove()
		z.IsAt(ruletest.At(c.x, 24))
	}
}

// Covers: dead-sight, noise
func TestAZombieFollowsASoundUntilItGetsThereOrHearsALaterOne(t *testing.T) {
	for _, later := range []bool{false, true} {
		s := newStory(t)
		gun, fighter := s.man(musketeer, 32, 24), s.man(swordsman, 28, 40)
		z := s.zombie(24, 24)
		s.set.Noises = []noise{{loud, gun.ID}}
		s.Rolls(10, 10, 10)
		s.plays(endStage)
		s.nextTurn()
		s.set.Unit(gun.ID).Base.At = ruletest.XY(2, 2)
		s.deadMove()
		z.IsAt(ruletest.At(28, 24))
		if later {
			s.nextTurn()
			s.set.Noises = []noise{{noisy, fighter.ID}}
			s.Rolls(10, 10)
		}
		s.plays(endStage)
		s.nextTurn()
		s.deadMove()
		if later {
			z.IsAt(ruletest.At(28, 28))
			continue
		}
		z.IsAt(ruletest.At(32, 24))
		s.plays(endStage)
		s.nextTurn()
		s.deadMove(1, 7)
		z.IsAt(ruletest.At(32, 23))
	}
}

// Covers: dead-sight
func TestAZombieMustChargeButItsPlayerSaysWhom(t *testing.T) {
	for _, chosen := range []bool{false, true} {
		s := newStory(t)
		near, far := s.man(archer, 22, 24), s.man(archer, 28, 24)
		z := s.zombie(24, 24)
		s.plays(spawnStage)
		s.Asks(dead, skirmish.AskOrders)
		if chosen {
			z.Does("Charge", far)
		} else {
			s.Answers("Advance the rest")
		}
		near.isEngaged(!chosen)
		far.isEngaged(chosen)
	}
}

// Covers: dead-sight
func TestAZombieSwervesPastAnotherInOneStraightMove(t *testing.T) {
	s := newStory(t)
	s.man(archer, 34, 24)
	z := s.zombie(24, 24)
	s.zombie(26, 24).unit().Tokens = gamecore.Feeding
	s.deadMove()
	z.IsAt(ruletest.At(27.064, 26.571))
}
