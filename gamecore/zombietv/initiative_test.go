package zombietv

import (
	"testing"

	"deadair/gamecore"
)

// standOff is one model a side, too far apart to matter.
func standOff(t *testing.T, turns int) (s *story, ann, z figurine) {
	s = newStory(t)
	s.lasts(turns)
	return s, s.add("survivor", xy(5, 5)), s.add("zombie", xy(40, 40))
}

// beginGame starts at the first turn's initiative, so its dice must be scripted first.
func (s *story) beginGame() {
	s.T.Helper()
	s.set.Board.Turn = 0
	s.startAt(initiativeStage)
}

// Covers: initiative, audience-appreciation
func TestTheHigherRollGoesFirstAndTakesHalfTheDifferenceRoundedUp(t *testing.T) {
	for _, c := range []struct {
		living, dead  gamecore.Face
		first         gamecore.Side
		firsts, other int
	}{
		{2, 1, survivors, 1, 0}, {5, 3, survivors, 1, 1}, {6, 3, survivors, 2, 1}, {6, 1, survivors, 3, 2},
		{3, 4, zombies, 1, 0}, {2, 6, zombies, 2, 2}, {1, 6, zombies, 3, 2},
	} {
		s, _, _ := standOff(t, 1)
		s.Rolls(c.living, c.dead)
		s.beginGame()
		s.AwaitsOrders(c.first)
		s.counts(c.first, appreciation, c.firsts)
		s.counts(opponent(c.first), appreciation, c.other)
	}
}

// Covers: initiative
func TestATieIsRolledAgainOnTurnOneAndLaterSwapsTheOrder(t *testing.T) {
	s, _, _ := standOff(t, 3)
	s.Rolls(3, 3, 6, 6, 5, 2)
	s.beginGame()
	for _, first := range []gamecore.Side{zombies, survivors} {
		s.Rolls(4, 4)
		s.Answers("End phase", "End phase")
		s.AwaitsOrders(first)
		s.counts(survivors, appreciation, 0)
		s.counts(zombies, appreciation, 0)
	}
}
