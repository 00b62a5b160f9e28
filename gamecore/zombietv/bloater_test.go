package zombietv

import (
	"testing"

	"deadair/gamecore"
	"deadair/physics"
)

// Covers: unstable-innards, profile-bloater
func TestABloaterBurstsOverSurvivorsWhoAreNotBehindHardCover(t *testing.T) {
	s := newStory(t, pieceOf(physics.Obstacle, 19.1, 19.5, 19.1, 20.5))
	bloater := s.add("bloater", xy(20, 20))
	caught, beyond := s.add("survivor", xy(21.95, 20)), s.add("survivor", xy(20, 22.05))
	covered, z := s.add("survivor", xy(18.2, 20)), s.add("zombie", bloater.north(0))
	s.zombiesAct()
	s.rolls(4)
	bloater.does("Burst")
	s.logs("Str 3 against Def 3")
	bloater.is(gamecore.Removed)
	caught.is(gamecore.Body)
	for _, f := range []figurine{beyond, covered, z} {
		f.is(gamecore.Standing)
	}
}

// Covers: unstable-innards
func TestABloaterAlsoBurstsAsItDies(t *testing.T) {
	s := newStory(t)
	hick := s.add("hick", xy(10, 10))
	bloater := s.add("bloater", hick.east(0))
	s.survivorsAct()
	s.rolls(4, 3, 5)
	hick.does("Knife", bloater)
	s.answers("Wound")
	bloater.is(gamecore.Removed)
	hick.hasHits(1)
}

// Covers: unstable-innards, profile-bloater
func TestABloaterWithoutATokenCanOnlyLurchADieOfInches(t *testing.T) {
	for _, roll := range []gamecore.Face{1, 6} {
		s := newStory(t)
		ann := s.add("survivor", xy(10, 10))
		bloater := s.add("bloater", ann.east(10)).idle()
		s.zombiesAct()
		bloater.cannot("Without a token", "Burst")
		s.rolls(roll)
		bloater.does("Close in", ann)
		bloater.isFrom(ann, 10-float64(roll))
	}
}
