package zombietv

import (
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/ruletest"
	"deadair/physics"
)

// Covers: unstable-innards, profile-bloater
func TestABloaterBurstsOverSurvivorsWhoAreNotBehindHardCover(t *testing.T) {
	s := newStory(t, ruletest.Outline(physics.Obstacle, 19.1, 19.5, 19.1, 20.5))
	bloater := s.add("bloater", xy(20, 20))
	caught, beyond := s.add("survivor", xy(21.95, 20)), s.add("survivor", xy(20, 22.05))
	covered, z := s.add("survivor", xy(18.2, 20)), s.add("zombie", bloater.North(0))
	s.zombiesAct()
	s.Rolls(4)
	bloater.Does("Burst")
	s.Logs("Str 3 against Def 3")
	bloater.Is(gamecore.Removed)
	caught.Is(gamecore.Body)
	for _, f := range []figurine{beyond, covered, z} {
		f.Is(gamecore.Standing)
	}
}

// Covers: unstable-innards
func TestABloaterAlsoBurstsAsItDies(t *testing.T) {
	s := newStory(t)
	hick := s.add("hick", xy(10, 10))
	bloater := s.add("bloater", hick.East(0))
	s.survivorsAct()
	s.Rolls(4, 3, 5)
	hick.Does("Knife", bloater)
	s.Answers("Wound")
	bloater.Is(gamecore.Removed)
	hick.HasHits(1)
}

// Covers: unstable-innards, profile-bloater
func TestABloaterWithoutATokenCanOnlyLurchADieOfInches(t *testing.T) {
	for _, roll := range []gamecore.Face{1, 6} {
		s := newStory(t)
		ann := s.add("survivor", xy(10, 10))
		bloater := s.add("bloater", ann.East(10)).idle()
		s.zombiesAct()
		bloater.Cannot("Without a token", "Burst")
		s.Rolls(roll)
		bloater.Does("Close in", ann)
		bloater.IsFrom(ann, 10-float64(roll))
	}
}
