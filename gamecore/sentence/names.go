package sentence

import (
	"cmp"
	"fmt"
	"strings"

	"deadair/gamecore"
	"deadair/internal/words"
	"deadair/maps"
	"deadair/physics"
)

// Writer puts one episode in words. It remembers names, so an episode that has changed needs a new one.
// It is not safe for concurrent use.
type Writer struct {
	e     *maps.Episode
	rules gamecore.Ruleset
	lists map[maps.Noun]*list
}

// New returns a writer for an episode. With nil rules, it names sides and profiles after their ids.
func New(rules gamecore.Ruleset, e *maps.Episode) *Writer {
	if rules != nil {
		rules = rules.For(e)
	}
	return &Writer{e: e, rules: rules, lists: map[maps.Noun]*list{}}
}

// Thing is something that a slot can name.
type Thing struct {
	// ID is empty for a piece, a model or a post that has none yet.
	ID maps.ID
	// Name is for a list, in which no other is the same.
	Name string
	// Key is its path in the file, such as "terrain[3]" or "side[0].post[1]". The ruleset's own things have none.
	Key string
	// Heading says which sort of [maps.Somebody] it is.
	Heading string

	// phrase is the name within a sentence, and one what a member of a group is called.
	phrase, one string
}

type list struct {
	things []Thing
	place  map[maps.ID]int
}

// Things lists all that a noun can stand for, in the file's order.
func (w *Writer) Things(noun maps.Noun) []Thing { return w.list(noun).things }

// Find returns the thing that has an id.
func (w *Writer) Find(noun maps.Noun, id maps.ID) (Thing, bool) {
	l := w.list(noun)
	if i, ok := l.place[id]; ok {
		return l.things[i], true
	}
	return Thing{}, false
}

// Name returns what a thing is called within a sentence, such as "the front door".
func (w *Writer) Name(noun maps.Noun, id maps.ID) string {
	return w.thing(maps.Slot{ID: &id, Names: noun}).String()
}

func (w *Writer) list(noun maps.Noun) *list {
	if w.lists[noun] == nil {
		l := &list{things: w.gather(noun), place: map[maps.ID]int{}}
		for i, t := range l.things {
			if _, taken := l.place[t.ID]; !taken && t.ID != "" {
				l.place[t.ID] = i
			}
		}
		w.lists[noun] = l
	}
	return w.lists[noun]
}

func (w *Writer) gather(noun maps.Noun) []Thing {
	switch noun {
	case maps.ATerrain:
		return things(noun, w.e.Terrain, pieceThing)
	case maps.AZone:
		return things(noun, w.e.Zones, func(z *maps.Zone) Thing { return object(z.ID, "") })
	case maps.AnItem:
		return things(noun, w.e.Items, func(it *maps.Item) Thing { return object(it.ID, it.Name) })
	case maps.ASearch:
		return things(noun, w.e.Searches, func(s *maps.Search) Thing { return object(s.ID, s.Name) })
	case maps.ASwitch:
		return things(noun, w.e.Switches, func(s *maps.Switch) Thing { return object(s.ID, s.Name) })
	case AnExit:
		return things(noun, w.e.Exits, func(x *maps.Exit) Thing { return object(x.ID, x.Name) })
	case ASpawn:
		return things(noun, w.e.Spawns, func(s *maps.Spawn) Thing { return object(s.ID, "") })
	case maps.ATrigger:
		return things(noun, w.e.Triggers, func(t *maps.Trigger) Thing { return titled(t.ID, t.Name) })
	case maps.AnObjective:
		return things(noun, w.e.Objectives, func(o *maps.Objective) Thing { return titled(o.ID, o.Text) })
	case maps.APlace:
		return apart(append(w.gather(maps.ATerrain), w.gather(maps.AZone)...))
	case maps.ACounter:
		return w.counters()
	}
	return w.people(noun)
}

// Exits and spawns have names too, though no slot holds one.
const (
	AnExit maps.Noun = "exit"
	ASpawn maps.Noun = "spawn"
)

func things[T any](noun maps.Noun, all []T, describe func(*T) Thing) []Thing {
	found := make([]Thing, len(all))
	for i := range all {
		found[i] = describe(&all[i])
		found[i].Key = fmt.Sprintf("%s[%d]", noun, i)
	}
	return apart(found)
}

func object(id maps.ID, name string) Thing {
	name = cmp.Or(name, words.Label(id))
	return Thing{ID: id, Name: name, phrase: definite(name)}
}

func titled(id maps.ID, title string) Thing {
	title = cmp.Or(title, words.Label(id))
	return Thing{ID: id, Name: title, phrase: quoted(title)}
}

// pieceThing calls a piece by its name, its sign, its id, its look or its kind.
func pieceThing(t *maps.Terrain) Thing {
	look := either(t.Kind == physics.Prop || t.Kind == physics.Obstacle || t.Kind == physics.Building, t.Style, "")
	return object(t.ID, cmp.Or(t.Name, t.Text, words.Label(t.ID), words.Label(look), words.Label(t.Kind)))
}

func (w *Writer) counters() (found []Thing) {
	seen := map[maps.ID]bool{"": true}
	for _, r := range w.e.StoryReferences() {
		if r.Names == maps.ACounter && !seen[*r.ID] {
			seen[*r.ID] = true
			found = append(found, counter(*r.ID))
		}
	}
	return found
}

func counter(id maps.ID) Thing {
	return Thing{ID: id, Name: words.Label(id), phrase: "the count of " + words.Spaced(id)}
}

// apart numbers the second and later things of one name.
func apart(all []Thing) []Thing {
	last := map[string]int{}
	for _, t := range all {
		last[strings.ToLower(t.Name)] = 0
	}
	for i := range all {
		t := &all[i]
		name := strings.ToLower(t.Name)
		last[name]++
		if last[name] == 1 {
			continue
		}
		for taken(last, name+ordinal(last[name])) {
			last[name]++
		}
		t.Name += ordinal(last[name])
		t.phrase += ordinal(last[name])
	}
	return all
}

func ordinal(n int) string { return fmt.Sprintf(" (%d)", n) }

func taken(names map[string]int, name string) bool {
	_, ok := names[name]
	return ok
}

// lookUp returns what a slot names. If that is nothing, it returns words to say so.
func (w *Writer) lookUp(slot maps.Slot) (Thing, Sentence) {
	t, ok := w.Find(slot.Names, *slot.ID)
	switch {
	case ok:
		return t, nil
	case *slot.ID == "":
		return t, shown(slot, blank(wanted(slot.Names)))
	case slot.Names == maps.ACounter:
		return counter(*slot.ID), nil
	case slot.Names == maps.AProfile || slot.Names == maps.Somebody && w.rules == nil:
		return group(*slot.ID, words.Label(*slot.ID)), nil
	}
	return t, Sentence{{Text: "(missing: " + words.Spaced(*slot.ID) + ")", Slot: &slot, Unset: true}}
}

func wanted(noun maps.Noun) string {
	switch noun {
	case maps.Somebody:
		return "who"
	case maps.APost:
		return "who waits"
	case maps.ATerrain:
		return "a piece"
	}
	return indefinite(string(noun))
}

// thing returns the whole of what a slot names, as in "the keys" or "the survivors".
func (w *Writer) thing(slot maps.Slot) subject {
	t, unset := w.lookUp(slot)
	if unset != nil {
		return subject{Sentence: unset}
	}
	person := slot.Names == maps.Somebody || slot.Names == maps.APost
	return subject{Sentence: value(slot, t.phrase), plural: either(person, t.one != "", words.IsPlural(t.phrase))}
}
