package mordheim

import (
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/ruletest"
	"deadair/maps"
	"deadair/physics"
)

func (f figurine) skilled(skills ...maps.EffectID) figurine {
	f.unit().Hero.Skills = skills
	return f
}

// Covers: skills
func TestMightyBlowAndStrikeToInjureHitHarder(t *testing.T) {
	s := newStory(t)
	s.add("champion", 10, 10).skilled(mightyBlow, strikeToInjure)
	z := s.add("zombie", 10.99, 10)
	s.Rolls(3, 3, 1, 4) // a dagger gives it a save
	s.fights()
	z.is(gamecore.Removed, 0)
}

// Covers: skills
func TestAFearsomeHeroTakesNoTestAndAResilientOneStepsAside(t *testing.T) {
	s := newStory(t)
	ann := s.add("champion", 10, 10).skilled(fearsome, resilient, stepAside)
	s.add("zombie", 3, 10)
	s.Rolls(4, 5, 5, 1)
	s.undeadTurn()
	s.Logs("To wound 5+", "Step Aside 5+: rolled 5", "Dagger to hit 3+")
	ann.Is(gamecore.Standing)
}

// Covers: skills
func TestANimbleTrickShooterMovesAndFiresACrossbowThroughCover(t *testing.T) {
	s := newStory(t, ruletest.Area(physics.Wood, 17, 11.5, 22, 16))
	ann := s.add("champion", 10, 10, "crossbow").skilled(nimble, trickShooter)
	z := s.add("zombie", 18.98, 10)
	ann.unit().ThisTurn.Moved = physics.Inch
	s.shooting()
	s.Rolls(1)
	ann.Does("Shoot Crossbow", z)
	s.Logs("Crossbow, moved 5+")
}
