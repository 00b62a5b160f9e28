package catalogue

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/design"
	"deadair/maps"
)

// Animal is the effect of those who can use no weapon but their own.
const Animal maps.EffectID = "animal"

// With returns an episode's book, made from the ruleset's own.
func (b *Book) With(designs *design.Book) *Book {
	own := *b
	own.Weapons = design.Adopt(b.Weapons, designs.Weapons, (*Weapon).adopt)
	own.Profiles = design.Adopt(b.Profiles, designs.Profiles, func(p *Profile, d *design.Design) { own.adoptProfile(p, d, b.numbersOf(p)) })
	for i := range own.Profiles {
		own.offerOwnWeapons(&own.Profiles[i])
	}
	own.Events = leaveOut(b.Events, &designs.Decks)
	own.Scavenge = leaveOut(b.Scavenge, &designs.Decks)
	own.Hand = min(designs.Decks.Hand, own.mostHand())
	return &own
}

// mostHand is the most Event cards that the deck could deal to each side.
func (b *Book) mostHand() int {
	events := 0
	for i := range b.Events {
		events += b.Events[i].Copies()
	}
	return events / len(SideIDs)
}

func leaveOut(deck []Card, decks *design.Decks) []Card {
	deck = slices.Clone(deck)
	for i := range deck {
		deck[i].Out = decks.Out(maps.ID(deck[i].ID))
	}
	return deck
}

func (w *Weapon) adopt(d *design.Design) {
	w.ID = maps.WeaponID(d.ID)
	w.Name = d.Name
	w.Text = d.Text
	w.Ratings = d.Cost
	w.Own = d.IsNew()
	w.Rare = d.Rare
	w.Looks = d.Looks
	w.Traits = nil
	for _, t := range d.Traits {
		w.Traits = append(w.Traits, Trait(t.ID))
	}
	d.Store(w)
}

// adoptProfile makes a copy of one of the ruleset's profiles, which had some numbers, into a design.
func (b *Book) adoptProfile(p *Profile, d *design.Design, was numbers) {
	n := was
	d.Store(&n)
	p.Like = p.ID
	p.ID = maps.ProfileID(d.ID)
	p.Name = d.Name
	p.Text = d.Text
	p.Ratings = d.Cost
	p.Rare = d.Rare
	p.Most = d.Most
	p.Figure = d.Figure
	p.Colours = d.Colours
	p.Holding = d.Looks
	p.Stats = Stats{n.Move, n.Def, n.Hits, n.Str, n.Agi, n.Int, n.Morale}
	p.BaseMM = n.Base
	p.adoptEffects(d)
	p.adoptWeapons(d.Weapons)
	for _, arms := range [][]Armament{p.Attacks, p.Options.EitherAttack, p.Options.NewAttacks} {
		for i := range arms {
			b.train(&arms[i], was, n)
		}
	}
}

// adoptEffects keeps a free choice of effect open only while the design has just the first of them.
func (p *Profile) adoptEffects(d *design.Design) {
	opts := &p.Options
	has := func(id maps.EffectID) bool { return d.Trait(id) != nil }
	if either := opts.EitherEffect; len(either) > 0 && (!has(either[0]) || slices.ContainsFunc(either[1:], has)) {
		opts.EitherEffect = nil
	}
	opts.Upgrades = slices.DeleteFunc(slices.Clone(opts.Upgrades), func(u Upgrade) bool { return has(u.Effect.ID) })
	p.Effects = nil
	for _, t := range d.Traits {
		if !slices.Contains(opts.EitherEffect, t.ID) {
			p.Effects = append(p.Effects, RankedEffect(t))
		}
	}
}

// adoptWeapons does likewise for a free choice of weapon. A new one is left with no hit number.
func (p *Profile) adoptWeapons(weapons []maps.WeaponID) {
	opts := &p.Options
	has := func(arm Armament) bool { return slices.Contains(weapons, arm.Weapon) }
	if either := opts.EitherAttack; len(either) > 0 && (!has(either[0]) || slices.ContainsFunc(either[1:], has)) {
		opts.EitherAttack = nil
	}
	opts.EitherAttack = slices.Clone(opts.EitherAttack)
	opts.NewAttacks = slices.DeleteFunc(slices.Clone(opts.NewAttacks), has)
	p.Attacks = slices.DeleteFunc(slices.Clone(p.Attacks), func(arm Armament) bool { return !has(arm) })
	for _, id := range weapons {
		if Lookup(p.Attacks, id) == nil && Lookup(opts.EitherAttack, id) == nil {
			p.Attacks = append(p.Attacks, Armament{Weapon: id})
		}
	}
}

// train gives an attack those of a profile's numbers that have changed, or all of them if it is new.
func (b *Book) train(arm *Armament, was, now numbers) {
	isNew := arm.Hit == 0
	if !b.Weapon(arm.Weapon).IsMelee() {
		if isNew || now.Shoot != was.Shoot {
			arm.Hit = gamecore.Face(now.Shoot)
		}
		return
	}
	if isNew || now.Melee != was.Melee {
		arm.Hit = gamecore.Face(now.Melee)
	}
	if isNew || now.Attacks != was.Attacks {
		arm.Dice = now.Attacks
	}
}

// offerOwnWeapons lets any of the living buy one of the episode's weapons, and use it as it would one that it found.
func (b *Book) offerOwnWeapons(p *Profile) {
	opts := &p.Options
	c := b.Plain(p.ID)
	if c.Undead || c.Has(Animal) || opts.AnyAttack.Hit != 0 {
		return
	}
	opts.NewAttacks = slices.Clip(opts.NewAttacks)
	for _, w := range b.Weapons {
		if w.Own && w.IsForSale() && c.AttackWith(w.ID) == nil {
			opts.NewAttacks = append(opts.NewAttacks, Armament{Weapon: w.ID, Hit: c.Improvise(w).Hit, Ratings: w.Ratings})
		}
	}
}
