package kit

import (
	"cmp"
	"reflect"
	"slices"

	"deadair/gamecore"
	"deadair/internal/words"
	"deadair/maps"
	"deadair/render/paint/kit/internal/pdf"
)

// castEntry is one profile on a cast list, and how many models have it.
type castEntry struct {
	gamecore.Portrait
	name   string
	models int
	// later counts more of them, whom triggers bring on.
	later int
	// note, unless it is empty, takes the place of the cost.
	note string
}

func (e castEntry) looksLike(other castEntry) bool {
	return e.name == other.name && reflect.DeepEqual(e.Sheet, other.Sheet)
}

// castPages lists a side's models, and then what else may join it.
func (k *kit) castPages(s maps.Side) []pdf.Drawing {
	f := k.flow()
	side, info := k.side(s.ID)
	colour := k.sideColour(s.ID)
	add := func(heading string, cast []castEntry) {
		if len(cast) == 0 {
			return
		}
		var strips []pdf.Strip
		for _, e := range cast {
			strips = append(strips, k.profile(e, f.Column(2), colour, info.Dead(&e.Model))...)
		}
		f.AddUnder(pdf.Banner(bodyWidth, 13, colour, heading), 2, strips)
	}
	cast := k.cast(s)
	models := 0
	for _, e := range cast {
		models += e.models
	}
	heading := info.Name + ": " + words.Count(models, "model")
	if total := k.rules.Casting().Review(k.Episode, side).Total; total > 0 {
		heading += ", " + k.price(total)
	}
	var waves []castEntry
	for _, wave := range k.waves(s) {
		if i := slices.IndexFunc(cast, wave.looksLike); i >= 0 {
			cast[i].later = wave.models
		} else {
			waves = append(waves, wave)
		}
	}
	add(heading, cast)
	add(info.Name+": those whom the special rules bring on", waves)
	heading = info.Name + ": others that may come into play"
	if len(cast)+len(waves) == 0 {
		heading = info.Name + ": those whom the rules bring on"
	}
	add(heading, k.reserves(s, slices.Concat(cast, waves)))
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
			cast = append(cast, castEntry{Portrait: review.Members[i].Portrait, name: cmp.Or(m.Name, k.profileName(m.Profile)), models: n})
			left -= n
		}
	}
	if role, ok := k.role(s.Fill); ok && review.Filled > 0 {
		cast = append(cast, castEntry{Portrait: role.Portrait, name: role.Name, models: review.Filled})
	}
	return append(cast, k.posts(s)...)
}

// posts returns a side's posts, those that are alike in one entry.
func (k *kit) posts(s maps.Side) (entries []castEntry) {
	side, _ := k.side(s.ID)
	posts := slices.Clone(s.Posts)
	if len(posts) > s.PostsInPlay() {
		spare := slices.IndexFunc(posts, func(p maps.Post) bool { return p.Unless != "" })
		posts = slices.Delete(posts, spare, spare+1)
	}
	for _, post := range posts {
		e := castEntry{Portrait: k.rules.Casting().Portray(side, post.Member), name: cmp.Or(post.Name, k.profileName(post.Profile)), models: 1, note: "free"}
		if post.Waits {
			e.note = "waits to join"
		}
		entries = merged(entries, e)
	}
	return entries
}

// merged adds an entry to a list, or its models to one that is the same.
func merged(entries []castEntry, e castEntry) []castEntry {
	for i, old := range entries {
		if old.note == e.note && old.looksLike(e) {
			entries[i].models += e.models
			return entries
		}
	}
	return append(entries, e)
}

// waves returns the models that triggers bring on for a side. One that repeats is counted for a few turns.
func (k *kit) waves(s maps.Side) (waves []castEntry) {
	const repeats, mostOfAKind = 3, 200
	for _, t := range k.Triggers {
		for _, a := range t.Do {
			if a.Kind != maps.DoSpawn || cmp.Or(a.Side, k.owner(a.Profile)) != s.ID {
				continue
			}
			role, _ := k.role(a.Profile)
			e := castEntry{Portrait: role.Portrait, name: role.Name, models: a.Number, note: "free"}
			if t.Repeat {
				e.models = min(repeats*a.Number, mostOfAKind)
			}
			waves = merged(waves, e)
		}
	}
	return waves
}

// reserves returns the profiles that are not listed for a side, but that its
// reinforcements could afford or that the ruleset may add.
func (k *kit) reserves(s maps.Side, listed []castEntry) (reserves []castEntry) {
	side, _ := k.side(s.ID)
	for _, role := range k.roles[side] {
		isListed := slices.ContainsFunc(listed, func(e castEntry) bool { return e.name == role.Name })
		buys := func(spawn maps.Spawn) bool {
			purse := slices.Max(spawn.Ratings)
			return spawn.Side == s.ID && purse > 0 && role.Ratings <= purse && spawn.Buys(role.Profile, role.Rare)
		}
		if !isListed && (slices.ContainsFunc(k.Spawns, buys) || slices.Contains(k.Arrivals, role.Profile)) {
			reserves = append(reserves, castEntry{Portrait: role.Portrait, name: role.Name})
		}
	}
	return reserves
}

func (k *kit) role(id maps.ProfileID) (gamecore.Role, bool) {
	for _, roles := range k.roles {
		if i := roleIndex(roles, id); i >= 0 {
			return roles[i], true
		}
	}
	return gamecore.Role{}, false
}

// owner returns the first side that has a profile, which must exist.
func (k *kit) owner(id maps.ProfileID) maps.SideID {
	return k.rules.Sides()[slices.IndexFunc(k.roles, func(roles []gamecore.Role) bool { return roleIndex(roles, id) >= 0 })].ID
}

func roleIndex(roles []gamecore.Role, id maps.ProfileID) int {
	return slices.IndexFunc(roles, func(r gamecore.Role) bool { return r.Profile == id })
}
