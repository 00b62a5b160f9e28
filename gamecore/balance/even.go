package balance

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
	// roundSeeds parts the dice of one round of the search from those of the next.
	roundSeeds = 1 << 16
	mostRounds = 3
)

// Advice is the outcome of a search for even odds.
type Advice struct {
	// Was is the episode's own budget, and Budget the one that came nearest.
	Was, Budget Budget
	// Odds are of games at Budget that took no part in the search.
	Odds Odds
}

// Even searches for a budget that evens the odds of a playable episode. It tells
// trying of each budget before playing it. If the proof shows that luck misled
// the search, it searches again from there.
func (s Meter) Even(ctx context.Context, e *maps.Episode, now Odds, trying func(Budget)) (Advice, error) {
	was := adjustable(s.Rules, e)
	advice := Advice{Was: was, Budget: was, Odds: now}
	for round := range gamecore.Seed(mostRounds) {
		h := budgetSearch{s, e, was, trying, round * roundSeeds}
		amount, bracketed, err := h.search(ctx, trial{advice.Budget.Amount, advice.Odds.lead(was.Side)})
		if err != nil {
			return advice, err
		}
		advice.Budget.Amount = amount
		if advice.Odds, _, err = h.try(ctx, amount, proofSeed, s.Games); err != nil {
			return advice, err
		}
		if _, uneven := advice.Odds.Favourite(); !uneven || !bracketed {
			break
		}
	}
	return advice, nil
}

// budgetSearch is one round of the search.
type budgetSearch struct {
	Meter
	episode *maps.Episode
	was     Budget
	trying  func(Budget)
	// offset gives the round dice of its own.
	offset gamecore.Seed
}

// trial is a budget, and how far ahead it puts its side.
type trial struct {
	amount int
	lead   float64
}

// search steps away from a budget until the lead changes hands, and then halves
// the difference. It reports whether the lead ever did change hands.
func (h budgetSearch) search(ctx context.Context, from trial) (amount int, bracketed bool, err error) {
	// The lead is as it was at near, and has changed hands at far, once that is known.
	near := from
	far := trial{}
	ahead := from.lead > 0
	for {
		amount := rounded((near.amount + far.amount) / 2)
		if far.amount == 0 {
			amount = further(near.amount, h.was.Amount, ahead)
		}
		if amount == near.amount || amount == far.amount {
			break
		}
		odds, legal, err := h.try(ctx, amount, trialSeed, max(h.Games/2, 1))
		if err != nil {
			return 0, false, err
		}
		if !legal {
			break
		}
		if t := (trial{amount, odds.lead(h.was.Side)}); t.lead != 0 && t.lead > 0 == ahead {
			near = t
		} else {
			far = t
		}
	}
	if far.amount > 0 && (math.Abs(far.lead) <= math.Abs(near.lead) || near == from) {
		return far.amount, true, nil
	}
	return near.amount, far.amount > 0, nil
}

func (h budgetSearch) try(ctx context.Context, amount int, first gamecore.Seed, games int) (odds Odds, legal bool, err error) {
	b := Budget{h.was.Side, amount, h.was.Share}
	changed := h.episode.Clone()
	if !b.Apply(h.Rules, changed) {
		return odds, false, nil
	}
	h.trying(b)
	tally, err := h.play(ctx, changed, first+h.offset, games, false)
	return odds.plus(tally), true, err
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
