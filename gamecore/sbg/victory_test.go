package sbg

import (
	"slices"
	"testing"

	"deadair/gamecore"
)

func (s *story) ends(winner gamecore.Side, draw bool) {
	s.T.Helper()
	r := s.Game.Board().Result
	if lead := r.Points(winner) - r.Points(1-winner); !r.Over || r.Draw != draw || draw && lead != 0 || !draw && (r.Winner != winner || lead <= 0) {
		s.Fail("the result is %+v", r)
	}
}

// Covers: victory
func TestTheLastPitEndsTheGame(t *testing.T) {
	s := newStory(t)
	hero := s.man(captain, 24, 24)
	s.pit(6, 6).unit().Posture = gamecore.Body
	s.pit(42, 6).unit().Posture = gamecore.Body
	hero.facing(plaguePit, 0).unit().Hits = 1
	s.fight(6, 1, 1, 6)
	s.ends(living, false)
}

// Covers: victory
func TestTimeIsCalledOnThePitsClosed(t *testing.T) {
	for closed, winner := range []gamecore.Side{dead, living, living} {
		s := newStory(t)
		s.reserves(1)
		for i := range closed {
			s.pit(float64(6+18*i), 6).unit().Posture = gamecore.Body
		}
		s.set.Board.Turn = 19
		s.plays(endStage)
		s.isOver()
		s.nextTurn()
		s.plays(endStage)
		s.ends(winner, closed == 1)
	}
}

// Covers: victory, broken
func TestExample10ABrokenCompanyMeltsAway(t *testing.T) {
	s := newStory(t)
	lone := s.man(pikeman, 24, 24)
	s.reserves(8)
	s.fallen(11)
	s.Rolls(1, 5)
	s.ThenRolls(slices.Repeat([]gamecore.Face{1, 6}, 6)...)
	s.ThenRolls(1, 1, 1, 1)
	s.plays(rallyStage)
	lone.Has(1, gamecore.Removed)
	s.Answers("End phase")
	s.isOver() // with six left
	s.nextTurn()
	s.Rolls(slices.Repeat([]gamecore.Face{6, 6}, 5)...)
	s.ThenRolls(1, 1)
	s.plays(rallyStage)
	s.ends(dead, false)
}
