package zombietv

import (
	"testing"

	"deadair/gamecore/zombietv/internal/catalogue"
)

func blockerAnd(t *testing.T, gap float64) (s *story, heavy, z figurine) {
	s = newStory(t)
	heavy = s.add("heavy", xy(10, 10))
	return s, heavy, s.add("zombie", heavy.East(gap))
}

// Covers: blocker, chainsaw
func TestAMoveStopsTwoInchesFromABlockerOrARunningChainsaw(t *testing.T) {
	for _, saw := range []bool{false, true} {
		s, heavy, z := blockerAnd(t, 4)
		if saw {
			heavy.without(blocker).armed("chainsaw")
		}
		s.zombiesAct()
		z.Does("Move", heavy.East(0.5))
		z.IsFrom(heavy, 2)
	}
}

// Covers: blocker
func TestAModelMayGoOnIntoContactWithABlocker(t *testing.T) {
	s, heavy, z := blockerAnd(t, 4)
	s.zombiesAct()
	z.Does("Close in", heavy)
	z.IsFrom(heavy, 0)
}

// Covers: blocker
func TestWithinTwoInchesAModelCanOnlyBackOffOrMakeContact(t *testing.T) {
	s, heavy, z := blockerAnd(t, 1.5)
	s.add("survivor", xy(40, 10))
	s.zombiesAct()
	z.Cannot("Blocker", "Move", heavy.North(1))
	z.Does("Move", heavy.East(4))
	z.IsFrom(heavy, 4)
}

// Covers: blocker
func TestABlockerInMeleeOrStunnedBlocksNothing(t *testing.T) {
	for _, arrange := range []func(*story, figurine){
		func(_ *story, heavy figurine) { heavy.stunned() },
		func(s *story, heavy figurine) { s.add("zombie", heavy.West(0)) },
	} {
		s, heavy, z := blockerAnd(t, 4)
		arrange(s, heavy)
		s.zombiesAct()
		z.Does("Move", heavy.East(0.5))
		z.IsFrom(heavy, 0.5)
	}
}

// Covers: blocker
func TestEitherOfTwoBlockersSideBySideCanBeReached(t *testing.T) {
	for i := range 2 {
		s := newStory(t)
		pair := []figurine{s.add("heavy", xy(10, 10)), s.add("heavy", xy(10, 11.2))}
		z := s.add("rager", xy(15, 10.3)).without(rage)
		s.zombiesAct()
		z.Does("Close in", pair[i])
		z.IsFrom(pair[i], 0)
	}
}

// Covers: blocker
func TestNobodyRunsPastAFrontBlockerToOneBehind(t *testing.T) {
	s := newStory(t)
	front, back := s.add("heavy", xy(14, 11.5)), s.add("heavy", xy(9, 10))
	z := s.add("zombie", xy(18, 10)).stat(catalogue.Movement, 12)
	s.zombiesAct()
	z.Does("Close in", back)
	z.IsFrom(front, 2)
}
