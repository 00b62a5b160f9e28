package casting

import (
	"fmt"
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/zombietv/internal/catalogue"
	"deadair/maps"
)

// maxModels is the most that one side can start with.
const maxModels = 2000

// castLimits lists the limits that a cast as a whole breaks.
func (o Builder) castLimits(side gamecore.Side, c Cast, budget maps.Ratings, terms *maps.Side, specials []maps.Special) (causes []string) {
	breaks := func(broken bool, cause string) {
		if broken {
			causes = append(causes, cause)
		}
	}
	size := c.Size()
	extras := c.count(func(ch *catalogue.Character) bool { return ch.Rank == catalogue.Extra })
	least, most := terms.MinModels, maxModels
	if len(terms.Posts) == 0 {
		least = max(least, 1)
	}
	if terms.MaxModels > 0 {
		most = min(most, terms.MaxModels)
	}
	breaks(size < least, fmt.Sprintf("the %s have %d models, and need at least %d", terms.ID, size, least))
	breaks(size > most, fmt.Sprintf("the %s have %d models, and may have at most %d", terms.ID, size, most))
	breaks(budget > 0 && c.ratings() > budget,
		fmt.Sprintf("the %s cost %d ratings, and may cost at most %d", terms.ID, c.ratings(), budget))

	if side == catalogue.Zombies {
		breaks(4*extras < 3*size,
			fmt.Sprintf("at least three quarters of the zombies must be Extras, but only %d of %d are", extras, size))
	} else {
		guests := c.count(func(ch *catalogue.Character) bool { return ch.Guest })
		stars := c.count(func(ch *catalogue.Character) bool { return ch.Rank == catalogue.Star && !ch.Guest })
		breaks(2*extras < size && guests == 0 && !slices.Contains(specials, EnsembleCast),
			fmt.Sprintf("at least half of the survivors must be Extras, but only %d of %d are", extras, size))
		breaks(stars > 1, "a cast can have only one Natural Leader")
		breaks(stars > 0 && guests > 0, "Guest Stars come instead of the Natural Leader, not as well")
	}
	for _, id := range o.repeatedUpgrades(c) {
		causes = append(causes, "only one Extra can be given "+o.Effect(id).Name)
	}
	for i := range o.Profiles {
		p := &o.Profiles[i]
		hired := c.count(func(ch *catalogue.Character) bool { return ch.Archetype == p.ID })
		switch {
		case hired == 0:
		case KeepsZone(terms, p.ID):
			causes = append(causes, "this episode provides every "+p.Name+"; the cast cannot buy more")
		case p.Most > 0:
			breaks(hired > p.Most, fmt.Sprintf("a cast can have at most %d of %s", p.Most, p.Name))
		case p.Billing != "":
			breaks(hired > 1, "there is only one "+p.Name)
		}
	}
	return causes
}

// KeepsZone reports whether one of a side's posts has a profile and keeps a spawn zone. No more of those can be bought.
func KeepsZone(terms *maps.Side, id maps.ProfileID) bool {
	return slices.ContainsFunc(terms.Posts, func(p maps.Post) bool { return p.Profile == id && p.Zone != "" })
}

// repeatedUpgrades lists the bought special effects that more than one of a cast's Extras has.
func (o Builder) repeatedUpgrades(c Cast) (repeated []maps.EffectID) {
	for i := range o.Profiles {
		p := &o.Profiles[i]
		for _, up := range p.Options.Upgrades {
			// The book's named Extras come with theirs already bought.
			bought := func(ch *catalogue.Character) bool {
				if !ch.Has(up.Effect.ID) {
					return false
				}
				own := o.Profile(ch.Archetype)
				return catalogue.Lookup(own.Options.Upgrades, up.Effect.ID) != nil || own.Rank == catalogue.Extra && own.Billing != ""
			}
			if !slices.Contains(repeated, up.Effect.ID) && c.count(bought) > 1 {
				repeated = append(repeated, up.Effect.ID)
			}
		}
	}
	return repeated
}
