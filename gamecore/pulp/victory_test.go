package pulp

import (
	"slices"
	"testing"

	"deadair/gamecore"
)

// Worked example 10 is the third case.
// Covers: victory
func TestOnlyPlotPointsHeldAtTheEndScore(t *testing.T) {
	for held, want := range []string{"Defeat", "Bare survival", "A win", "A win", "A win", "A triumph"} {
		s := newStory(t)
		s.set.Board.Turn = 6
		ann := s.add("drifter", 10, 10)
		for i := range 5 {
			if id := s.plot(30, 30, i == 0); i < held {
				ann.holding(id)
			}
		}
		s.turnEnds()
		if r := s.Game.Board().Result; r.Level != want || r.Points(firstLeague) != []int{0, 3, 4, 5, 6, 7}[held] || r.Winner == zombies != (held == 0) {
			s.Fail("with %d held, the result is %+v", held, r)
		}
	}
}

// Covers: victory, major-plot-point
func TestTheHighestLeagueWinsAndATieIsShared(t *testing.T) {
	for major, draw := range map[bool]bool{true: false, false: true} {
		s := storyFor(t, 2)
		s.set.Board.Turn = 6
		s.add("drifter", 10, 10).holding(s.plot(1, 1, false))
		s.add("sheriff", 30, 10).on(rivals).holding(s.plot(1, 1, major))
		s.add("hunter", 32, 10).on(rivals).unit().model().Posture = gamecore.Removed
		s.set.Plots[1].Extra = supplies
		s.turnEnds()
		r := s.Game.Board().Result
		if r.Draw != draw || r.Winner != rivals || !slices.Contains(r.Awards, gamecore.Award{Side: rivals, For: "Medical supplies: Hunter recovers"}) {
			s.Fail("the result is %+v", r)
		}
	}
}
