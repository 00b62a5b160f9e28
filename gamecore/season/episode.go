package season

import (
	"errors"
	stdmaps "maps"

	"deadair/gamecore"
	"deadair/maps"
)

// Next starts the next episode. Until that is recorded, it is the same game every time.
func (s *Season) Next() (*gamecore.Game, error) {
	switch {
	case s.Over():
		return nil, errors.New("the season is over")
	case s.Upcoming() == nil:
		return nil, errors.New("the season waits for a choice")
	}
	return s.nextOn(s.Upcoming().Episode.Layout())
}

func (s *Season) nextOn(layout *maps.Layout) (*gamecore.Game, error) {
	e := s.Upcoming().Episode
	in := s.billing()
	in.Season = s.ID
	in.Number = s.Aired() + 1
	fewest, _ := s.Length()
	in.Continues = fewest > in.Number
	in.Counters = stdmaps.Clone(s.Counters)
	return gamecore.NewOn(s.rules.For(e), gamecore.Setup{Episode: e, Seats: s.Seats, Seed: s.Seed + gamecore.Seed(s.Aired()), Season: &in}, layout)
}

// Awaits reports whether a game is a playing of the next episode.
func (s *Season) Awaits(g *gamecore.Game) bool {
	in := g.Setup().Season
	return in != nil && in.Season == s.ID && in.Number == s.Aired()+1 && s.Upcoming() != nil && s.castFits(in)
}

// Record takes in the result of the next episode, and reports whether the game
// is that. Any other changes nothing, so each episode counts once.
func (s *Season) Record(g *gamecore.Game) bool {
	if !s.Awaits(g) || !g.Board().Result.Over {
		return false
	}
	s.takeFates(g)
	e, story := g.Setup().Episode, g.Guide().Story()
	outcome := Outcome{Chapter: s.At, Result: g.Board().Result, Turns: g.Board().Turn}
	for i, beat := range story.Objectives {
		if beat.Times > 0 {
			outcome.Won = append(outcome.Won, e.Objectives[i].ID)
		}
	}
	for i, beat := range story.Triggers {
		if beat.Times > 0 {
			outcome.Fired = append(outcome.Fired, e.Triggers[i].ID)
		}
	}
	for _, counter := range story.Counters {
		s.setCounter(counter.ID, counter.Value)
	}
	s.conclude(outcome)
	return true
}
