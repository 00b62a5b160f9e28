package draft

import (
	"cmp"
	"slices"

	"deadair/maps"
	"deadair/maps/plane"
)

// Copy returns a clip: an episode that holds some things, the searches that are made in them, and nothing else.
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
		case Switches:
			clip.Switches = append(clip.Switches, e.Switches[r.Index])
		case Posts:
			side, post := r.Post(e)
			clip.Sides[side].Posts = append(clip.Sides[side].Posts, e.Sides[side].Posts[post])
		}
	}
	each(e.Searches, func(x *maps.Search) {
		if place, ok := PlaceOf(e, x); ok && chosen[place] {
			clip.Searches = append(clip.Searches, *x)
		}
	})
	return clip.Clone()
}

// Moved returns a transformed copy of a clip.
func Moved(clip *maps.Episode, m plane.Transform) *maps.Episode {
	clip = clip.Clone()
	Move(clip, All(clip), m)
	return clip
}

// Paste adds a clip's things, with unused ids, and returns their refs. They name each other
// as they did, and drop the names of what the episode lacks. A post needs its side to be there.
func Paste(e, clip *maps.Episode) (refs []Ref) {
	clip = clip.Clone()
	clip.Table = e.Table
	dropStrangers(clip, e)
	giveFreshIDs(clip, e)
	for l := range Posts {
		for i := range l.Len(clip) {
			refs = append(refs, Ref{l, l.Len(e) + i})
		}
	}
	e.Terrain = append(e.Terrain, clip.Terrain...)
	e.Zones = append(e.Zones, clip.Zones...)
	e.Items = append(e.Items, clip.Items...)
	e.Switches = append(e.Switches, clip.Switches...)
	e.Searches = append(e.Searches, clip.Searches...)
	for i := range e.Sides {
		from := clip.Side(e.Sides[i].ID)
		if from == nil {
			continue
		}
		for _, p := range from.Posts {
			refs = append(refs, PostRef(e, i, len(e.Sides[i].Posts)))
			e.Sides[i].Posts = append(e.Sides[i].Posts, p)
		}
	}
	return refs
}

// dropStrangers takes out of a clip the names that stand for nothing in it or in the episode.
func dropStrangers(clip, e *maps.Episode) {
	known := scopeOf(clip)
	there := scopeOf(e)
	for _, r := range clip.References() {
		if !known[known.resolve(r)] && !there[there.resolve(r)] {
			known[known.resolve(r)] = true
		}
	}
	tidy(clip, clip.Clone(), known)
}

// giveFreshIDs renames those of a clip's things whose ids the episode has.
func giveFreshIDs(clip, e *maps.Episode) {
	known := scopeOf(clip)
	used := map[maps.Noun]ids{}
	renamed := map[name]maps.ID{}
	for noun, id := range declarations(clip) {
		if *id == "" || noun == maps.ASide {
			continue
		}
		if used[noun] == nil {
			used[noun] = taken(e, noun)
		}
		fresh := used[noun].claim(*id)
		renamed[name{noun, *id}] = fresh
		*id = fresh
	}
	for _, r := range clip.References() {
		*r.ID = cmp.Or(renamed[known.resolve(r)], *r.ID)
	}
}
