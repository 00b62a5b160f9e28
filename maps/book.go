package maps

import (
	"fmt"
	"slices"
)

// Book is what an episode adds to its ruleset's profiles, weapons and cards, or changes in them.
// Only a ruleset can judge the words and numbers in it.
type Book struct {
	Profiles []Profile
	Weapons  []Weapon
	Cards    Cards
}

// IsEmpty reports whether the episode is played with its ruleset's own book.
func (b *Book) IsEmpty() bool {
	return len(b.Profiles) == 0 && len(b.Weapons) == 0 && b.Cards.IsEmpty()
}

// Profile is a kind of model of the episode's own.
type Profile struct {
	ID ProfileID
	// Like is the profile that it starts from. If that is its own id, it takes that one's place.
	Like ProfileID
	Name string
	Changes
	// Most, unless it is zero, is how many a cast may have.
	Most int
	// Weapons are added to those of Like.
	Weapons []WeaponID
	Figure  Style
	Colours Colours
}

// Weapon is a weapon of the episode's own.
type Weapon struct {
	// ID and Like are as a profile's.
	ID, Like WeaponID
	Name     string
	Changes
}

// Changes are the ways in which a profile or a weapon differs from the one that it is like.
type Changes struct {
	Text string
	Cost Ratings
	// Rare keeps it from being bought, found or drawn at random. The episode must name it.
	Rare  bool
	Stats []Stat
	// Traits are added: a profile's effects, or a weapon's traits. Without takes away traits and weapons.
	Traits  []Trait
	Without []ID
	// Looks is the weapon that is drawn and heard: in a profile's hands, or for a weapon.
	Looks WeaponID
}

// Stat is one of the numbers of a profile or a weapon.
type Stat struct {
	ID StatID
	Amount
}

// Amount is a whole number, or if Die is set that many dice with so many faces.
type Amount struct{ Number, Die int }

// String gives the amount, as in "3" or "3d8".
func (a Amount) String() string {
	if a.Die == 0 {
		return fmt.Sprint(a.Number)
	}
	return fmt.Sprintf("%dd%d", a.Number, a.Die)
}

// Trait is an effect or a trait, with its rank if it has one.
type Trait struct {
	ID   EffectID
	Rank int
}

// String gives the trait, as in "rage" or "luck(2)".
func (t Trait) String() string {
	if t.Rank == 0 {
		return string(t.ID)
	}
	return fmt.Sprintf("%s(%d)", t.ID, t.Rank)
}

// Cards changes the decks, under rules that have them.
type Cards struct {
	// With adds cards that are not in the usual decks, singly or by their set. Without then takes any away.
	With, Without []ID
	// Hand, unless it is nil, is the number that each side is dealt at the start.
	Hand *int
}

// IsEmpty reports whether the decks are the usual ones.
func (c *Cards) IsEmpty() bool { return len(c.With) == 0 && len(c.Without) == 0 && c.Hand == nil }

func (b *Book) detach() {
	b.Profiles = cloneEach(b.Profiles, func(p *Profile) {
		p.detach()
		p.Weapons = slices.Clone(p.Weapons)
	})
	b.Weapons = cloneEach(b.Weapons, (*Weapon).detach)
	b.Cards.With = slices.Clone(b.Cards.With)
	b.Cards.Without = slices.Clone(b.Cards.Without)
	if b.Cards.Hand != nil {
		b.Cards.Hand = new(*b.Cards.Hand)
	}
}

func (c *Changes) detach() {
	c.Stats = slices.Clone(c.Stats)
	c.Traits = slices.Clone(c.Traits)
	c.Without = slices.Clone(c.Without)
}

func (c *checker) checkBook() {
	index(c, "profile", c.Book.Profiles, func(p Profile) ID { return ID(p.ID) })
	index(c, "weapon", c.Book.Weapons, func(w Weapon) ID { return ID(w.ID) })
}
