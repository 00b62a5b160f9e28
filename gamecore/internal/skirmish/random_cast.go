package skirmish

import (
	"math/rand/v2"
	"slices"

	"deadair/gamecore"
	"deadair/maps"
)

// RandomCast implements [gamecore.Casting]. It starts with the smallest cast, and tries hires and options at random.
func (c *Casting[S, W]) RandomCast(e *maps.Episode, side gamecore.Side, budget maps.Ratings, seed gamecore.Seed) []maps.Member {
	const tries = 300
	if c.Sides[side].Undead {
		return nil
	}
	var terms maps.Side
	if given := e.Side(c.Sides[side].ID); given != nil {
		terms = *given
	}
	if terms.Budget == 0 || budget < terms.Budget {
		terms.Budget = max(budget, 1)
	}
	least := terms.MinModels
	terms.MinModels = 0
	size := 0
	legal := func(cast []maps.Member) bool {
		terms.Models = cast
		r := c.review(&terms, side)
		if r.Legal() {
			size = r.Models
		}
		return r.Legal()
	}
	source := rand.NewPCG(uint64(seed), uint64(side))
	pick := func(n int) int { return int(source.Uint64() % uint64(n)) }
	cast := c.Core(side, pick)
	if !legal(cast) {
		return nil
	}
	roles := slices.DeleteFunc(c.Roles(side), func(r gamecore.Role) bool { return r.Rare })
	for range tries {
		if trial := c.grow(slices.Clone(cast), roles, pick); legal(trial) {
			cast = trial
		}
	}
	if size < least {
		return nil
	}
	return cast
}

// grow gives one of a cast an option, or hires another. Cheap profiles are hired more often.
func (c *Casting[S, W]) grow(cast []maps.Member, roles []gamecore.Role, pick func(int) int) []maps.Member {
	const everyday, optionsPerHire = 10, 3
	i := pick(len(cast))
	if groups := c.Choices(cast[i]); len(groups) > 0 && pick(optionsPerHire+1) > 0 {
		choices := groups[pick(len(groups))].Choices
		cast[i] = choices[pick(len(choices))].More
		return cast
	}
	role := roles[pick(len(roles))]
	if role.Ratings > everyday && pick(int(role.Ratings)) > everyday {
		return cast
	}
	hire := maps.Member{Profile: role.Profile, Count: 1}
	i = slices.IndexFunc(cast, func(m maps.Member) bool { return m.Profile == role.Profile && m.Name == "" })
	if i < 0 || len(c.Choices(hire)) > 0 {
		return append(cast, hire)
	}
	cast[i].Count++
	return cast
}
