// Package design describes profiles and weapons in terms that every ruleset shares, and makes
// an episode's own from a ruleset's. The checks and the editor know them only in this form.
package design

import (
	"slices"

	"deadair/internal/lookup"
	"deadair/maps"
)

// Book is the profiles, weapons and cards that an episode is played with. It never changes.
type Book struct {
	Profiles, Weapons []*Design
	Decks             Decks
}

// Kind is what sort of profile or weapon a design is. One that is made from it is of the same sort.
type Kind string

// The kinds.
const (
	Living  Kind = "living"
	Undead  Kind = "undead"
	Melee   Kind = "melee"
	Missile Kind = "missile"
	Armour  Kind = "armour"
)

// Design is a profile or a weapon.
type Design struct {
	ID         maps.ID
	Name, Text string
	Kind       Kind
	// Like is what an episode has made it from. It is nil for one of the ruleset's own.
	Like *Design

	// Cost means nothing unless Priced is set.
	Priced bool
	Cost   maps.Ratings
	Most   int
	Rare   bool

	// Stats has the numbers that an author can change.
	Stats   []Stat
	Traits  []maps.Trait
	Weapons []maps.WeaponID

	Figure  maps.Style
	Colours maps.Colours
	// Looks is what a weapon is drawn and heard as, or what a profile's figure always holds.
	Looks maps.WeaponID

	// Offered lists the traits that it can gain or lose. Any other that it has makes it what it is.
	Offered []TraitTerms
	// Slots says what weapons a profile can have.
	Slots []Slot
	// unit is how many hundredths of a price make one of its Cost.
	unit int
}

// Stat is one of a design's numbers, and its limits.
type Stat struct {
	*StatTerms
	Value maps.Amount
}

// Root returns the ruleset's own design that one comes from.
func (d *Design) Root() *Design {
	for d.Like != nil {
		d = d.Like
	}
	return d
}

// IsNew reports whether it is an episode's own, and not in place of one of the ruleset's.
func (d *Design) IsNew() bool { return d.ID != d.Root().ID }

// Stat returns one of its numbers, or nil.
func (d *Design) Stat(id maps.StatID) *Stat {
	return lookup.First(d.Stats, func(s Stat) bool { return s.ID == id })
}

// Trait returns one of its traits, or nil.
func (d *Design) Trait(id maps.EffectID) *maps.Trait {
	return lookup.First(d.Traits, func(t maps.Trait) bool { return t.ID == id })
}

// TraitIDs lists its traits, without their ranks.
func (d *Design) TraitIDs() (ids []maps.EffectID) {
	for _, t := range d.Traits {
		ids = append(ids, t.ID)
	}
	return ids
}

// Offer returns the terms on which it can gain or lose a trait, or nil.
func (d *Design) Offer(id maps.EffectID) *TraitTerms {
	return lookup.First(d.Offered, func(t TraitTerms) bool { return t.ID == id })
}

// Slot returns how many weapons of a kind it can have, or nil if none.
func (d *Design) Slot(kind Kind) *Slot {
	return lookup.First(d.Slots, func(s Slot) bool { return s.Kind == kind })
}

// Profile returns the profile with an id, or nil.
func (b *Book) Profile(id maps.ProfileID) *Design { return withID(b.Profiles, maps.ID(id)) }

// Weapon returns the weapon with an id, or nil.
func (b *Book) Weapon(id maps.WeaponID) *Design { return withID(b.Weapons, maps.ID(id)) }

func indexOf(list []*Design, id maps.ID) int {
	return slices.IndexFunc(list, func(d *Design) bool { return d.ID == id })
}

func withID(list []*Design, id maps.ID) *Design {
	if i := indexOf(list, id); i >= 0 {
		return list[i]
	}
	return nil
}

// Adopt returns a ruleset's list of profiles or weapons, with an episode's changes. designs starts
// with one for each of standard, in order. change makes a copy of the root of a design into that design.
func Adopt[T any](standard []T, designs []*Design, change func(*T, *Design)) []T {
	list := make([]T, len(designs))
	for i, d := range designs {
		list[i] = standard[indexOf(designs, d.Root().ID)]
		if d.Like != nil {
			change(&list[i], d)
		}
	}
	return list
}
