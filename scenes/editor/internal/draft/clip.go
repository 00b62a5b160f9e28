package draft

import (
	"slices"

	"deadair/maps"
	"deadair/scenes/editor/internal/plane"
)

// Copy returns a clip: an episode that holds some things and nothing else.
func Copy(e *maps.Episode, refs []Ref) *maps.Episode {
	clip := &maps.Episode{}
	chosen := setOf(refs)
	for _, s := range e.Sides {
		clip.Sides = append(clip.Sides, maps.Side{ID: s.ID})
	}
	for _, r := range slices.DeleteFunc(All(e), func(r Ref) bool { return !chosen[r] }) {
		switch r.List {
		case Terrain:
			clip.Terrain = append(clip.Terrain, e.Terrain[r.Index])
		case Zones:
			clip.Zones = append(clip.Zones, e.Zones[r.Index])
		case Items:
			clip.Items = append(clip.Items, e.Items[r.Index])
		case Posts:
			side, post := r.Post(e)
			clip.Sides[side].Posts = append(clip.Sides[side].Posts, e.Sides[side].Posts[post])
		}
	}
	return clip.Clone()
}

// Moved returns a transformed copy of a clip.
func Moved(clip *maps.Episode, m plane.Transform) *maps.Episode {
	clip = clip.Clone()
	Move(clip, All(clip), m)
	return clip
}

// Paste adds a clip's things, with unused ids, and returns their refs. It leaves out a post
// whose side the episode lacks, and a zone that is near nothing in the episode.
func Paste(e, clip *maps.Episode) (refs []Ref) {
	clip = clip.Clone()
	renamed := map[*maps.ID]maps.ID{}
	add := func(l List, id *maps.ID) {
		if was := *id; was != "" {
			*id = l.UnusedID(e, was)
			for _, place := range l.mentions(clip, was) {
				renamed[place] = *id
			}
		}
		refs = append(refs, Ref{l, l.Len(e)})
	}
	// Mentions are renamed after each list, so that a new id is not mistaken for an old one.
	rename := func() {
		for place, id := range renamed {
			*place = id
		}
		clear(renamed)
	}
	for _, t := range clip.Terrain {
		add(Terrain, &t.ID)
		e.Terrain = append(e.Terrain, t)
	}
	rename()
	known := nearNames(e)
	for _, z := range clip.Zones {
		z.Near = slices.DeleteFunc(z.Near, func(id maps.ID) bool { return !known[id] && !isEdge(id) })
		if len(z.Near) > 0 || len(z.Points) > 0 || z.At != nil {
			add(Zones, &z.ID)
			e.Zones = append(e.Zones, z)
		}
	}
	rename()
	for _, it := range clip.Items {
		add(Items, &it.ID)
		e.Items = append(e.Items, it)
	}
	for i := range e.Sides {
		from := clip.Side(e.Sides[i].ID)
		if from == nil {
			continue
		}
		for _, p := range from.Posts {
			if _, ok := Zones.Find(e, p.Zone); !ok {
				p.Zone = ""
			}
			if _, ok := Zones.Find(e, p.Unless); !ok {
				p.Unless = ""
			}
			refs = append(refs, PostRef(e, i, len(e.Sides[i].Posts)))
			e.Sides[i].Posts = append(e.Sides[i].Posts, p)
		}
	}
	return refs
}
