package sbg

import (
	"slices"
	"testing"

	"deadair/gamecore"
)

// Covers: turns
func TestPriority(t *testing.T) {
	for _, c := range []struct {
		had          gamecore.Side
		ours, theirs gamecore.Face
		want         gamecore.Side
	}{{living, 4, 3, living}, {living, 3, 4, dead}, {dead, 6, 1, living}, {living, 2, 2, dead}, {dead, 5, 5, living}} {
		s := newStory(t)
		s.reserves(1)
		s.set.Priority = c.had
		s.Rolls(c.ours, c.theirs)
		s.plays(priorityStage)
		g := s.game()
		if livingFirst := slices.Index(g.Agenda, rallyStage) < slices.Index(g.Agenda, spawnStage); g.Priority != c.want || livingFirst != (c.want == living) {
			s.Fail("%+v: side %d has priority, and the turn is %v", c, g.Priority, g.Agenda)
		}
	}
}

// Covers: turns
func TestTheLivingOpenTheFirstTurnWithNoRoll(t *testing.T) {
	s := newStory(t)
	s.reserves(1)
	s.set.Board.Turn = 0
	s.plays(priorityStage)
	if got, want := s.game().Agenda, []stage{rallyStage, spawnStage, shootStage, clashStage, endStage}; !slices.Equal(got, want) {
		s.Fail("the turn is %v, want %v", got, want)
	}
}
