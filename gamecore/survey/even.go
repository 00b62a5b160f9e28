package survey

import (
	"context"
	"math"

	"deadair/gamecore"
	"deadair/maps"
)

const (
	// budgetStep is the finest change of budget that is tried.
	budgetStep = 5
	// widestSearch is how many times larger than the episode's own a budget may be.
	widestSearch = 4
	// Trials and their proof each have dice of their own, so that a budget that
	// was only lucky in the search is not reported as even.
	trialSeed, proofSeed gamecore.Seed = 1 << 20, 2 << 20
)

// Advice is the outcome of a search for even odds.
type Advice struct {
	// Was is the episode's own budget, and Budget the one that came nearest.
	Was, Budget Budget
	// Odds are of games at Budget that took no part in the search.
	Odds Odds
}

// Even searches for a budget that evens the odds of a playable episode. It steps
// away from the present one until the lead changes hands, and then halves the
// difference. It tells trying of each budget before playing it.
func (s Scales) Even(ctx context.Context, e *maps.Episode, now Odds, trying func(Budget)) (Advice, error) {
	was := adjustable(s.Rules, e)
	advice := Advice{Was: was, Budget: was}
	try := func(amount int, first gamecore.Seed, games int) (odds Odds, legal bool, err error) {
		b, changed := Budget{was.Side, amount, was.Share}, e.Clone()
		if !b.Apply(s.Rules, changed) {
			return odds, false, nil
		}
		trying(b)
		tally, err := s.play(ctx, changed, first, games, false)
		return odds.plus(tally), true, err
	}
	// The lead is as it was at near, and has changed hands at far, once that is known.
	type trial struct {
		amount int
		lead   float64
	}
	near, far := trial{was.Amount, now.lead(was.Side)}, trial{}
	ahead := near.lead > 0
	for {
		amount := rounded((near.amount + far.amount) / 2)
		if far.amount == 0 {
			amount = further(near.amount, was.Amount, ahead)
		}
		if amount == near.amount || amount == far.amount {
			break
		}
		odds, legal, err := try(amount, trialSeed, max(s.Games/4, 1))
		if err != nil {
			return advice, err
		}
		if !legal {
			break
		}
		if t := (trial{amount, odds.lead(was.Side)}); t.lead != 0 && t.lead > 0 == ahead {
			near = t
		} else {
			far = t
		}
	}
	advice.Budget.Amount = near.amount
	if far.amount > 0 && (math.Abs(far.lead) <= math.Abs(near.lead) || near.amount == was.Amount) {
		advice.Budget.Amount = far.amount
	}
	var err error
	advice.Odds, _, err = try(advice.Budget.Amount, proofSeed, max(s.Games/2, 1))
	return advice, err
}

// further is the next budget to try on the way down or up from the first, or the
// same one if the search has gone far enough.
func further(amount, first int, down bool) int {
	if down {
		return min(amount, max(rounded(amount*2/3), budgetStep))
	}
	return max(amount, min(rounded(amount*3/2+budgetStep), rounded(first*widestSearch)))
}

func rounded(amount int) int { return (amount + budgetStep/2) / budgetStep * budgetStep }
