package casting

import (
	"cmp"
	"math/rand/v2"
	"reflect"
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/zombietv/internal/catalogue"
	"deadair/maps"
)

// RandomCast implements [gamecore.Casting]. It draws casts until one spends
// nine tenths of the budget, or else takes the dearest.
func (o Builder) RandomCast(e *maps.Episode, side gamecore.Side, budget maps.Ratings, seed gamecore.Seed) []maps.Member {
	const draws = 24
	if terms, limit := e.Side(catalogue.SideIDs[side]), o.ForEpisode(e).budgets[side]; limit > 0 || terms.Share > 0 {
		budget = min(budget, limit)
	}
	a := sampler{Builder: o, side: side, terms: *e.Side(catalogue.SideIDs[side]), budget: budget, specials: e.Specials, pcg: rand.NewPCG(uint64(seed), uint64(side))}
	a.least, a.terms.MinModels = max(a.terms.MinModels, 1), 0
	var best partialCast
	for i := 0; i < draws && 10*best.hired.ratings() < 9*budget && best.hired.Size() < maxModels; i++ {
		// Named characters are the exception, unless the budget calls for them.
		if t := a.draw(a.below(4) == 0 || i >= draws/2); t.hired.Size() >= a.least && t.hired.ratings() > best.hired.ratings() {
			best = t
		}
	}
	slices.SortStableFunc(best.members, func(m, n maps.Member) int {
		return int(o.Profile(n.Profile).Ratings - o.Profile(m.Profile).Ratings)
	})
	return best.members
}

// sampler draws casts at random.
type sampler struct {
	Builder
	side gamecore.Side
	// terms lacks the least number of models, which a cast under way cannot meet.
	terms    maps.Side
	least    int
	budget   maps.Ratings
	specials []maps.Special
	pcg      *rand.PCG
}

// partialCast is a cast under way, as written and as built.
type partialCast struct {
	members []maps.Member
	hired   Cast
}

func (a *sampler) below(n int) int { return int(a.pcg.Uint64() % uint64(n)) }

// draw hires one model at a time, each with the Extras that it needs behind it,
// for as long as the cast stays legal.
func (a *sampler) draw(named bool) (t partialCast) {
	const patience, entourage = 30, 3
	var pool, extras []*catalogue.Profile
	cheapest := a.budget
	for i := range a.Profiles {
		if p := &a.Profiles[i]; catalogue.SideOf(p.Side) == a.side && !p.Rare && (named || p.Billing == "") {
			pool = append(pool, p)
			cheapest = min(cheapest, p.Ratings)
			if p.IsCommonExtra() {
				extras = append(extras, p)
			}
		}
	}
	stars := except(pool, func(p *catalogue.Profile) bool { return p.Rank != catalogue.Star })
	from := pool
	if len(stars) > 0 && a.below(4) > 0 {
		from = stars
	}
	for misses := 0; misses < patience; misses, from = misses+1, pool {
		// The bare profiles are tried first, as dressing them is the slow part.
		batch := []*catalogue.Profile{from[a.below(len(from))]}
		bare := slices.Clip(t.hired)
		for ; len(batch) <= 1+entourage; batch = append(batch, extras[a.below(len(extras))]) {
			bare = append(bare, Entry{Character: a.Plain(batch[len(batch)-1].ID), Count: 1})
			if !a.affords(bare, cheapest) {
				break
			}
			if a.allows(bare) {
				if trial := a.with(t, batch); a.affords(trial.hired, cheapest) && a.allows(trial.hired) {
					t = trial
					misses = 0
				}
				break
			}
		}
	}
	return t
}

// affords reports whether there is room for a cast, and for the models that it still needs.
func (a *sampler) affords(c Cast, cheapest maps.Ratings) bool {
	size := c.Size()
	return c.ratings()+cheapest*maps.Ratings(max(a.least-size, 0)) <= a.budget && size <= cmp.Or(a.terms.MaxModels, maxModels)
}

func (a *sampler) allows(c Cast) bool {
	return len(a.castLimits(a.side, c, a.budget, &a.terms, a.specials)) == 0
}

// with returns a partialCast that has one more model of each profile.
func (a *sampler) with(t partialCast, batch []*catalogue.Profile) partialCast {
	t = partialCast{slices.Clone(t.members), slices.Clone(t.hired)}
	for _, p := range batch {
		m := a.dress(p)
		i := slices.IndexFunc(t.members, func(other maps.Member) bool {
			other.Count = 1
			return other.Profile == m.Profile && reflect.DeepEqual(other, m)
		})
		if i >= 0 {
			t.members[i].Count++
			t.hired[i].Count++
			continue
		}
		built, _ := a.Build(m)
		t = partialCast{append(t.members, m), append(t.hired, Entry{Character: built, Count: 1})}
	}
	return t
}

// dress takes some of a profile's options at random, keeping the member legal.
func (a *sampler) dress(p *catalogue.Profile) maps.Member {
	m := maps.Member{Profile: p.ID, Count: 1}
	var choices []gamecore.Choice
	for range a.below(3) + 3*(p.Options.Additional+p.Options.Adds.Free) {
		if choices == nil {
			for _, group := range a.unpriced(m) {
				choices = append(choices, group.Choices...)
			}
		}
		if choices == nil {
			break
		}
		c := choices[a.below(len(choices))]
		if _, problems := a.Build(c.More); c.Taken < c.Most && len(problems) == 0 {
			m = c.More
			choices = nil
		}
	}
	return m
}
