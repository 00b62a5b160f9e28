package pulp

import (
	"slices"
	"testing"

	"deadair/gamecore"
	"deadair/maps"
)

// Worked example 10 is the third case.
// Covers: victory
func TestOnlyPlotPointsHeldAtTheEndScore(t *testing.T) {
	for held, want := range []string{"Defeat", "Defeat", "Bare survival", "A win", "A win", "A triumph"} {
		s := newStory(t)
		s.set.Board.Turn = 6
		ann := s.add("drifter", 10, 10)
		for i := range 5 {
			if id := s.plot(30, 30, i == 0); i < held {
				ann.holding(id)
			}
		}
		s.turnEnds()
		if r := s.Game.Board().Result; r.Level != want || r.Points(firstLeague) != []int{0, 3, 4, 5, 6, 7}[held] || r.Winner == zombies != (held < 2) {
			s.Fail("with %d held, the result is %+v", held, r)
		}
	}
}

// Covers: victory, major-plot-point
func TestTheHighestLeagueWinsAndATieIsShared(t *testing.T) {
	for major, draw := range map[bool]bool{true: false, false: true} {
		s := storyFor(t, 3)
		s.set.Board.Turn = 6
		s.add("drifter", 10, 10).holding(s.plot(1, 1, false))
		s.add("sheriff", 30, 10).on(rivals).holding(s.plot(1, 1, major))
		lost := s.add("hunter", 32, 10).on(rivals).unit().model()
		lost.Posture = gamecore.Removed
		recovery := gamecore.Award{Side: rivals, For: "Medical supplies: " + lost.Name + " recovers"}
		s.set.Plots[1].Extra = supplies
		s.add("hunter", 32, 30).on(rivals + 1)
		s.set.Initiative = rivals + 1
		s.turnEnds()
		r := s.Game.Board().Result
		if r.Draw != draw || r.Winner != rivals || !slices.Contains(r.Awards, recovery) {
			s.Fail("the result is %+v", r)
		}
	}
}

// Covers: victory
func TestATieGoesToTheMostHealthAndThenToTheInitiative(t *testing.T) {
	for profile, want := range map[maps.ProfileID]gamecore.Side{"mechanic": firstLeague, "sheriff": rivals} {
		s := storyFor(t, 2)
		s.set.Board.Turn = 6
		s.set.Initiative = rivals
		s.add("drifter", 10, 10).holding(s.plot(1, 1, false))
		s.add(profile, 30, 10).on(rivals).holding(s.plot(1, 1, false))
		s.turnEnds()
		if r := s.Game.Board().Result; r.Draw || r.Winner != want {
			s.Fail("against a %s the result is %+v", profile, r)
		}
	}
}

// Covers: victory
func TestLeaguesThatFindNothingDraw(t *testing.T) {
	s := storyFor(t, 2)
	s.set.Board.Turn = 6
	s.add("drifter", 10, 10)
	s.add("hunter", 30, 10).on(rivals)
	s.turnEnds()
	if r := s.Game.Board().Result; !r.Draw {
		s.Fail("the result is %+v", r)
	}
}
