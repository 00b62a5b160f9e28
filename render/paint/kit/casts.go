package kit

import (
	"cmp"
	"slices"

	"deadair/internal/words"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/render/paint/kit/internal/pdf"
)

// billing is one profile on a cast list, and how many models have it.
type billing struct {
	gamecore.Portrait
	name   string
	models int
}

// casts lists each side's models, and then what else may join it.
func (k *kit) casts() []pdf.Drawing {
	f := k.flow()
	pour := func(colour pdf.Colour, heading string, undead bool, cast []billing) {
		var strips []pdf.Strip
		for _, b := range cast {
			strips = append(strips, k.profile(b, f.Column(2), colour, undead)...)
		}
		f.PourUnder(pdf.Heading(bodyWidth, 13, colour, heading), 2, strips)
	}
	for _, s := range k.Sides {
		side, info := k.side(s.ID)
		cast := k.cast(s)
		models := 0
		for _, b := range cast {
			models += b.models
		}
		total := k.rules.Casting().Review(k.Episode, side).Total
		if !info.Uncast {
			heading := info.Name + ": " + words.Count(models, "model")
			if total > 0 {
				heading += ", " + k.price(total)
			}
			pour(k.sideColour(s.ID), heading, info.Undead, cast)
		}
		if more := k.reserves(s, cast); len(more) > 0 {
			pour(k.sideColour(s.ID), info.Name+": others that may come into play", info.Undead, more)
		}
	}
	return f.Pages
}

// cast returns the models that a side starts with.
func (k *kit) cast(s maps.Side) (cast []billing) {
	side, _ := k.side(s.ID)
	review := k.rules.Casting().Review(k.Episode, side)
	// A cast that is over its share of the budget loses its last models.
	left := review.Models - review.Filled
	for i, m := range s.Models {
		if n := min(max(m.Count, 1), left); n > 0 {
			cast = append(cast, billing{review.Members[i].Portrait, cmp.Or(m.Name, k.profileName(m.Profile)), n})
			left -= n
		}
	}
	if role, ok := k.role(s.Fill); ok && review.Filled > 0 {
		cast = append(cast, billing{role.Portrait, role.Name, review.Filled})
	}
	hired := len(cast)
	for _, post := range s.Posts[:s.PostsInPlay()] {
		role, _ := k.role(post.Profile)
		role.Ratings = 0
		if i := slices.IndexFunc(cast[hired:], func(b billing) bool { return b.name == role.Name }); i >= 0 {
			cast[hired+i].models++
		} else {
			cast = append(cast, billing{role.Portrait, role.Name, 1})
		}
	}
	return cast
}

// reserves returns the profiles that are not in a side's cast, but that its
// reinforcements could afford or that the ruleset may add.
func (k *kit) reserves(s maps.Side, cast []billing) (reserves []billing) {
	var purse maps.Ratings
	for _, spawn := range k.Spawns {
		if spawn.Side == s.ID {
			purse = max(purse, slices.Max(spawn.Ratings))
		}
	}
	side, _ := k.side(s.ID)
	for _, role := range k.rules.Casting().Roles(side) {
		listed := slices.ContainsFunc(cast, func(b billing) bool { return b.name == role.Name })
		if !listed && (purse > 0 && role.Ratings <= purse || slices.Contains(k.Arrivals, role.Profile)) {
			reserves = append(reserves, billing{Portrait: role.Portrait, name: role.Name})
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
