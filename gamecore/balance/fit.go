package balance

import (
	"context"

	"deadair/gamecore"
	"deadair/maps"
)

// Fit changes the horde's budget in a playable episode, so that the first side wins about aim per
// cent of its games. It returns the odds of the meter's games at that budget, on dice of their own.
//
// It is rougher than [Meter.Even] and much quicker, as it plays just so many games. Each moves the
// budget up if the first side won and down if not, by a step that shrinks whenever the winner changes.
func (s Meter) Fit(ctx context.Context, e *maps.Episode, aim, games int) (Odds, error) {
	// Budgets are kept in hundredths, and a step is a percentage.
	const firstStep, narrowest, widest = 70, 5, 3
	written := e.Clone()
	budget := adjustable(s.Rules, e)
	amount := 100 * budget.Amount
	least, most := amount/narrowest, amount*widest
	changes := 0
	wonLast := false
	for game := range games {
		tally, err := s.play(ctx, e, trialSeed+gamecore.Seed(game), 1, false)
		if err != nil {
			return Odds{}, err
		}
		won := tally.Wins[0] > 0
		if game > 0 && won != wonLast {
			changes++
		}
		wonLast = won
		step := firstStep * 3 / (3 + changes)
		if won {
			amount += amount * step * (100 - aim) / 10_000
		} else {
			amount = amount * 10_000 / (10_000 + step*aim)
		}
		amount = min(max(amount, least), most)
		budget.Amount = amount / 100
		if changed := written.Clone(); budget.Apply(s.Rules, changed) {
			*e = *changed
		}
	}
	tally, err := s.play(ctx, e, proofSeed, s.Games, false)
	return Odds{}.plus(tally), err
}
