package catalogue

import (
	"cmp"
	"fmt"
	"slices"

	"deadair/internal/lookup"
	"deadair/maps"
)

// arm gives the model its basic attacks and those chosen or bought.
func (a *draft) arm(chosen []maps.WeaponID) {
	opts := &a.profile.Options
	for _, arm := range a.profile.Attacks {
		a.take(arm)
	}
	var either, bought int
	for _, id := range chosen {
		w := a.book.Weapon(id)
		free, sold := Lookup(opts.EitherAttack, id), Lookup(opts.NewAttacks, id)
		switch {
		case w == nil:
			a.object("weapons", Unknown("weapon", a.book.Weapons, id))
		case Lookup(a.profile.Attacks, id) != nil:
			// Naming a weapon that the profile has anyway is harmless.
		case a.AttackWith(id) != nil:
			a.object("weapons", fmt.Sprintf("%s has the %s already", a.Title, w.Name))
		case free != nil:
			either++
			a.take(*free)
		case sold != nil:
			bought++
			a.take(*sold)
		case opts.AnyAttack.Hit != 0 && w.IsForSale():
			a.take(Armament{Weapon: id, Hit: opts.AnyAttack.Hit, Ratings: opts.AnyAttack.Ratings + w.Ratings})
		default:
			a.object("weapons", fmt.Sprintf("%s cannot take the %s", a.Title, w.Name))
		}
	}
	if either == 0 && len(opts.EitherAttack) > 0 {
		a.take(opts.EitherAttack[0])
	}
	if either > 1 || bought > 1 {
		a.object("weapons", a.Title+" can choose only one of these weapons")
	}
}

func (a *draft) take(arm Armament) {
	a.Ratings += arm.Ratings
	a.Attacks = append(a.Attacks, a.book.Attack(arm))
}

// Attack returns an armament with its weapon looked up.
func (b *Book) Attack(arm Armament) Attack {
	w := *b.Weapon(arm.Weapon)
	w.Name = cmp.Or(arm.Name, w.Name)
	w.Traits = slices.Concat(w.Traits, arm.Traits)
	return Attack{Weapon: w, Hit: arm.Hit, Dice: max(arm.Dice, 1)}
}

// AttackWith returns the character's attack with a weapon, or nil.
func (c *Character) AttackWith(id maps.WeaponID) *Attack {
	return lookup.First(c.Attacks, func(at Attack) bool { return at.ID == id })
}

// improve lowers hit numbers.
func (a *draft) improve(weapons []maps.WeaponID) {
	terms := a.profile.Options.Improve
	if len(weapons) > 0 && terms.Best == 0 || terms.Times > 0 && len(weapons) > terms.Times {
		a.object("improve", a.Title+" can improve "+atMost(terms.Times, "attack", "attacks"))
		return
	}
	for _, id := range weapons {
		switch at := a.AttackWith(id); {
		case at == nil:
			a.object("improve", fmt.Sprintf("%s has no %q attack to improve", a.Title, id))
		case at.Hit <= terms.Best:
			a.object("improve", fmt.Sprintf("the %s cannot hit on better than %d+", at.Name, terms.Best))
		default:
			at.Hit--
			a.Ratings += terms.Ratings
		}
	}
}
