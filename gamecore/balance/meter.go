// Package balance measures how even an episode is, by playing it many times, and
// searches for a budget that would even it.
package balance

import (
	"context"
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/ai"
	"deadair/maps"
)

// Meter measures an episode by having the computer play it, at its [Levels].
type Meter struct {
	Rules gamecore.Ruleset
	// Games is how many to judge by, and Jobs how many to play at once.
	Games, Jobs int
}

// Odds is how some games came out.
type Odds struct {
	Games int
	// Wins is indexed by side.
	Wins              []int
	Draws, Unfinished int
	// Turns is the total of all the games.
	Turns float64
	Falls ai.Falls
	// Triggers and Objectives run parallel to the episode's.
	Triggers, Objectives []ai.Beat
}

// Measure plays a playable episode, and gives report the odds so far after every
// few games. It stops early, with ctx's error, if that ends.
func (s Meter) Measure(ctx context.Context, e *maps.Episode, report func(Odds)) (Odds, error) {
	var odds Odds
	few := max(10, 2*s.Jobs)
	if slices.Contains(Levels(s.Rules, e), gamecore.Planner) { // whose games take seconds
		few = max(1, s.Jobs)
	}
	for odds.Games < s.Games {
		tally, err := s.play(ctx, e, gamecore.Seed(odds.Games), min(few, s.Games-odds.Games), true)
		if err != nil {
			return odds, err
		}
		odds = odds.plus(tally)
		report(odds)
	}
	return odds, nil
}

func (s Meter) play(ctx context.Context, e *maps.Episode, first gamecore.Seed, games int, falls bool) (ai.Tally, error) {
	seats := gamecore.Seats(Levels(s.Rules, e)...)
	return ai.Simulate(ctx, ai.Batch{
		Rules: s.Rules, Setup: gamecore.Setup{Episode: e, Seats: seats, Seed: first}, Games: games, Jobs: s.Jobs, Falls: falls,
	})
}

// plus adds the odds to a tally, whose storage the sum takes over.
func (o Odds) plus(t ai.Tally) Odds {
	sum := Odds{
		Games: o.Games + t.Games, Wins: t.Wins, Draws: o.Draws + t.Draws, Unfinished: o.Unfinished + t.Unfinished,
		Turns: o.Turns + t.Length.Mean()*float64(t.Games), Triggers: plusBeats(t.Triggers, o.Triggers), Objectives: plusBeats(t.Objectives, o.Objectives),
	}
	for side, wins := range o.Wins {
		sum.Wins[side] += wins
	}
	if t.Falls != nil {
		sum.Falls = *t.Falls
	}
	for side, counts := range o.Falls.Counts {
		for i, n := range counts {
			sum.Falls.Counts[side][i] += n
		}
	}
	return sum
}

// plusBeats adds some counts, of which there may be none yet, to those in sum.
func plusBeats(sum, more []ai.Beat) []ai.Beat {
	for i, beat := range more {
		sum[i] = sum[i].Plus(beat)
	}
	return sum
}

// rival is the most games that any side but one has won.
func (o Odds) rival(side gamecore.Side) int {
	return slices.Max(slices.Delete(append(slices.Clone(o.Wins), 0), int(side), int(side)+1))
}

// lead is the share of the games by which a side is ahead of its nearest rival.
func (o Odds) lead(side gamecore.Side) float64 {
	return float64(o.Wins[side]-o.rival(side)) / float64(max(o.Games, 1))
}

// Favourite returns the side that wins more than chance would explain, if any.
func (o Odds) Favourite() (gamecore.Side, bool) {
	for i, wins := range o.Wins {
		if low, _ := ai.Interval(wins, wins+o.rival(gamecore.Side(i))); low > 0.5 {
			return gamecore.Side(i), true
		}
	}
	return 0, false
}
