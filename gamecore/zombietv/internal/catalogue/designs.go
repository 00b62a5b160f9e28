package catalogue

import (
	"cmp"
	"slices"

	"deadair/gamecore/design"
	"deadair/maps"
)

// numbers are what an author can change of a profile. Melee and Shoot are the hit
// numbers of its attacks, and Attacks their dice in melee.
type numbers struct {
	Move    int `toml:"move"`
	Def     int `toml:"def"`
	Hits    int `toml:"hits"`
	Str     int `toml:"str"`
	Agi     int `toml:"agi"`
	Int     int `toml:"int"`
	Morale  int `toml:"morale"`
	Melee   int `toml:"melee"`
	Shoot   int `toml:"shoot"`
	Attacks int `toml:"attacks"`
	Base    int `toml:"base"`
}

func (b *Book) numbersOf(p *Profile) numbers {
	c := b.Plain(p.ID)
	s := p.Stats
	return numbers{
		s[Movement], s[Defence], s[Hits], s[Strength], s[Agility], s[Intelligence], s[Morale],
		int(c.Improvise(Weapon{}).Hit), int(c.Improvise(Weapon{Range: 1}).Hit),
		slices.MaxFunc(c.Attacks, func(x, y Attack) int { return x.Dice - y.Dice }).Dice, cmp.Or(p.BaseMM, usualBaseMM),
	}
}

// Designs describes the ruleset's own book.
func (b *Book) Designs() *design.Book {
	designs := &design.Book{Decks: design.Decks{Hand: b.Hand, MostHand: b.mostHand(), Dealt: EventDeck, Sets: b.Sets}}
	for i := range b.Profiles {
		designs.Profiles = append(designs.Profiles, b.describeProfile(&b.Profiles[i]))
	}
	for _, w := range b.Weapons {
		designs.Weapons = append(designs.Weapons, b.describeWeapon(&w))
	}
	for _, deck := range []string{EventDeck, ScavengeDeck} {
		for _, c := range b.Deck(deck) {
			designs.Decks.Cards = append(designs.Decks.Cards, design.Card{ID: maps.ID(c.ID), Name: c.Name, Text: c.Text, Deck: deck, Set: c.Set, Out: c.Out})
		}
	}
	designs.Explain(func(id maps.EffectID) (name, help string) { return b.Effect(id).Name, b.Effect(id).Text })
	return designs
}

// describeProfile gives a profile as it is with no options taken.
func (b *Book) describeProfile(p *Profile) *design.Design {
	c := b.Plain(p.ID)
	d := design.Design{ID: maps.ID(p.ID), Name: p.Name, Text: p.Text, Kind: design.Living, Cost: p.Ratings, Figure: c.Picture}
	if c.Undead {
		d.Kind = design.Undead
	}
	for _, e := range c.Effects {
		d.Traits = append(d.Traits, maps.Trait(e))
	}
	for _, at := range c.Attacks {
		d.Weapons = append(d.Weapons, at.ID)
	}
	return b.Terms.DescribeProfile(d, new(b.numbersOf(p)))
}

func (b *Book) describeWeapon(w *Weapon) *design.Design {
	d := design.Design{ID: maps.ID(w.ID), Name: w.Name, Text: w.Text, Kind: design.Missile, Cost: w.Ratings, Looks: w.Look()}
	if w.IsMelee() {
		d.Kind = design.Melee
	}
	for _, t := range w.Traits {
		d.Traits = append(d.Traits, maps.Trait{ID: maps.EffectID(t)})
	}
	return b.Terms.DescribeWeapon(d, w)
}
