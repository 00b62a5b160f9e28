package design

import (
	"fmt"
	"slices"

	"deadair/internal/words"
	"deadair/maps"
)

// arm gives a profile some weapons, ahead of those that it has. Where that makes too many of a kind, the old ones go.
func (w *writer) arm(d *Design, added []maps.WeaponID) {
	var weapons []maps.WeaponID
	for i, id := range added {
		key := fmt.Sprintf("weapons[%d]", i)
		switch weapon := w.Weapon(id); {
		case weapon == nil:
			w.fail(key, "no weapon is called %q%s", id, advise(maps.ID(id), w.Weapons, idOf))
		case slices.Contains(weapons, id):
		case d.Slot(weapon.Kind) == nil:
			w.fail(key, "under these rules %s has no use for the %s", d.Name, weapon.Name)
		case !w.hasRoom(d, weapons, weapon.Kind):
			w.fail(key, "%s can have at most %s", d.Name, weapon.Kind.count(d.Slot(weapon.Kind).Most))
		default:
			weapons = append(weapons, id)
		}
	}
	for _, id := range d.Weapons {
		if !slices.Contains(weapons, id) && w.hasRoom(d, weapons, w.Weapon(id).Kind) {
			weapons = append(weapons, id)
		}
	}
	for _, slot := range d.Slots {
		if had := w.OfKind(d.Like.Weapons, slot.Kind); len(w.OfKind(weapons, slot.Kind)) < slot.Least {
			w.fail("without", "%s needs at least %s", d.Name, slot.Kind.count(slot.Least))
			weapons = append(weapons, had...)
		}
	}
	d.Weapons = weapons
}

func (b *Book) hasRoom(d *Design, weapons []maps.WeaponID, kind Kind) bool {
	slot := d.Slot(kind)
	return slot == nil || len(b.OfKind(weapons, kind)) < slot.Most
}

// OfKind returns those of some weapons that are of a kind.
func (b *Book) OfKind(weapons []maps.WeaponID, kind Kind) []maps.WeaponID {
	return slices.DeleteFunc(slices.Clone(weapons), func(id maps.WeaponID) bool { return b.Weapon(id).Kind != kind })
}

// count words a number of weapons of the kind.
func (k Kind) count(n int) string {
	if k == Armour {
		return words.CountAs(n, "piece of armour", "pieces of armour")
	}
	return words.Count(n, string(k)+" weapon")
}

// showWeapon puts a new weapon in a figure's hands, and takes away one that it has lost.
func (w *writer) showWeapon(d *Design) {
	held := func(id maps.WeaponID) bool { return w.Weapon(id).Looks == d.Looks }
	switch {
	case len(d.Weapons) > 0 && !slices.Contains(d.Like.Weapons, d.Weapons[0]) && w.Weapon(d.Weapons[0]).Looks != "":
		d.Looks = w.Weapon(d.Weapons[0]).Looks
	case d.Looks != "" && slices.ContainsFunc(d.Like.Weapons, held) && !slices.ContainsFunc(d.Weapons, held):
		d.Looks = ""
	}
}
