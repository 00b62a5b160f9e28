package draft

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"deadair/maps"
)

// MaxID is the most characters in an id.
const MaxID = 64

var notWord = regexp.MustCompile(`[^a-z0-9]+`)

// Slug turns text into an id. It is empty if the text has no plain letter or digit.
func Slug(text string) maps.ID {
	word := strings.Trim(notWord.ReplaceAllString(strings.ToLower(text), "-"), "-")
	return maps.ID(strings.TrimRight(word[:min(len(word), MaxID)], "-"))
}

func isEdge(id maps.ID) bool {
	return slices.Contains([]maps.ID{maps.North, maps.East, maps.South, maps.West}, id)
}

// UnusedID returns an id like stem that nothing in the list has.
func (l List) UnusedID(e *maps.Episode, stem maps.ID) maps.ID {
	const digits = 6
	id := stem
	stem = Slug(strings.TrimRight(string(stem[:min(len(stem), MaxID-digits)]), "0123456789"))
	if stem == "" {
		stem = "no"
	}
	for n := 2; id == "" || l.refuse(e, id) != nil; n++ {
		id = maps.ID(fmt.Sprintf("%s-%d", stem, n))
	}
	return id
}

// refuse says why a thing in the list cannot take an id.
func (l List) refuse(e *maps.Episode, id maps.ID) error {
	switch _, taken := l.Find(e, id); {
	case taken:
		return fmt.Errorf("the id %q is taken", id)
	case l == Terrain && isEdge(id):
		return fmt.Errorf("%q is the name of a table edge", id)
	case l == Terrain && slices.ContainsFunc(e.Zones, func(z maps.Zone) bool { return slices.Contains(z.Near, id) }):
		return fmt.Errorf("a zone uses %q for every piece of that style", id)
	}
	return nil
}

// mentions returns every reference in the episode to the thing in the list with an id.
func (l List) mentions(e *maps.Episode, id maps.ID) (places []*maps.ID) {
	note := func(in List, place *maps.ID) {
		if in == l && id != "" && *place == id {
			places = append(places, place)
		}
	}
	noteAll := func(in List, ids []maps.ID) {
		for i := range ids {
			note(in, &ids[i])
		}
	}
	for _, z := range e.Zones {
		noteAll(Terrain, z.Near)
	}
	for i := range e.Searches {
		note(Terrain, &e.Searches[i].In)
	}
	for i := range e.Exits {
		note(Zones, &e.Exits[i].Zone)
		noteAll(Items, e.Exits[i].Needs)
	}
	for _, s := range e.Spawns {
		noteAll(Zones, s.Zones)
	}
	for _, s := range e.Sides {
		noteAll(Zones, s.Deploy.Zones)
		for i := range s.Posts {
			note(Zones, &s.Posts[i].Zone)
			note(Zones, &s.Posts[i].Unless)
		}
	}
	return places
}

// Rename gives a thing another id, here and wherever it is mentioned, or else
// says why not and changes nothing.
func Rename(e *maps.Episode, r Ref, id maps.ID) error {
	own := r.id(e)
	if own == nil || *own == id {
		return nil
	}
	places := r.List.mentions(e, *own)
	switch {
	case id == "" && r.List != Terrain:
		return errors.New("it needs an id")
	case id == "" && len(places) > 0:
		return errors.New("a zone or a search calls it by its id")
	case id != Slug(string(id)):
		return errors.New("an id is lower-case letters and digits, with hyphens between")
	}
	if err := r.List.refuse(e, id); err != nil {
		return err
	}
	for _, place := range append(places, own) {
		*place = id
	}
	return nil
}
