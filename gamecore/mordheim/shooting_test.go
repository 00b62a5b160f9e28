package mordheim

import (
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/ruletest"
	"deadair/physics"
)

// Worked example 2.
// Covers: shooting, night, woods, bow, zombies, champion-profile
func TestABowAfterMovingAtATargetByAWoodNeedsASix(t *testing.T) {
	s := newStory(t, ruletest.Area(physics.Wood, 17, 11.5, 22, 16))
	ann := s.add("champion", 10, 10, "bow")
	z, distant := s.add("zombie", 18.98, 10), s.add("zombie", 10, 20.5)
	ann.unit().ThisTurn.Moved = physics.Inch
	s.shooting()
	ann.Cannot("too dark", "Shoot Bow", distant)
	s.Rolls(6, 4, 3)
	ann.Does("Shoot Bow", z)
	z.is(gamecore.Prone, 0)
	s.Logs("Bow, cover, moved 6+")
}

// Covers: shooting
func TestAShotIsAtTheNearestUnlessThatIsDownOrInAFight(t *testing.T) {
	s := newStory(t)
	ann := s.add("captain", 10, 10, "bow")
	s.add("champion", 10, 13.99)
	fighting := s.add("zombie", 10, 13)
	s.add("zombie", 12, 10).posed(gamecore.Prone, 0)
	near, distant := s.add("zombie", 5, 10), s.add("zombie", 10, 3)
	s.shooting()
	ann.Cannot("friend's fight", "Shoot Bow", fighting)
	ann.Cannot("nearest", "Shoot Bow", distant)
	s.Rolls(2)
	ann.Does("Shoot Bow", near)
	s.Logs("Bow 3+")
}

// Covers: crossbow, pistol
func TestACrossbowCannotMoveAndFireAndAPistolFiresEveryOtherTurn(t *testing.T) {
	s := newStory(t)
	ann, z := s.add("captain", 10, 10, "crossbow", "pistol"), s.add("zombie", 15, 10)
	ann.unit().ThisTurn.Moved = physics.Inch
	s.shooting()
	ann.Cannot("move and fire", "Shoot Crossbow", z)
	s.Rolls(5, 3, 5)
	ann.Does("Shoot Pistol", z)
	z.is(gamecore.Removed, 0)
	s.Logs("Pistol, long range, moved 5+", "To wound 3+")
	if ann.unit().Reloaded != 3 {
		s.Fail("it is reloaded for turn %d", ann.unit().Reloaded)
	}
}
