package pulp

import (
	"slices"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/ruletest"
)

// Covers: haymaker, steady-hand, duck, fortune
func TestACardAddsADieToOneFightAndOnlyOneIsPlayedInAnActivation(t *testing.T) {
	for effect, c := range map[gamecore.RuleID]struct {
		x           float64
		label, want string
	}{haymaker: {10.99, "Brawl", "4d10"}, steadyHand: {20, "Shoot", "4d8"}, duck: {10.99, "Dodge", "4d10"}} {
		s := newStory(t)
		ann, z := s.add("drifter", 10, 10), s.add("zombie", c.x, 10)
		s.add("zombie", 40, 40)
		s.deals(effect)
		s.deals(distraction)
		s.begins()
		ann.Does(noteOn(effect).Text)
		ann.wouldRoll(c.want, c.label, z)
		ann.Cannot("Only one card", "Distraction")
	}
}

// Covers: duck
func TestADefenderMayPlayOneCard(t *testing.T) {
	s := newStory(t)
	s.add("hunter", 10, 10)
	s.add("zombie", 13, 10)
	s.deals(duck)
	s.deals(haymaker)
	s.zombiesAct()
	s.Answers("Play Duck")
	s.Offers("Dodge 3d6", "Brawl 1d6")
}

// Covers: duck
func TestADefendersCardShowsTheOddsThatItWouldGive(t *testing.T) {
	s := newStory(t)
	s.add("hunter", 10, 10)
	s.add("zombie", 13, 10)
	s.deals(duck)
	s.zombiesAct()
	odds := func(label string) []gamecore.Chance { return s.Game.Guide().Preview(s.Option(label).Answer).Odds }
	without, promised := odds("Dodge 2d6"), odds("Play Duck: Dodge 3d6")
	s.Answers("Play Duck")
	if with := odds("Dodge 3d6"); !slices.Equal(promised, with) || with[0].P >= without[0].P {
		s.Fail("the card promised %v, and took the odds from %v to %v", promised, without, with)
	}
}

// Covers: second-wind
func TestSecondWindMayRaiseAFriendAndCostsNothingIfItFails(t *testing.T) {
	for face, want := range map[gamecore.Face]gamecore.Posture{3: gamecore.Body, 4: gamecore.Standing} {
		s := newStory(t)
		ann, bob := s.add("drifter", 10, 10), s.add("hunter", 30, 10).hurtTo(0)
		s.deals(secondWind)
		s.begins()
		s.Rolls(face)
		ann.Does("Second Wind", bob)
		bob.Is(want)
	}
}

// Covers: distraction
func TestADistractedZombieMissesOneActivation(t *testing.T) {
	s := newStory(t)
	ann, z := s.add("drifter", 10, 10), s.add("zombie", 14, 10)
	s.deals(distraction)
	s.set.Stage = directStage
	s.stopsAt(endStage)
	ann.Does("Distraction", z)
	s.Answers("End activation")
	z.IsAt(ruletest.At(14, 10))
	if z.unit().distracted() {
		s.Fail("it is still distracted")
	}
}
