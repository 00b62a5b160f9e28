package charactertab

import (
	"cmp"
	"slices"

	"deadair/gamecore/design"
	"deadair/maps"
	"deadair/scenes/editor/internal/draft"
)

// mend drops those of a design's changes that do not fit.
func mend(own draft.Own, d *design.Design) {
	draft.RemoveFunc(&own.Stats, func(s *maps.Stat) bool { return d.Stat(s.ID) == nil || d.Stat(s.ID).Value != s.Amount })
	equip(own, d.Like, d.Traits, d.Weapons)
	own.Rare = own.Rare && d.Rare
	if own.Looks != d.Looks {
		own.Looks = ""
	}
	if own.Profile != nil && own.Profile.Figure != d.Figure {
		own.Profile.Figure = ""
	}
}

// equip writes what it takes to have just some traits and weapons, starting from another design.
func equip(own draft.Own, like *design.Design, traits []maps.Trait, weapons []maps.WeaponID) {
	own.Traits = except(traits, like.Traits)
	own.Without = nil
	for _, had := range like.Traits {
		if !slices.ContainsFunc(traits, func(t maps.Trait) bool { return t.ID == had.ID }) {
			own.Without = append(own.Without, maps.ID(had.ID))
		}
	}
	for _, id := range except(like.Weapons, weapons) {
		own.Without = append(own.Without, maps.ID(id))
	}
	if own.Profile != nil {
		own.Profile.Weapons = except(weapons, like.Weapons)
	}
}

// except returns those of a list that are not in another, or nil.
func except[T comparable](list, others []T) (rest []T) {
	for _, v := range list {
		if !slices.Contains(others, v) {
			rest = append(rest, v)
		}
	}
	return rest
}

// inherit gives a design the changes of the one that it was made from, and has it start where that did.
func inherit(own, parent draft.Own, d *design.Design) {
	*own.Like = *parent.Like
	if d == nil || d.Like.Like == nil {
		return
	}
	for _, s := range parent.Stats {
		setStat(own, maps.Stat{ID: s.ID, Amount: cmp.Or(d.Stat(s.ID), &design.Stat{}).Value})
	}
	equip(own, d.Like.Like, d.Traits, d.Weapons)
	own.Cost = cmp.Or(own.Cost, parent.Cost)
	own.Rare = own.Rare || parent.Rare
	own.Looks = cmp.Or(own.Looks, parent.Looks)
	if p := own.Profile; p != nil {
		p.Most = cmp.Or(p.Most, parent.Profile.Most)
		p.Figure = cmp.Or(p.Figure, parent.Profile.Figure)
		p.Colours = d.Colours
	}
}

func setStat(own draft.Own, s maps.Stat) {
	if i := slices.IndexFunc(own.Stats, func(set maps.Stat) bool { return set.ID == s.ID }); i >= 0 {
		own.Stats[i] = s
	} else {
		own.Stats = append(own.Stats, s)
	}
}
