package mordheim

import (
	"testing"

	"deadair/gamecore"
)

// Worked example 9.
// Covers: daybreak, victory
func TestTheSunRisesOnASixInTurnFourAndOneLessInEachLaterTurn(t *testing.T) {
	for turn, c := range map[int]struct {
		dice []gamecore.Face
		dawn bool
	}{3: {nil, false}, 4: {[]gamecore.Face{5}, false}, 5: {[]gamecore.Face{4}, false}, 6: {[]gamecore.Face{4}, true}, 9: {nil, true}} {
		s := newStory(t)
		s.add("captain", 10, 10).unit().Kills = 2
		s.add("champion", 20, 10).posed(gamecore.Removed, 0)
		s.set.Board.Turn = turn - 1
		s.Rolls(c.dice...)
		s.plays(duskStage, movementStage)
		if r := s.Game.Board().Result; r.Over != c.dawn || c.dawn && (r.Winner != living || r.Points(living) != 1+1+2) {
			s.Fail("in turn %d the result is %+v", turn, r)
		}
	}
}

// Covers: victory
func TestWithNobodyLeftTheLivingWinOnlyIfSomeoneEscaped(t *testing.T) {
	for first, want := range map[gamecore.Posture]gamecore.Side{gamecore.Escaped: living, gamecore.Removed: undead} {
		s := newStory(t)
		s.add("captain", 10, 1).posed(first, 0)
		s.add("champion", 30, 10).posed(gamecore.Prone, gamecore.Stunned)
		s.add("zombie", 30.99, 10)
		s.fights()
		if !s.Game.Board().Result.Over || s.Game.Board().Result.Winner != want {
			s.Fail("the result is %+v", s.Game.Board().Result)
		}
	}
}
