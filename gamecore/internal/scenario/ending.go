package scenario

import (
	"slices"

	"deadair/gamecore"
	"deadair/maps"
)

// Cause is a kind of ending. Saves hold the names.
type Cause string

// The causes that mean the same under every ruleset. A ruleset may name more.
const (
	TimeUp  Cause = "time-up"
	GotAway Cause = "got-away"
	// NobodyLeft is the loss or the escape of the last of the living.
	NobodyLeft Cause = "nobody-left"
	// HordeBeaten is the loss of the last of the dead, when no more can come.
	HordeBeaten Cause = "horde-beaten"
)

// Ending is why a game stops.
type Ending struct {
	Cause Cause `json:"cause"`
	// Reason is a sentence for the credits.
	Reason string `json:"reason"`
}

// Verdict is how a ruleset itself judges an ending.
type Verdict struct {
	// Result stands if the episode awards no points. It needs no Reason.
	gamecore.Result
	// Bonuses are points that the rules add to the episode's.
	Bonuses []gamecore.Award
	// ByPoints has points decide, even if the episode awards none.
	ByPoints bool
}

// Propose ends the game once the present step is over. Of two endings, the first stands.
func (s *Scenario) Propose(e Ending) {
	if s.Ending.Cause == "" {
		s.Ending = e
	}
}

// Over reports whether the rules or the story have called for an ending.
func (s *Scenario) Over() bool { return s.Ending.Cause != "" || s.Plot.Finale != nil }

// finish lets the story have the last word. An ending of its own is scored as if time had run out.
func (s *Scenario) finish() {
	s.Propose(Ending{Cause: TimeUp})
	s.tell()
	s.host.Conclude(s.Ending)
	s.settleItems()
	s.tell()
	s.Arrivals = nil
	result := s.result(s.Ending)
	if finale := s.Plot.Finale; finale != nil {
		result.Reason = finale.Reason
		s.declareWinner(&result, finale.Winner)
	}
	result.Over = true
	s.game.Emit(gamecore.Event{Kind: gamecore.Ended, Result: &result, Rule: s.style.Victory, Name: result.Reason, Text: "{name}"})
}

// declareWinner gives a game to a side, if one is named, whatever the score.
func (s *Scenario) declareWinner(r *gamecore.Result, id maps.SideID) {
	if id != "" && (!r.WonBy(s.game.SideOf(id)) || !s.story.byPoints) {
		r.Winner = s.game.SideOf(id)
		r.Draw = false
		r.Level = "Victory"
	}
}

// Score returns the result, or what it would be if time ran out now.
func (s *Scenario) Score() gamecore.Result {
	if s.game.Board.Result.Over {
		return s.game.Board.Result
	}
	return s.result(Ending{Cause: TimeUp})
}

func (s *Scenario) result(e Ending) gamecore.Result {
	verdict := s.host.Verdict(e)
	if !verdict.ByPoints && !s.story.byPoints {
		verdict.Reason = e.Reason
		return verdict.Result
	}
	r := gamecore.Result{Reason: e.Reason}
	for i := range s.game.Episode.Scores {
		r.Awards = s.award(r.Awards, &s.game.Episode.Scores[i], e, &verdict.Result)
	}
	r.Awards = slices.Concat(r.Awards, s.storyAwards(), verdict.Bonuses)
	lead := 0
	for side := range gamecore.Side(len(s.game.Sides)) {
		gap := r.Points(r.Winner) - r.Points(side)
		if gap < 0 {
			r.Winner = side
			lead = -gap
		} else if side == 1 || gap < lead {
			lead = gap
		}
	}
	r.Draw = lead == 0
	r.Level = VictoryLevel(lead)
	return r
}

// VictoryLevel grades a lead in victory points.
func VictoryLevel(lead int) string {
	return [...]string{"Draw", "Minor Victory", "Sound Victory", "Major Victory", "Colossal Victory"}[min((lead+1)/2, 4)]
}
