package maps

import "slices"

// CastsOnce reports whether an episode asks for exactly one model of a profile, among its casts, posts, spawns and triggers.
func (e *Episode) CastsOnce(profile ProfileID) bool {
	if slices.ContainsFunc(e.Spawns, func(s Spawn) bool { return slices.Contains(s.Of, profile) }) {
		return false
	}
	n := 0
	for _, side := range e.Sides {
		if side.Fill == profile {
			return false
		}
		for _, m := range side.Models {
			if m.Profile == profile {
				n += m.Count
			}
		}
		for _, post := range side.Posts {
			if post.Profile == profile {
				n++
			}
		}
	}
	for _, t := range e.Triggers {
		for _, a := range t.Do {
			if a.Kind != DoSpawn || a.Profile != profile {
				continue
			}
			if t.Repeat {
				return false
			}
			n += a.Number
		}
	}
	return n == 1
}
