package design

import (
	"cmp"
	"slices"

	"deadair/maps"
)

// MaxTraits is the most effects that a profile can have, or traits a weapon.
const MaxTraits = 16

// gain adds a trait, or changes its rank.
func (w *writer) gain(d *Design, key, noun string, t maps.Trait) {
	offer := d.Offer(t.ID)
	has := d.Trait(t.ID)
	switch {
	case has != nil && t.Rank == 0:
	case offer == nil:
		w.fail(key, "%s cannot have the %s %q%s", d.Name, noun, t.ID, advise(t.ID, d.Offered, func(t TraitTerms) maps.EffectID { return t.ID }))
	case t.Rank > 0 && offer.Ranks == 0:
		w.fail(key, "%s has no ranks: write %q", offer.Name, t.ID)
	case t.Rank > offer.Ranks:
		w.fail(key, "the rank of %s must be from 1 to %d, not %d", offer.Name, offer.Ranks, t.Rank)
	case has != nil:
		has.Rank = t.Rank
	case len(d.Traits) >= MaxTraits:
		w.fail(key, "%s has too many %ss; the limit is %d", d.Name, noun, MaxTraits)
	default:
		d.Traits = append(d.Traits, maps.Trait{ID: t.ID, Rank: cmp.Or(t.Rank, min(offer.Ranks, 1))})
		d.shift(offer.Raises, 1)
	}
}

// drop takes away a weapon or a trait.
func (w *writer) drop(d *Design, key string, id maps.ID) {
	trait := maps.EffectID(id)
	switch offer := d.Offer(trait); {
	case slices.Contains(d.Weapons, maps.WeaponID(id)):
		d.Weapons = slices.DeleteFunc(d.Weapons, func(has maps.WeaponID) bool { return has == maps.WeaponID(id) })
	case d.Trait(trait) == nil:
		var known []string
		for _, t := range d.Traits {
			known = append(known, string(t.ID))
		}
		for _, weapon := range d.Weapons {
			known = append(known, string(weapon))
		}
		w.fail(key, "%s has no %q to do without%s", d.Name, id, maps.Advise(string(id), known))
	case offer == nil:
		w.fail(key, "%q makes %s what it is: start from one that lacks it", id, d.Like.Name)
	default:
		d.Traits = slices.DeleteFunc(d.Traits, func(t maps.Trait) bool { return t.ID == trait })
		d.shift(offer.Raises, -1)
	}
}

// shift adds to a stat, if the design has it, as far as its limits allow.
func (d *Design) shift(id maps.StatID, by int) {
	if s := d.Stat(id); s != nil {
		s.Value.Number = min(max(s.Value.Number+by, s.Min), s.Max)
	}
}
