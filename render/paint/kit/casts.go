package kit

import (
	"cmp"
	"slices"

	"deadair/internal/words"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/render/paint/kit/internal/pdf"
)

// castEntry is one profile on a cast list, and how many models have it.
type castEntry struct {
	gamecore.Portrait
	name   string
	models int
}

// casts lists each side's models, and then what else may join it.
func (k *kit) casts() []pdf.Drawing {
	f := k.flow()
	add := func(colour pdf.Colour, heading string, undead bool, cast []castEntry) {
		var strips []pdf.Strip
		for _, e := range cast {
			strips = append(strips, k.profile(e, f.Column(2), colour, undead)...)
		}
		f.AddUnder(pdf.Heading(bodyWidth, 13, colour, heading), 2, strips)
	}
	for _, s := range k.Sides {
		side, info := k.side(s.ID)
		cast := k.cast(s)
		models := 0
		for _, e := range cast {
			models += e.models
		}
		total := k.rules.Casting().Review(k.Episode, side).Total
		if !info.Uncast {
			heading := info.Name + ": " + words.Count(models, "model")
			if total > 0 {
				heading += ", " + k.price(total)
			}
			add(k.sideColour(s.ID), heading, info.Undead, cast)
		}
		if more := k.reserves(s, cast); len(more) > 0 {
			add(k.sideColour(s.ID), info.Name+": others that may come into play", info.Undead, more)
		}
	}
	return f.Pages
}

// cast returns the models that a side starts with.
func (k *kit) cast(s maps.Side) (cast []castEntry) {
	side, _ := k.side(s.ID)
	review := k.rules.Casting().Review(k.Episode, side)
	// A cast that is over its share of the budget loses its last models.
	left := review.Models - review.Filled
	for i, m := range s.Models {
		if n := min(max(m.Count, 1), left); n > 0 {
			cast = append(cast, castEntry{review.Members[i].Portrait, cmp.Or(m.Name, k.profileName(m.Profile)), n})
			left -= n
		}
	}
	if role, ok := k.role(s.Fill); ok && review.Filled > 0 {
		cast = append(cast, castEntry{role.Portrait, role.Name, review.Filled})
	}
	hired := len(cast)
	for _, post := range s.Posts[:s.PostsInPlay()] {
		role, _ := k.role(post.Profile)
		role.Ratings = 0
		if i := slices.IndexFunc(cast[hired:], func(e castEntry) bool { return e.name == role.Name }); i >= 0 {
			cast[hired+i].models++
		} else {
			cast = append(cast, castEntry{role.Portrait, role.Name, 1})
		}
	}
	return cast
}

// reserves returns the profiles that are not in a side's cast, but that its
// reinforcements could afford or that the ruleset may add.
func (k *kit) reserves(s maps.Side, cast []castEntry) (reserves []castEntry) {
	var purse maps.Ratings
	for _, spawn := range k.Spawns {
		if spawn.Side == s.ID {
			purse = max(purse, slices.Max(spawn.Ratings))
		}
	}
	side, _ := k.side(s.ID)
	for _, role := range k.rules.Casting().Roles(side) {
		listed := slices.ContainsFunc(cast, func(e castEntry) bool { return e.name == role.Name })
		if !listed && (purse > 0 && role.Ratings <= purse || slices.Contains(k.Arrivals, role.Profile)) {
			reserves = append(reserves, castEntry{Portrait: role.Portrait, name: role.Name})
		}
	}
	return reserves
}

func (k *kit) role(id maps.ProfileID) (gamecore.Role, bool) {
	for side := range k.rules.Sides() {
		for _, role := range k.rules.Casting().Roles(gamecore.Side(side)) {
			if role.Profile == id {
				return role, true
			}
		}
	}
	return gamecore.Role{}, false
}
