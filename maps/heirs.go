package maps

import (
	"cmp"
	"fmt"
	"slices"
)

// HandOver returns a cast that is to replace an old one, with the old one's ids, and lists the old members that have no heir.
// An heir has the same id, or else the same name, or else the same profile. The cast keeps its order: where an
// heir is one of a larger group, it is added at the end.
func HandOver(old, cast []Member) (heirs, missing []Member) {
	heirs = cloneEach(cast, (*Member).detach)
	missing = slices.DeleteFunc(slices.Clone(old), func(m Member) bool {
		return m.ID == "" || slices.ContainsFunc(cast, func(heir Member) bool { return heir.ID == m.ID })
	})
	sameName := func(m, heir Member) bool { return m.Name != "" && heir.Name == m.Name }
	sameProfile := func(m, heir Member) bool { return heir.Profile == m.Profile }
	for _, suits := range []func(m, heir Member) bool{sameName, sameProfile} {
		missing = slices.DeleteFunc(missing, func(m Member) bool {
			i := slices.IndexFunc(heirs, func(heir Member) bool { return heir.ID == "" && suits(m, heir) })
			if i >= 0 {
				heirs = inherit(heirs, i, m)
			}
			return i >= 0
		})
	}
	return heirs, missing
}

// inherit gives as many of a cast's entry as there were of an old member its id, and its name if they have none.
func inherit(cast []Member, i int, old Member) []Member {
	heir := cast[i]
	heir.ID = old.ID
	heir.Name = cmp.Or(heir.Name, old.Name)
	if heir.Count <= old.Count {
		cast[i] = heir
		return cast
	}
	heir.detach()
	heir.Count = old.Count
	cast[i].Count -= old.Count
	return append(cast, heir)
}

// MissingParts says, in sentences, whom the episode's story names and a cast has nobody to play.
func (e *Episode) MissingParts(c Cast) (reasons []string) {
	side := e.Side(c.Side)
	if side == nil {
		return nil
	}
	_, missing := HandOver(side.Models, c.Models)
	for _, m := range missing {
		if !slices.ContainsFunc(e.StoryReferences(), func(r Reference) bool { return r.Names == Somebody && *r.ID == m.ID }) {
			continue
		}
		needs := fmt.Sprintf("a model with the profile %q", m.Profile)
		if m.Name != "" {
			needs += ", or one of that name"
		}
		reasons = append(reasons, fmt.Sprintf("The story has a part for %s, so the cast needs %s.", cmp.Or(m.Name, m.ID.InWords()), needs))
	}
	return reasons
}
