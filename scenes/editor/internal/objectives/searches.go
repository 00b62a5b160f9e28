package objectives

import (
	"cmp"
	"slices"

	"deadair/gamecore/sentence"
	"deadair/maps"
	"deadair/maps/spots"
	"deadair/physics"
	"deadair/scenes/editor/internal/draft"
)

// AddSearch adds a search of a piece or a zone.
func (w Writer) AddSearch(place draft.Ref) maps.ID {
	name := place.Label(sentence.New(nil, w.e))
	id := draft.FreshID(w.e, maps.ASearch, cmp.Or(draft.Slug(name), "search"))
	w.e.Searches = append(w.e.Searches, maps.Search{ID: id, Name: name, In: draft.PlaceID(w.e, place), Once: true, Finds: slices.Clone(w.vocabulary.Usual.Finds)})
	return id
}

// Searchable reports whether a model can stand in a thing to search it.
func Searchable(e *maps.Episode, r draft.Ref) bool {
	return r.List == draft.Zones || r.List == draft.Terrain && e.Terrain[r.Index].IsGround()
}

// NextPlace returns somewhere that has no search yet: the first such of some things, but for a zone
// that has another use; or else a building or a ruin; or else a zone that it adds near a spot.
func (w Writer) NextPlace(preferred []draft.Ref, near physics.Point) draft.Ref {
	e := w.e
	places := slices.DeleteFunc(slices.Clone(preferred), func(r draft.Ref) bool {
		return r.List == draft.Zones && draft.Mentioned(e, maps.AZone, r.ID(e))
	})
	for i, t := range e.Terrain {
		if t.Kind == physics.Building || t.Kind == physics.Ruin {
			places = append(places, draft.Ref{List: draft.Terrain, Index: i})
		}
	}
	for _, r := range places {
		if Searchable(e, r) && !slices.ContainsFunc(e.Searches, func(s maps.Search) bool { return s.In == r.ID(e) }) {
			return r
		}
	}
	w.AddZone("hiding-place", near)
	return draft.Ref{List: draft.Zones, Index: len(e.Zones) - 1}
}

// Hide adds a piece or a zone to the places that may hold an item, and makes it a place to search if it is not.
func (w Writer) Hide(item maps.ID, place draft.Ref) {
	r, ok := draft.Items.Find(w.e, item)
	if !ok {
		return
	}
	i := slices.IndexFunc(w.e.Searches, func(x maps.Search) bool {
		searched, found := draft.PlaceOf(w.e, &x)
		return found && searched == place
	})
	if i < 0 {
		i = len(w.e.Searches)
		w.AddSearch(place)
		w.e.Searches[i].Finds = nil
	}
	if it, id := &w.e.Items[r.Index], w.e.Searches[i].ID; !slices.Contains(it.HiddenIn, id) {
		it.HiddenIn = append(it.HiddenIn, id)
		w.PlaceItem(r.Index, it.At)
	}
}

// PlaceItem follows a change to an item's hiding places. It is then carried, and has
// no spot while it is hidden, or else lies on open ground near one.
func (w Writer) PlaceItem(item int, near physics.Point) {
	it := &w.e.Items[item]
	it.Kind = KindKey(&w.vocabulary, maps.Carried)
	it.Major = false
	it.Level = 0
	it.At = physics.Point{}
	if len(it.HiddenIn) == 0 {
		it.At = spots.New(w.e).Near(near)
	}
}
