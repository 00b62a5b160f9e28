package casting

import (
	"fmt"
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/zombietv/internal/catalogue"
	"deadair/maps"
)

func (u *menu) attacks() {
	opts := &u.profile.Options
	// Naming a weapon that the profile has anyway is harmless.
	u.unlisted.Weapons = except(u.unlisted.Weapons, func(id maps.WeaponID) bool { return catalogue.Lookup(u.profile.Attacks, id) != nil })
	u.eitherAttack(opts.EitherAttack)
	u.sell("New attack", "At most one.", opts.NewAttacks)
	var anything []catalogue.Armament
	for _, w := range u.Weapons {
		if opts.AnyAttack.Hit != 0 && w.IsForSale() && catalogue.Lookup(u.profile.Attacks, w.ID) == nil {
			anything = append(anything, catalogue.Armament{Weapon: w.ID, Hit: opts.AnyAttack.Hit})
		}
	}
	u.sell("New attacks", fmt.Sprintf("Any number, each for %d more than the weapon's own ratings.", opts.AnyAttack.Ratings), anything)
	u.improvements()
}

func (u *menu) armNote(arm catalogue.Armament) gamecore.Note {
	at := u.Attack(arm)
	note := gamecore.Note{Term: at.Term(), Detail: at.Text}
	if !at.Is(catalogue.Placed) {
		note.Text += fmt.Sprintf(" %d+", at.Hit)
	}
	return note
}

func (u *menu) sell(title, terms string, arms []catalogue.Armament) {
	if len(arms) > 0 {
		u.open("weapons", title, terms)
	}
	for _, arm := range arms {
		// A weapon takes its improvements with it.
		if c := offer(u, weaponsOf, arm.Weapon, 1, u.armNote(arm)); c.Taken == 1 {
			c.Fewer.Improve = except(c.Fewer.Improve, func(id maps.WeaponID) bool { return id == arm.Weapon })
		}
	}
}

// eitherAttack offers a choice of which the member always has exactly one, so
// taking one puts the others down, and putting one down takes the next.
// Improvements pass to the new weapon.
func (u *menu) eitherAttack(arms []catalogue.Armament) {
	if len(arms) == 0 {
		return
	}
	among := func(id maps.WeaponID) bool { return catalogue.Lookup(arms, id) != nil }
	u.unlisted.Weapons = except(u.unlisted.Weapons, among)
	holding := func(i int) maps.Member {
		m := u.member
		id := arms[i%len(arms)].Weapon
		m.Weapons, m.Improve = append(except(m.Weapons, among), id), slices.Clone(m.Improve)
		for j := range m.Improve {
			if among(m.Improve[j]) {
				m.Improve[j] = id
			}
		}
		return m
	}
	u.open("weapons", "Choice of weapon", "One or the other, for nothing.")
	group := &u.groups[len(u.groups)-1]
	for i, arm := range arms {
		c := gamecore.Choice{Note: u.armNote(arm), Most: 1, More: holding(i), Fewer: u.member}
		if u.built.AttackWith(arm.Weapon) != nil {
			c.Taken, c.Fewer = 1, holding(i+1)
		}
		group.Choices = append(group.Choices, c)
	}
}

func (u *menu) improvements() {
	improve := u.profile.Options.Improve
	if improve.Best == 0 {
		return
	}
	terms := fmt.Sprintf("Each step lowers a hit number by one, to %d+ at best.", improve.Best)
	if improve.Times > 0 {
		terms += fmt.Sprintf(" At most %d.", improve.Times)
	}
	u.open("improve", "Improved attacks", terms)
	unimproved := u.member
	unimproved.Improve = nil
	base, _ := u.Build(unimproved)
	for _, at := range slices.DeleteFunc(base.Attacks, func(at catalogue.Attack) bool { return at.Is(catalogue.Placed) }) {
		offer(u, improveOf, at.ID, int(at.Hit-improve.Best), gamecore.Note{Term: at.Term(), Detail: at.Text})
	}
}
