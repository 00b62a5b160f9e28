package zombietv

import (
	"math/rand/v2"
	"reflect"
	"slices"

	"deadair/gamecore"
	"deadair/maps"
)

// RandomCast implements [gamecore.Casting]. It adds one model at a time, and
// keeps each only if the cast stays legal.
func (o office) RandomCast(e *maps.Episode, side gamecore.Side, budget maps.Ratings, seed gamecore.Seed) []maps.Member {
	const patience = 40
	pcg := rand.NewPCG(uint64(seed), uint64(side))
	below := func(n int) int { return int(pcg.Uint64() % uint64(n)) }
	if limit := o.cast(e, false).budgets[side]; limit > 0 {
		budget = min(budget, limit)
	}
	terms := *e.Side(sideIDs[side])
	least := max(terms.MinModels, 1)
	terms.MinModels, terms.Fill = 0, ""
	var pool []*profile
	cheapest := budget + 1
	for i := range o.Profiles {
		if p := &o.Profiles[i]; sideOf(p.Side) == side {
			cheapest = min(cheapest, p.Ratings)
			pool = append(pool, p)
			if p.Billing == "" { // named characters are the exception
				pool = append(pool, p, p)
			}
		}
	}

	var members []maps.Member
	size := 0
	for misses := 0; misses < patience || size < least && misses < 50*patience; misses++ {
		trial := slices.Clone(members)
		m := o.dress(pool[below(len(pool))], below)
		if i := slices.IndexFunc(trial, func(other maps.Member) bool { return reflect.DeepEqual(other, withCount(m, other.Count)) }); i >= 0 {
			trial[i].Count++
		} else {
			trial = append(trial, m)
		}
		// Enough is held back for the models that are still needed.
		c := casting{}
		c.budgets[side] = budget - cheapest*maps.Ratings(max(least-size-1, 0))
		terms.Models = trial
		if c.hire(o.book, side, &terms, ""); len(c.problems) == 0 && c.budgets[side] > 0 {
			members, misses = trial, 0
			size++
		}
	}
	if size < least {
		return nil
	}
	return members
}

func withCount(m maps.Member, n int) maps.Member {
	m.Count = n
	return m
}

// dress takes some of a profile's options at random, keeping the member legal.
func (o office) dress(p *profile, below func(int) int) maps.Member {
	m := maps.Member{Profile: p.ID, Count: 1}
	opts := &p.Options
	for range below(3) + 2*(opts.Additional+opts.Adds.Free) {
		groups := o.Choices(m)
		if len(groups) == 0 {
			break
		}
		choices := groups[below(len(groups))].Choices
		c := choices[below(len(choices))]
		if _, problems := o.build(c.More); c.Taken < c.Most && len(problems) == 0 {
			m = c.More
		}
	}
	return m
}
