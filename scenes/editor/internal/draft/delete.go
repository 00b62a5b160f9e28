package draft

import (
	"cmp"
	"fmt"
	"slices"

	"deadair/maps"
)

// Delete removes things, every mention of them, and whatever depends on them. It returns a
// phrase for each further change.
func Delete(e *maps.Episode, refs ...Ref) (notes []string) {
	refs = slices.Clone(refs)
	slices.SortFunc(refs, func(a, b Ref) int { return cmp.Or(cmp.Compare(a.List, b.List), b.Index-a.Index) })
	c := cleanup{Episode: e}
	known := nearNames(e)
	var zones, items, pieces []maps.ID
	for _, r := range slices.Compact(refs) {
		switch i, id := r.Index, r.ID(e); r.List {
		case Terrain:
			e.Terrain = slices.Delete(e.Terrain, i, i+1)
			pieces = append(pieces, id)
		case Zones:
			e.Zones = slices.Delete(e.Zones, i, i+1)
			zones = append(zones, id)
		case Items:
			e.Items = slices.Delete(e.Items, i, i+1)
			items = append(items, id)
		case Posts:
			side, post := r.Post(e)
			e.Sides[side].Posts = slices.Delete(e.Sides[side].Posts, post, post+1)
			if len(e.Sides[side].Posts) == 0 {
				e.Sides[side].Deploy.NearPosts = 0
			}
		}
	}
	c.forgetPieces(pieces)
	c.forgetZones(append(zones, c.forgetNear(known)...))
	c.forgetItems(items)
	return c.notes
}

// SetStyle changes the look of a piece. A zone that was near the last piece of
// the old style stays near this one.
func SetStyle(e *maps.Episode, piece int, style maps.Style) {
	t := &e.Terrain[piece]
	was := maps.ID(t.Style)
	t.Style = style
	if places := Terrain.mentions(e, was); len(places) > 0 && !nearNames(e)[was] {
		if t.ID == "" {
			t.ID = Terrain.UnusedID(e, maps.ID(t.Kind))
		}
		for _, place := range places {
			*place = t.ID
		}
	}
}

// nearNames returns the ids and styles of the terrain.
func nearNames(e *maps.Episode) map[maps.ID]bool {
	names := map[maps.ID]bool{}
	for _, t := range e.Terrain {
		names[t.ID], names[maps.ID(maps.NewTerrain(t.Kind, t.Style).Style)] = true, true
	}
	return names
}

// cleanup removes from an episode the mentions of what has been deleted.
type cleanup struct {
	*maps.Episode
	notes []string
}

// did notes a change if it was made, and reports whether it was.
func (c *cleanup) did(made bool, format string, args ...any) bool {
	if made {
		c.notes = append(c.notes, fmt.Sprintf(format, args...))
	}
	return made
}

func among(gone []maps.ID, id maps.ID) bool { return id != "" && slices.Contains(gone, id) }

func (c *cleanup) forgetPieces(gone []maps.ID) {
	c.Searches = slices.DeleteFunc(c.Searches, func(x maps.Search) bool {
		return c.did(among(gone, x.In), "the search %q is gone", x.ID)
	})
}

// forgetNear drops the names that were known and are no longer, and returns the
// zones that this leaves near nothing.
func (c *cleanup) forgetNear(known map[maps.ID]bool) (gone []maps.ID) {
	left := nearNames(c.Episode)
	for i := range c.Zones {
		z := &c.Zones[i]
		if len(z.Near) == 0 {
			continue
		}
		z.Near = slices.DeleteFunc(z.Near, func(id maps.ID) bool {
			return c.did(known[id] && !left[id], "the zone %q is no longer near %q", z.ID, id)
		})
		if c.did(len(z.Near) == 0, "the zone %q is gone", z.ID) {
			gone = append(gone, z.ID)
		}
	}
	c.Zones = slices.DeleteFunc(c.Zones, func(z maps.Zone) bool { return among(gone, z.ID) })
	return gone
}

func (c *cleanup) forgetZones(gone []maps.ID) {
	c.Exits = slices.DeleteFunc(c.Exits, func(x maps.Exit) bool { return c.did(among(gone, x.Zone), "the exit %q is gone", x.ID) })
	c.Spawns = slices.DeleteFunc(c.Spawns, func(x maps.Spawn) bool {
		return c.did(len(x.Zones) > 0 && !slices.ContainsFunc(x.Zones, func(id maps.ID) bool { return !among(gone, id) }), "the spawn %q is gone", x.ID)
	})
	for i := range c.Spawns {
		x := &c.Spawns[i]
		x.Zones = slices.DeleteFunc(x.Zones, func(id maps.ID) bool { return c.did(among(gone, id), "the spawn %q no longer uses %q", x.ID, id) })
	}
	for i := range c.Sides {
		side := &c.Sides[i]
		side.Deploy.Zones = slices.DeleteFunc(side.Deploy.Zones, func(id maps.ID) bool {
			return c.did(among(gone, id), "the side %q no longer starts in %q", side.ID, id)
		})
		side.Deploy.Evenly = side.Deploy.Evenly && len(side.Deploy.Zones) > 0
		side.Deploy.Choose = side.Deploy.Choose && len(side.Deploy.Zones) > 0
		for j := range side.Posts {
			if p := &side.Posts[j]; c.did(among(gone, p.Zone), "a post no longer keeps %q", p.Zone) {
				p.Zone = ""
			}
			if p := &side.Posts[j]; c.did(among(gone, p.Unless), "a post is no longer left out for %q", p.Unless) {
				p.Unless = ""
			}
		}
	}
}

func (c *cleanup) forgetItems(gone []maps.ID) {
	for i := range c.Exits {
		x := &c.Exits[i]
		x.Needs = slices.DeleteFunc(x.Needs, func(id maps.ID) bool {
			return c.did(among(gone, id), "the exit %q no longer needs %q", x.ID, id)
		})
	}
}
