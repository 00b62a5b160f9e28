package zombietv

import (
	"fmt"
	"slices"

	"deadair/gamecore"
	"deadair/maps"
)

const (
	basicZombie maps.ProfileID = "zombie"
	// soloPercent is the zombies' budget in a game by the printed solo rules.
	soloPercent = 125
)

// billing is one entry of a cast, built.
type billing struct {
	character
	id    maps.ID
	name  string
	count int
}

// nameOf returns the name of the entry's nth model, from 0. It is empty if the entry has none.
func (b *billing) nameOf(n int) string {
	if b.name != "" && b.count > 1 {
		return fmt.Sprintf("%s %d", b.name, n+1)
	}
	return b.name
}

type cast []billing

func (c cast) ratings() (total maps.Ratings) {
	for i := range c {
		total += c[i].Ratings * maps.Ratings(c[i].count)
	}
	return total
}

// count returns the number of models that match.
func (c cast) count(match func(*character) bool) (n int) {
	for i := range c {
		if match(&c[i].character) {
			n += c[i].count
		}
	}
	return n
}

func (c cast) size() int { return c.count(func(*character) bool { return true }) }

// casting is both sides' casts for an episode.
type casting struct {
	casts   [2]cast
	budgets [2]maps.Ratings // zero for no limit
	filled  [2]int          // models added by a side's Fill
	// mixed lets the living play for the zombies.
	mixed bool
	// problems has keys relative to the episode.
	problems []maps.Problem
}

// cast builds an episode's casts, whose sides must be the two of these rules.
func (b *book) cast(e *maps.Episode) *casting { return b.castWith(e, false, nil) }

// castWith is cast for a game, whose horde may be the solo rules', and whose survivors a season's.
func (b *book) castWith(e *maps.Episode, solo bool, in *gamecore.SeasonEpisode) *casting {
	c := &casting{mixed: slices.Contains(e.Specials, livingVillains)}
	// A side whose budget is a share of the other's total goes second.
	order := []gamecore.Side{survivors, zombies}
	if e.Side(sideIDs[survivors]).Share > 0 {
		slices.Reverse(order)
	}
	for _, side := range order {
		if side == survivors && in != nil {
			c.casts[side] = b.regulars(in.Living)
			continue
		}
		at := slices.IndexFunc(e.Sides, func(s maps.Side) bool { return s.ID == sideIDs[side] })
		terms := e.Sides[at]
		c.budgets[side] = terms.Budget
		if terms.Share > 0 {
			c.budgets[side] = c.casts[opponent(side)].ratings() * maps.Ratings(terms.Share) / 100
		}
		if solo && side == zombies {
			c.goSolo(b, &terms)
		}
		if terms.Share > 0 && terms.Fill != "" {
			c.trim(b, side, &terms)
		}
		c.hire(b, side, &terms, fmt.Sprintf("side[%d]", at))
	}
	return c
}

// goSolo swaps the horde for a quarter more ratings of basic Zombies.
func (c *casting) goSolo(b *book, terms *maps.Side) {
	if c.budgets[zombies] == 0 {
		var agreed casting
		agreed.hire(b, zombies, terms, "")
		c.budgets[zombies] = agreed.casts[zombies].ratings()
	}
	c.budgets[zombies] = c.budgets[zombies] * soloPercent / 100
	terms.Models, terms.Fill = nil, basicZombie
}

// trim drops models from the end of a ready cast until it suits a budget that
// has come out smaller than its author planned for.
func (c *casting) trim(b *book, side gamecore.Side, terms *maps.Side) {
	for len(terms.Models) > 0 {
		trial := casting{budgets: c.budgets, mixed: c.mixed}
		trial.hire(b, side, terms, "")
		// Only the limits on the whole cast have no key of their own.
		if !slices.ContainsFunc(trial.problems, func(p maps.Problem) bool { return p.Key == "" }) ||
			slices.ContainsFunc(trial.problems, func(p maps.Problem) bool { return p.Key != "" }) {
			return
		}
		terms.Models = slices.Clone(terms.Models)
		if last := &terms.Models[len(terms.Models)-1]; last.Count > 1 {
			last.Count = min(last.Count-1, maxModels)
		} else {
			terms.Models = terms.Models[:len(terms.Models)-1]
		}
	}
}

func (c *casting) hire(b *book, side gamecore.Side, terms *maps.Side, key string) {
	for i, m := range terms.Models {
		c.audition(b, side, m, fmt.Sprintf("%s.model[%d]", key, i))
	}
	if p := lookup(b.Profiles, terms.Fill); p != nil && p.Side == terms.ID {
		n := int((c.budgets[side] - c.casts[side].ratings()) / p.Ratings)
		if terms.MaxModels > 0 {
			n = min(n, terms.MaxModels-c.casts[side].size())
		}
		if n > 0 {
			c.filled[side] = n
			c.casts[side] = append(c.casts[side], billing{character: b.plain(p.ID), count: n})
		}
	}
	// The limits on a whole cast mean little while one of its models is unknown.
	if len(c.casts[side]) >= len(terms.Models) {
		for _, cause := range b.castLimits(side, c.casts[side], c.budgets[side], terms) {
			c.problems = append(c.problems, maps.Problem{Key: key, Cause: cause})
		}
	}
}

func (c *casting) audition(b *book, side gamecore.Side, m maps.Member, key string) {
	built, problems := b.build(m)
	if p := lookup(b.Profiles, m.Profile); p != nil && p.Side != sideIDs[side] && (!c.mixed || side == survivors) {
		problems = append(problems, maps.Problem{Key: "profile", Cause: p.Name + " plays for the " + string(p.Side)})
	} else if p != nil {
		c.casts[side] = append(c.casts[side], billing{built, m.ID, m.Name, max(m.Count, 1)})
	}
	for _, p := range problems {
		p.Key = key + "." + p.Key
		c.problems = append(c.problems, p)
	}
}
