package draft

import (
	"fmt"

	"deadair/gamecore/sentence"
	"deadair/maps"
)

// Own is one of an episode's own profiles or weapons, by the parts that they share.
type Own struct {
	Noun     maps.Noun
	Index    int
	ID, Like *maps.ID
	Name     *string
	*maps.Changes
	// Profile is nil for a weapon.
	Profile *maps.Profile
}

// OwnAt returns a profile or a weapon by its place in its list.
func OwnAt(e *maps.Episode, noun maps.Noun, i int) Own {
	if noun == maps.AWeapon {
		w := &e.Book.Weapons[i]
		return Own{noun, i, (*maps.ID)(&w.ID), (*maps.ID)(&w.Like), &w.Name, &w.Changes, nil}
	}
	p := &e.Book.Profiles[i]
	return Own{noun, i, (*maps.ID)(&p.ID), (*maps.ID)(&p.Like), &p.Name, &p.Changes, p}
}

// Owned lists an episode's own weapons, and then its profiles.
func Owned(e *maps.Episode) (all []Own) {
	for i := range e.Book.Weapons {
		all = append(all, OwnAt(e, maps.AWeapon, i))
	}
	for i := range e.Book.Profiles {
		all = append(all, OwnAt(e, maps.AProfile, i))
	}
	return all
}

// In returns its counterpart in a copy of the episode.
func (o Own) In(e *maps.Episode) Own { return OwnAt(e, o.Noun, o.Index) }

// Key is its path in the file.
func (o Own) Key() string { return fmt.Sprintf("%s[%d]", o.Noun, o.Index) }

// Replaces reports whether it takes the place of one of the ruleset's, whose id outlives it.
func (o Own) Replaces() bool { return *o.ID == *o.Like }

// bookReferences lists the names in an episode's book, and the weapons of its models.
func bookReferences(e *maps.Episode) (found []maps.Reference) {
	weapons := func(key string, ids []maps.WeaponID) {
		each(ids, func(id *maps.WeaponID) {
			found = append(found, maps.Reference{Key: key, Names: maps.AWeapon, ID: (*maps.ID)(id)})
		})
	}
	for _, own := range Owned(e) {
		found = append(found, maps.Reference{Key: own.Key() + ".like", Names: own.Noun, ID: own.Like})
		if own.Profile != nil {
			weapons(own.Key()+".weapons", own.Profile.Weapons)
			each(own.Without, func(id *maps.ID) {
				found = append(found, maps.Reference{Key: own.Key() + ".without", Names: maps.AWeapon, ID: id})
			})
		}
	}
	for i := range e.Sides {
		key := fmt.Sprintf("side[%d]", i)
		eachMember(&e.Sides[i], func(m *maps.Member) {
			weapons(key, m.Weapons)
			weapons(key, m.Improve)
		})
	}
	return found
}

func eachMember(s *maps.Side, visit func(*maps.Member)) {
	each(s.Models, visit)
	each(s.Posts, func(p *maps.Post) { visit(&p.Member) })
}

// pruneBook takes deleted weapons from those who had them, and deleted profiles from the spawns that bought them.
func (c *cleanup) pruneBook() {
	each(c.Book.Profiles, func(p *maps.Profile) {
		shorten(&p.Without)
		if shorten(&p.Weapons) {
			c.note(maps.AProfile, maps.ID(p.ID), "has lost that weapon")
		}
	})
	each(c.Sides, func(s *maps.Side) {
		eachMember(s, func(m *maps.Member) {
			shorten(&m.Improve)
			if shorten(&m.Weapons) {
				c.note(maps.ASide, maps.ID(s.ID), "has a model that has lost that weapon")
			}
		})
	})
	each(c.Spawns, func(x *maps.Spawn) {
		if shorten(&x.Of) {
			c.note(sentence.ASpawn, x.ID, "no longer buys that profile")
		}
	})
}
