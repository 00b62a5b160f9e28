package pulp

import (
	"fmt"
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/skirmish"
	"deadair/maps"
)

// mostSlots is the largest league.
const mostSlots maps.Ratings = 10

// casting hires leagues into roster slots.
func (b *book) casting(sides []gamecore.SideInfo) skirmish.Caster {
	return &skirmish.Casting[stats, weaponStats]{
		Book: &b.Book, Sides: sides, Money: "slots", Noun: "league", Portrait: b.portrait, Heading: heading,
		Options: choices, CheckOptions: checkOptions, Limits: b.checkLeague, Core: b.readyLeader,
	}
}

func heading(p *profile) string {
	if p.Stats.Open {
		return "Build your own"
	}
	return "Ready characters"
}

func (b *book) portrait(m maps.Member) gamecore.Portrait {
	c, model := b.build(m)
	return gamecore.Portrait{Ratings: b.Profile(m.Profile).Cost, Sheet: b.sheet(&c, &model), Model: model}
}

// readyLeader is the smallest league.
func (b *book) readyLeader(_ gamecore.Side, pick func(int) int) []maps.Member {
	leaders := slices.DeleteFunc(slices.Clone(b.Profiles), func(p profile) bool { return p.Undead || p.Rare || p.Stats.Open || p.Stats.Level != leaderLevel })
	return []maps.Member{{Profile: leaders[pick(len(leaders))].ID, Count: 1}}
}

// checkLeague holds the limits on a whole league, in any episode.
func (b *book) checkLeague(_ gamecore.Side, members []maps.Member) (problems []string) {
	var levels [len(ranks)]int
	var slots maps.Ratings
	for _, m := range members {
		if p := b.Profile(m.Profile); p != nil {
			levels[p.Stats.Level] += m.Count
			slots += p.Cost * maps.Ratings(m.Count)
		}
	}
	if levels[leaderLevel] != 1 {
		problems = append(problems, fmt.Sprintf("A league has one Leader, and this has %d.", levels[leaderLevel]))
	}
	if levels[sidekickLevel] > 1 {
		problems = append(problems, "A league has at most one Sidekick.")
	}
	if slots > mostSlots {
		problems = append(problems, fmt.Sprintf("The league takes %d slots, and none has more than %d.", slots, mostSlots))
	}
	return problems
}
