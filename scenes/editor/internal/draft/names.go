package draft

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"deadair/maps"
	"deadair/physics"
)

// MaxID is the most characters in an id.
const MaxID = 64

var notWord = regexp.MustCompile(`[^a-z0-9]+`)

// Slug turns text into an id. It is empty if the text has no plain letter or digit.
func Slug(text string) maps.ID {
	word := strings.Trim(notWord.ReplaceAllString(strings.ToLower(text), "-"), "-")
	return maps.ID(strings.TrimRight(word[:min(len(word), MaxID)], "-"))
}

func isEdge(id maps.ID) bool { return slices.Contains(Edges(), id) }

// ids is a set of them.
type ids map[maps.ID]bool

// taken returns the ids that a new thing should not have: those of its kind, and any that it could be mistaken for.
func taken(e *maps.Episode, noun maps.Noun) ids {
	noun = declaring(noun)
	rivals := map[maps.Noun][]maps.Noun{
		maps.ATerrain: {aStyle},
		maps.Somebody: {maps.ASide, maps.AProfile},
		maps.AProfile: {maps.ASide, maps.Somebody},
	}[noun]
	used := ids{}
	for n := range scopeOf(e) {
		if n.noun == noun || slices.Contains(rivals, n.noun) {
			used[n.id] = true
		}
	}
	for _, r := range references(e) {
		if slices.Contains(candidates(r), noun) {
			used[*r.ID] = true
		}
	}
	return used
}

// claim adds an id like stem that is not yet in the set, and returns it.
func (used ids) claim(stem maps.ID) maps.ID {
	id := Numbered(stem, func(id maps.ID) bool { return used[id] })
	used[id] = true
	return id
}

// Numbered returns stem if it is free, and else the first that is of stem-2, stem-3 and so on.
func Numbered(stem maps.ID, taken func(maps.ID) bool) maps.ID {
	const digits = 6
	id := stem
	stem = cmp.Or(Slug(strings.TrimRight(string(stem[:min(len(stem), MaxID-digits)]), "0123456789")), "no")
	for n := 2; id == "" || taken(id); n++ {
		id = maps.ID(fmt.Sprintf("%s-%d", stem, n))
	}
	return id
}

// FreshID returns an id like stem for a new thing.
func FreshID(e *maps.Episode, noun maps.Noun, stem maps.ID) maps.ID {
	return taken(e, noun).claim(stem)
}

// EnsureID returns a thing's id, and first gives one to a piece or a post that has none.
func EnsureID(e *maps.Episode, r Ref) maps.ID {
	switch {
	case r.List == Posts:
		return ensureMemberID(e, &r.post(e).Member)
	case r.List == Terrain && r.ID(e) == "":
		t := &e.Terrain[r.Index]
		*r.id(e) = FreshID(e, maps.ATerrain, cmp.Or(Slug(t.Name), Slug(t.Text), maps.ID(stemOf(t))+"-1"))
	}
	return r.ID(e)
}

// stemOf is the word for a piece that has no name.
func stemOf(t *maps.Terrain) string {
	if t.Kind.IsLine() && t.Kind != physics.Obstacle {
		return string(t.Kind)
	}
	return cmp.Or(string(t.Style), string(t.Kind))
}

// EnsureModelID is [EnsureID] for e.Sides[side].Models[model].
func EnsureModelID(e *maps.Episode, side, model int) maps.ID {
	return ensureMemberID(e, &e.Sides[side].Models[model])
}

func ensureMemberID(e *maps.Episode, m *maps.Member) maps.ID {
	if m.ID == "" {
		m.ID = FreshID(e, maps.Somebody, memberStem(m))
	}
	return m.ID
}

// PlaceID is [EnsureID] for a piece or a zone that is to be searched. A piece would
// hide a zone of the same id, so such a piece gets another.
func PlaceID(e *maps.Episode, r Ref) maps.ID {
	id := EnsureID(e, r)
	if r.List == Zones && e.Piece(id) != nil {
		RenameID(e, maps.ATerrain, id, FreshID(e, maps.ATerrain, id))
	}
	return id
}

// RenameID gives a thing an unused id, and changes every mention of it.
func RenameID(e *maps.Episode, noun maps.Noun, from, to maps.ID) {
	noun = declaring(noun)
	for _, r := range mentions(e, name{noun, from}) {
		*r.ID = to
	}
	for n, id := range declarations(e) {
		if n == noun && *id == from {
			*id = to
			return
		}
	}
}

// FollowName makes a thing's id follow its name, so that the file reads well. It keeps
// the id if the name has no plain letter or digit.
func FollowName(e *maps.Episode, noun maps.Noun, id maps.ID, text string) {
	stem := Slug(text)
	if stem == "" || id == "" {
		return
	}
	used := taken(e, noun)
	delete(used, id)
	RenameID(e, noun, id, used.claim(stem))
}

// Rename gives a thing the id that its author has typed, or else says why not and changes nothing.
func Rename(e *maps.Episode, r Ref, id maps.ID) error {
	was := r.ID(e)
	if was == id {
		return nil
	}
	places := mentions(e, name{declaring(r.List.Noun()), was})
	searched := slices.ContainsFunc(places, func(m maps.Reference) bool { return m.Names == maps.APlace })
	switch {
	case id == "" && r.List != Terrain:
		return errors.New("it needs an id")
	case id == "" && len(places) > 0:
		return errors.New("a zone, a search or the story calls it by its id")
	case id != Slug(string(id)):
		return errors.New("an id is lower-case letters and digits, with hyphens between")
	case id != "" && scopeOf(e)[name{declaring(r.List.Noun()), id}]:
		return fmt.Errorf("the id %q is taken", id)
	case r.List == Terrain && isEdge(id):
		return fmt.Errorf("%q is the name of a table edge", id)
	case r.List == Terrain && hides(e, id):
		return fmt.Errorf("the episode uses %q for a zone, or for every piece of a style", id)
	case r.List == Zones && searched && e.Piece(id) != nil:
		return fmt.Errorf("a piece of terrain is called %q, and would be searched instead", id)
	}
	for _, place := range places {
		*place.ID = id
	}
	*r.id(e) = id
	return nil
}

// hides reports whether a piece with an id would take over a reference to something else.
func hides(e *maps.Episode, id maps.ID) bool {
	s := scopeOf(e)
	return slices.ContainsFunc(mentions(e, name{maps.ATerrain, id}), func(r maps.Reference) bool { return s[s.resolve(r)] })
}
