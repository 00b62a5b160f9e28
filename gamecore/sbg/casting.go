package sbg

import (
	"fmt"

	"deadair/gamecore"
	"deadair/gamecore/internal/skirmish"
	"deadair/maps"
)

// warband is the number of warriors that a hero leads.
const warband = 12

// casting buys companies with points.
func (b *book) casting(sides []gamecore.SideInfo) skirmish.Caster {
	c := &skirmish.Casting[stats, missileStats]{
		Book: &b.Book, Sides: sides, Money: "points", Noun: "company", Portrait: b.portrait, Heading: heading,
		Core: func(gamecore.Side, func(int) int) []maps.Member { return []maps.Member{{Profile: "captain", Count: 1}} },
	}
	c.Limits = func(_ gamecore.Side, company []maps.Member) (problems []string) {
		heroes := c.Count(company, isHero)
		warriors := c.Count(company, nil) - heroes
		shooters := c.Count(company, func(p *profile) bool { return !isHero(p) && len(p.Weapons) > 0 })
		if c.Count(company, func(p *profile) bool { return p.Has(commander) }) == 0 {
			problems = append(problems, "A company needs a Captain.")
		}
		if heroes > 0 && warriors > warband*heroes {
			problems = append(problems, fmt.Sprintf("Each hero leads up to 12 warriors, so there can be %d, not %d.", warband*heroes, warriors))
		}
		if most := (warriors + 2) / 3; shooters > most {
			problems = append(problems, fmt.Sprintf("A third of the warriors can have missile weapons: %d, not %d.", most, shooters))
		}
		return problems
	}
	return c
}

func heading(p *profile) string {
	if isHero(p) {
		return "Heroes"
	}
	return "Warriors"
}

func (b *book) portrait(m maps.Member) gamecore.Portrait {
	p := b.Profile(m.Profile)
	return gamecore.Portrait{Ratings: p.Cost, Sheet: b.sheet(p, p.Stats.stores), Model: modelOf(p, "")}
}
