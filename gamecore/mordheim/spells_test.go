package mordheim

import (
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/ruletest"
	"deadair/physics"
)

// Worked example 10.
// Covers: fireball, spells, warlock-profile
func TestAFireballOnSevenHitsTheFirstInLine(t *testing.T) {
	s := newStory(t)
	ann := s.add("warlock", 10, 10).knowing(fireball)
	near, distant := s.add("zombie", 19, 10), s.add("zombie", 20.5, 10)
	s.shooting()
	s.Rolls(3, 4, 3, 5)
	ann.Does("Fireball", distant)
	near.is(gamecore.Removed, 0)
	if ann.unit().Kills != 1 {
		s.Fail("the kill is not counted")
	}
}

// Covers: silver-arrows, critical-hits
func TestSilverArrowsAreSeveralShotsThatAreNeverCritical(t *testing.T) {
	s := newStory(t)
	ann, z := s.add("warlock", 10, 10).knowing(silverArrows), s.add("zombie", 19, 10)
	s.shooting()
	s.Rolls(6, 1, 1, 5, 4, 6, 6, 1, 4, 2)
	ann.Does("Silver arrows", z)
	z.is(gamecore.Prone, 0)
}

// Covers: flight
func TestFlightIntoContactCountsAsACharge(t *testing.T) {
	s := newStory(t, ruletest.Area(physics.Water, 12, 0, 14, 20))
	ann, z := s.add("warlock", 10, 10).knowing(flight), s.add("zombie", 19, 10)
	s.shooting()
	if s.Game.Check(gamecore.Answer{Verb: cast, Variant: string(flight), Model: ann.ID, At: ruletest.XY(10, 20.1)}) == "" {
		s.Fail("it can fly farther than it sees")
	}
	s.Rolls(3, 4)
	ann.Does("Flight into combat", z)
	if !ann.unit().engaged() || !ann.unit().ThisTurn.Charged {
		s.Fail("it has not charged")
	}
}

// Covers: luck, burning-sword
func TestLuckRerollsFailuresAndABurningSwordAddsToTheBlows(t *testing.T) {
	for spell, dice := range map[gamecore.RuleID][]gamecore.Face{luck: {3, 3, 1, 4, 1, 4, 5}, burningSword: {4, 4, 3, 2, 2, 5}} {
		s := newStory(t)
		ann, z := s.add("warlock", 10, 10).knowing(spell), s.add("zombie", 10.99, 10)
		s.plays(shootingStage, risingStage)
		s.Rolls(dice...)
		ann.Does(noteOn(spell).Text)
		z.is(gamecore.Removed, 0)
	}
}

// Covers: luck, burning-sword
func TestLuckEndsWithTheTurnAndABurningSwordWithAFailedTest(t *testing.T) {
	s := newStory(t)
	ann := s.add("warlock", 10, 10)
	ann.unit().Lucky, ann.unit().Burning = true, true
	s.Rolls(4, 5)
	s.livingTurn()
	if ann.unit().Lucky || ann.unit().Burning {
		s.Fail("a spell lasts")
	}
}
