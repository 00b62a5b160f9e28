package mordheim

import (
	"fmt"
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/design"
	"deadair/gamecore/internal/skirmish"
	"deadair/maps"
)

const leastParty, mostWeapons = 3, 2

// casting hires parties with gold crowns.
func (b *book) casting(sides []gamecore.SideInfo) skirmish.Caster {
	c := &skirmish.Casting[stats, gearStats]{
		Book: &b.Book, Sides: sides, Money: "crowns", Noun: "party", Portrait: b.portrait, Options: b.gearChoices, CheckOptions: b.checkGear,
		Heading: func(*profile) string { return "Heroes" },
		Core: func(gamecore.Side, func(int) int) []maps.Member {
			return []maps.Member{{Profile: "captain", Count: 1}, {Profile: "youngblood", Count: 1}, {Profile: "youngblood", Count: 1}}
		},
	}
	c.Limits = func(_ gamecore.Side, party []maps.Member) []string {
		if c.Count(party, nil) < leastParty || c.Count(party, func(p *profile) bool { return p.Has(leader) }) == 0 {
			return []string{"A party has at least three models, and one of them is the Captain."}
		}
		return nil
	}
	return c
}

func (b *book) portrait(m maps.Member) gamecore.Portrait {
	h, model := b.build(m)
	p := gamecore.Portrait{Ratings: b.Profile(m.Profile).Cost, Sheet: b.sheet(&h, m.Profile), Model: model}
	for _, id := range m.Weapons {
		if item := b.Weapon(id); item != nil {
			p.Ratings += item.Cost
		}
	}
	return p
}

// gearChoice is the buying of one item.
func gearChoice(m maps.Member, item *gear) gamecore.Choice {
	c := gamecore.Choice{Note: noteOnGear(item), Ratings: item.Cost, Most: 1, More: m, Fewer: m}
	c.More.Weapons = append(slices.Clone(m.Weapons), item.ID)
	for at, id := range slices.Backward(m.Weapons) {
		if id == item.ID {
			c.Taken++
			c.Fewer.Weapons = slices.Delete(slices.Clone(m.Weapons), at, at+1)
		}
	}
	if item.Kind == design.Melee && !item.Has(twoHands) && !item.Has(long) {
		c.Most = mostWeapons
	}
	return c
}

func (b *book) gearChoices(p *profile, m maps.Member) (groups []gamecore.ChoiceGroup) {
	if p.Has(caster) {
		return nil
	}
	bought := &hero{Gear: m.Weapons}
	titles := map[design.Kind]string{design.Melee: "Close combat weapons", design.Missile: "Missile weapons", design.Armour: "Armour"}
	for _, kind := range []design.Kind{design.Melee, design.Missile, design.Armour} {
		g := gamecore.ChoiceGroup{Title: titles[kind], Terms: "Up to two"}
		for i := range b.Weapons {
			if item := &b.Weapons[i]; item.Kind == kind && !item.Rare {
				c := gearChoice(m, item)
				g.Choices = append(g.Choices, c)
				if c.Taken > c.Most {
					g.Problems = append(g.Problems, fmt.Sprintf("%s: it may carry %d.", item.Name, c.Most))
				}
			}
		}
		if kind == design.Armour {
			g.Terms = "One suit, and one shield or buckler"
			if len(b.withTrait(bought, suit)) > 1 || len(b.withTrait(bought, offHand)) > 1 {
				g.Problems = append(g.Problems, "A hero wears one suit of armour, and carries a shield or a buckler but not both.")
			}
		} else if taken := len(b.carried(bought, kind)); taken > mostWeapons {
			g.Problems = append(g.Problems, fmt.Sprintf("%s: a hero carries at most two, and this has %d.", g.Title, taken))
		}
		groups = append(groups, g)
	}
	return groups
}

func (b *book) checkGear(p *profile, m maps.Member) (problems []maps.Problem) {
	for i, id := range m.Weapons {
		key := fmt.Sprintf("weapons[%d]", i)
		if item := b.Weapon(id); item != nil {
			if item.Rare {
				problems = append(problems, maps.Problem{Key: key, Cause: fmt.Sprintf("The %s is rare: only a [[profile]] can have it.", item.Name)})
			}
			continue
		}
		var known []string
		for _, item := range b.Weapons {
			known = append(known, string(item.ID))
		}
		problems = append(problems, maps.Problem{Key: key, Cause: fmt.Sprintf("There is no gear %q%s", id, maps.Suggest(string(id), known))})
	}
	if len(m.Improve)+len(m.Effects)+len(m.Without)+len(m.Raise)+len(m.Lower) > 0 || p.Has(caster) && len(m.Weapons) > 0 {
		problems = append(problems, maps.Problem{Key: "profile", Cause: "A hero's only options are its gear, and the Warlock has only a staff."})
	}
	return problems
}
