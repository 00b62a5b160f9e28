package pulp

import (
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/ruletest"
	"deadair/physics"
)

// Worked example 2.
// Covers: shooting, noise, recovery, zombie-profile
func TestAShotDownsAZombieAndItsNoiseBringsMore(t *testing.T) {
	s := newStory(t)
	ann, z := s.add("drifter", 10, 10), s.add("zombie", 20, 10)
	s.bystander()
	s.begins()
	ann.Moves(14, 10)
	s.Rolls(2, 4, 7, 3, 5, 2, drawn(2, duck))
	ann.Does("Shoot", z)
	z.Is(gamecore.Body)
	for _, heard := range s.hasZombies(2) {
		if heard.base().At.Y > 2*physics.Inch || heard.model().Facing.Y <= 0 {
			s.Fail("a zombie comes on at %v, facing %v", heard.base().At, heard.model().Facing)
		}
	}
	s.Logs("Shoot 4d8 4+, close range +1 die")
}

// Covers: shooting, marksman
func TestRangeAndALongMoveChangeTheShootDice(t *testing.T) {
	for want, c := range map[string]struct{ move, gap float64 }{"4d6": {6, 6}, "3d6": {6, 23.9}, "2d6": {0, 24.1}, "1d6": {6.5, 24.1}} {
		s := newStory(t)
		ann, z := s.add("hunter", 2, 10), s.add("zombie", 2+c.move+c.gap+0.984, 10)
		s.begins()
		if c.move > 0 {
			ann.Moves(2+c.move, 10)
		}
		ann.wouldRoll(want, "Shoot", z)
	}
}

// Covers: shooting, rushing
func TestAnAttackIsOnTheNearestEnemyInSightAndNoShotGoesIntoABrawl(t *testing.T) {
	s := newStory(t, ruletest.Area(physics.Rock, 11, 9, 12, 11))
	ann := s.add("drifter", 10, 10)
	hidden, brawling := s.add("zombie", 13, 10), s.add("zombie", 10, 14)
	s.add("student", 10, 14.99)
	near, distant := s.add("zombie", 4, 10), s.add("zombie", 10, 2)
	s.begins()
	ann.Cannot("line of sight", "Shoot", hidden)
	ann.Cannot("into a brawl", "Shoot", brawling)
	ann.Cannot("nearest", "Shoot", distant)
	ann.Cannot("nearest", "Rush", near)
	ann.wouldRoll("4d8", "Shoot", near)
}

// Covers: rushing, fierce, mechanic-profile
func TestARushRunsStraightIntoABrawl(t *testing.T) {
	s := newStory(t)
	bob, z := s.add("mechanic", 10, 10), s.add("zombie", 22.9, 10)
	s.bystander()
	s.begins()
	s.Rolls(8, 1, 1, 1, 1, 2, 3, 1)
	bob.Does("Rush", z)
	bob.IsAt(ruletest.At(21.9, 10))
	z.Is(gamecore.Body)
}

// Covers: rushing
func TestARushNeedsAWholeMoveAndAFenceTakesTwoInchesOfIt(t *testing.T) {
	s := newStory(t, fence(15))
	bob, z := s.add("mechanic", 10, 10), s.add("zombie", 21.5, 10)
	s.begins()
	bob.Cannot("no straight way", "Rush", z)
	bob.Moves(12, 10)
	bob.Cannot("whole of a move", "Rush", z)
}
