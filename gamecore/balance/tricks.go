package balance

import (
	"context"

	"deadair/gamecore"
	"deadair/gamecore/ai"
	"deadair/maps"
)

// Trick is a way of playing the first side that takes no skill, and how it did.
type Trick struct {
	Level       gamecore.Level
	Wins, Games int
}

// Tricks plays the first side idly and in a beeline, and returns whichever does nearly as well as it did in some odds.
func (s Meter) Tricks(ctx context.Context, e *maps.Episode, odds Odds) (tricks []Trick, err error) {
	// These are percentages of the games.
	const nearly, worthTelling = 15, 10
	const mostGames = 100
	for _, level := range []gamecore.Level{gamecore.Idle, gamecore.Beeline} {
		levels := Levels(s.Rules, e)
		levels[0] = level
		setup := gamecore.Setup{Episode: e, Seats: gamecore.Seats(levels...)}
		tally, err := ai.Simulate(ctx, ai.Batch{Rules: s.Rules, Setup: setup, Games: min(s.Games, mostGames), Jobs: s.Jobs})
		if err != nil {
			return nil, err
		}
		if rate := 100 * tally.Wins[0] / tally.Games; rate >= worthTelling && rate+nearly > 100*odds.Wins[0]/odds.Games {
			tricks = append(tricks, Trick{level, tally.Wins[0], tally.Games})
		}
	}
	return tricks, nil
}
