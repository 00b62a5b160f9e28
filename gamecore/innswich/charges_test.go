package innswich

import (
	"slices"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/ruletest"
	"deadair/physics"
)

// Covers: charges
func TestASoldiersChargeEndsWithinHalfAnInchOrNotAtAll(t *testing.T) {
	for roll, gap := range map[gamecore.Face]float64{3: 7.5, 4: 0.5} {
		s := newStory(t)
		anders := s.soldier(10, 10)
		z := anders.beside(0, 7.5)
		s.only(living, chargeStage)
		s.Foretells(anders.Order("Charge", z).Answer, "gets there", 21.0/36)
		s.Rolls(3, roll)
		anders.Does("Charge", z)
		anders.IsFrom(z, gap)
	}
}

// Covers: charges
func TestAShortChargeMayTakeANearerZombie(t *testing.T) {
	s := newStory(t)
	anders := s.soldier(20, 10)
	far, near := anders.beside(0, 11), anders.beside(180, 4)
	s.only(living, chargeStage)
	s.Rolls(3, 3)
	anders.Does("Charge", far)
	s.Offers("Charge", "Stay put")
	s.Answers("Charge")
	anders.IsFrom(near, 0)
}

// Worked example 6.
// Covers: zombie-charges
func TestAZombieThatFallsShortGoesHalfItsRoll(t *testing.T) {
	for from, to := range map[float64]float64{9: 6, 7.5: 0.5} {
		s := newStory(t)
		anders := s.soldier(10, 10)
		z, far := anders.beside(0, from), anders.beside(90, 12.1)
		s.Rolls(3, 4)
		s.only(dead, onrushStage)
		z.IsFrom(anders, to)
		far.IsFrom(anders, 12.1)
	}
}

// Worked example 7.
// Covers: zombie-charges
func TestAZombieChargesTheUnengagedButFailsTowardTheNearest(t *testing.T) {
	for _, roll := range []gamecore.Face{6, 3} {
		s := newStory(t)
		a, b := s.soldier(15-ruletest.Across, 10), s.soldier(28+ruletest.Across, 10)
		a.beside(180, 0)
		z := s.zombie(20, 10)
		s.Rolls(3, roll)
		s.only(dead, onrushStage)
		if roll == 6 {
			z.IsFrom(b, 0)
		} else {
			z.IsFrom(a, 2)
		}
	}
}

// Covers: zombie-charges
func TestChargesTakeEachUnengagedSoldierAndAreThenShared(t *testing.T) {
	s := newStory(t)
	a, b := s.soldier(20, 20), s.soldier(20, 26)
	fourth, third, second, first := s.zombie(27, 19), s.zombie(13.5, 19), s.zombie(26, 20), s.zombie(15, 20)
	s.Rolls(slices.Repeat([]gamecore.Face{6}, 8)...)
	s.only(dead, onrushStage)
	first.IsFrom(a, 0)
	second.IsFrom(b, 0)
	third.IsFrom(a, 0)
	fourth.IsFrom(b, 0)
}

// Covers: zombie-charges
func TestAFailedChargeThatTouchesABaseIsACharge(t *testing.T) {
	s := newStory(t)
	a, _ := s.soldier(16.5-ruletest.Across, 10), s.soldier(31+ruletest.Across, 10)
	a.beside(180, 0)
	z := s.zombie(20, 10)
	s.Rolls(4, 4)
	s.only(dead, onrushStage)
	z.IsFrom(a, 0)
	if !z.unit().ThisTurn.Charged {
		s.Fail("it has not charged")
	}
}

// Covers: zombie-charges
func TestOnceAllAreEngagedTheChargesStartAgainFromTheNearest(t *testing.T) {
	s := newStory(t)
	near, far := s.soldier(20, 20), s.soldier(20, 27)
	far.beside(90, 0)
	first, second, third := s.zombie(15, 20), s.zombie(26, 20), s.zombie(13, 21)
	s.Rolls(slices.Repeat([]gamecore.Face{6}, 6)...)
	s.only(dead, onrushStage)
	first.IsFrom(near, 0)
	second.IsFrom(near, 0)
	third.IsFrom(far, 0)
}

// Covers: charges, tokens
func TestAChargeThatEndsOnATokenUncoversIt(t *testing.T) {
	s := newStory(t)
	anders, z := s.soldier(10, 10), s.zombie(16, 10)
	s.token(15, 10.6)
	s.only(living, chargeStage)
	s.Rolls(6, 6, 3, 3)
	anders.Does("Charge", z)
	s.Logs("a shield")
}

// Covers: charges, escape
func TestAChargeThatEndsAtARoadsEndTriesIt(t *testing.T) {
	s := newStory(t)
	anders, z := s.soldier(18, 47.5), s.zombie(25, 47.5)
	s.only(living, chargeStage)
	s.Rolls(6, 6, 6, 6)
	anders.Does("Charge", z)
	anders.Has(3, gamecore.Escaped)
}

func TestAChargeThatNoRollCouldMakeIsRefused(t *testing.T) {
	s := newStory(t, ruletest.Area(physics.Rock, 13, 0, 14, 30))
	anders := s.soldier(10, 10)
	beyond := anders.beside(0, 6)
	anders.beside(180, 6)
	s.only(living, chargeStage)
	anders.Cannot("No roll would get him there", "Charge", beyond)
}
