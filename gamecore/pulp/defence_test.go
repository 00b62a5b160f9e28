package pulp

import (
	"slices"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/ruletest"
)

// Worked example 4.
// Covers: quick-dodge, dodging, health
func TestAQuickDodgeThatLetsOneHitThroughInjuresAndShrinksTheDice(t *testing.T) {
	s := newStory(t)
	ann := s.add("drifter", 10, 10)
	s.add("zombie", 13, 10)
	s.add("zombie", 10, 14)
	s.zombiesAct()
	s.Rolls(6, 5, 2, 8, 4, 4, 3, 1, 3)
	s.Answers("Quick Dodge 5d8")
	ann.hasHealth(gamecore.D8)
	ann.IsAt(ruletest.At(10, 10))
	s.Offers("Brawl 3d8", "Dodge 3d8")
}

// Covers: quick-dodge
func TestQuickDodgeNeedsMoreThanAD6(t *testing.T) {
	s := newStory(t)
	ann, z := s.add("drifter", 10, 10).hurtTo(1), s.add("zombie", 10.99, 10)
	s.begins()
	ann.Cannot("not with d6", "Quick Dodge", z)
}

// Covers: dodging, agile, student-profile
func TestACleanDodgeHitsNobodyAndStepsStraightBack(t *testing.T) {
	s := newStory(t)
	ann, z := s.add("student", 10, 10), s.add("zombie", 10.99, 10)
	s.bystander()
	s.begins()
	s.Rolls(6, 6, 5, 1, 1)
	ann.Does("Dodge", z)
	s.Offers("Straight back", "Stay")
	s.Answers("Straight back")
	ann.IsAt(ruletest.At(9, 10))
	z.Is(gamecore.Standing)
}

// Covers: intrepid
func TestAnIntrepidDodgerStepsInAnyDirection(t *testing.T) {
	s := newStory(t)
	ann, z := s.add("drifter", 10, 10), s.add("zombie", 10.99, 10)
	s.bystander()
	s.begins()
	s.Rolls(1, 1, 1, 1, 1, 1)
	ann.Does("Dodge", z)
	aside := s.Game.Question().Options[1].Answer
	aside.At = ruletest.XY(10, 30)
	s.Give(aside)
	ann.IsAt(ruletest.At(10, 11))
}

// Covers: fights, sheriff-profile
func TestARushFromBeyondThreeInchesCanBeMetWithAShot(t *testing.T) {
	for gap, want := range map[float64]bool{2.9: false, 3.1: true} {
		s := newStory(t)
		s.add("sheriff", 10, 10)
		s.add("zombie", 10.984+gap, 10)
		s.zombiesAct()
		if slices.Contains(ruletest.Labels(s.Question().Options), "Shoot 5d10") != want {
			s.Fail("from %v the options are %q", gap, ruletest.Labels(s.Question().Options))
		}
	}
}
