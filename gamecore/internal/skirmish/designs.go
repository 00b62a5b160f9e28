package skirmish

import (
	"deadair/gamecore/design"
	"deadair/maps"
)

// Designs implements [Adaptable].
func (b *Book[S, W]) Designs() *design.Book {
	var designs design.Book
	for _, p := range b.Profiles {
		d := design.Design{
			ID: maps.ID(p.ID), Name: p.Name, Text: p.Text, Kind: design.Living, Cost: p.Cost, Most: p.Most, Rare: p.Rare,
			Traits: unranked(p.Effects), Weapons: p.Weapons, Figure: p.Figure, Looks: p.Holding,
		}
		if p.Undead {
			d.Kind = design.Undead
		}
		designs.Profiles = append(designs.Profiles, b.Terms.DescribeProfile(d, &p.Stats))
	}
	for _, w := range b.Weapons {
		d := design.Design{ID: maps.ID(w.ID), Name: w.Name, Text: w.Text, Kind: w.Kind, Cost: w.Cost, Traits: unranked(w.Traits), Looks: w.Looks}
		designs.Weapons = append(designs.Weapons, b.Terms.DescribeWeapon(d, &w.Stats))
	}
	return &designs
}

// Adopt implements [Adaptable].
func (b *Book[S, W]) Adopt(designs *design.Book) {
	b.Profiles = design.Adopt(b.Profiles, designs.Profiles, func(p *Profile[S], d *design.Design) {
		*p = Profile[S]{
			ID: maps.ProfileID(d.ID), Name: d.Name, Text: d.Text, Own: true, Figure: d.Figure, Colours: d.Colours, Holding: d.Looks,
			Undead: p.Undead, Rare: d.Rare, Cost: d.Cost, Most: d.Most, Stats: p.Stats, Effects: d.TraitIDs(), Weapons: d.Weapons,
		}
		d.Store(&p.Stats)
	})
	b.Weapons = design.Adopt(b.Weapons, designs.Weapons, func(w *Weapon[W], d *design.Design) {
		*w = Weapon[W]{
			ID: maps.WeaponID(d.ID), Name: d.Name, Text: d.Text, Own: true, Kind: d.Kind, Looks: d.Looks,
			Rare: d.Rare, Cost: d.Cost, Stats: w.Stats, Traits: d.TraitIDs(),
		}
		d.Store(&w.Stats)
	})
}

func unranked(ids []maps.EffectID) (traits []maps.Trait) {
	for _, id := range ids {
		traits = append(traits, maps.Trait{ID: id})
	}
	return traits
}
