package storytab

import (
	"strconv"
	"strings"

	"deadair/gamecore/sentence"
	"deadair/maps"
	"deadair/scenes/editor/internal/form"
)

// entry is one trigger, objective, exit or spawn.
type entry struct {
	noun  maps.Noun
	index int
}

// entryAt returns the entry at or above a path in the file. Of an exit or a spawn, only the conditions are in this tab.
func entryAt(key string) (entry, bool) {
	noun, rest, _ := strings.Cut(key, "[")
	number, field, _ := strings.Cut(rest, "]")
	index, err := strconv.Atoi(number)
	en := entry{maps.Noun(noun), index}
	isGate := (en.noun == sentence.AnExit || en.noun == sentence.ASpawn) && strings.HasPrefix(field, ".when")
	return en, err == nil && (en.isOwn() || isGate)
}

func count(e *maps.Episode, noun maps.Noun) int {
	return map[maps.Noun]int{
		maps.ATrigger: len(e.Triggers), maps.AnObjective: len(e.Objectives), sentence.AnExit: len(e.Exits), sentence.ASpawn: len(e.Spawns),
	}[noun]
}

func (en entry) in(e *maps.Episode) bool { return en.index >= 0 && en.index < count(e, en.noun) }

// isOwn reports whether the entry is made and deleted in this tab, as exits and spawns are not.
func (en entry) isOwn() bool { return en.noun == maps.ATrigger || en.noun == maps.AnObjective }

// fields returns what every kind of entry has.
func (en entry) fields(e *maps.Episode) (id *maps.ID, when *[]maps.Condition) {
	switch i := en.index; en.noun {
	case maps.ATrigger:
		return &e.Triggers[i].ID, &e.Triggers[i].When
	case maps.AnObjective:
		return &e.Objectives[i].ID, &e.Objectives[i].When
	case sentence.AnExit:
		return &e.Exits[i].ID, &e.Exits[i].When
	default:
		return &e.Spawns[i].ID, &e.Spawns[i].When
	}
}

func (en entry) id(e *maps.Episode) maps.ID {
	id, _ := en.fields(e)
	return *id
}

// when is a [form.Lens] on the entry's conditions.
func (en entry) when(e *maps.Episode) *[]maps.Condition {
	_, when := en.fields(e)
	return when
}

func (en entry) title(names *sentence.Writer) string { return names.Things(en.noun)[en.index].Name }

func (en entry) sentence(names *sentence.Writer, e *maps.Episode) sentence.Sentence {
	switch en.noun {
	case maps.ATrigger:
		return names.Trigger(&e.Triggers[en.index])
	case maps.AnObjective:
		return names.Objective(&e.Objectives[en.index])
	case sentence.AnExit:
		return names.Exit(&e.Exits[en.index])
	default:
		return names.Spawn(&e.Spawns[en.index])
	}
}

func triggerList(e *maps.Episode) *[]maps.Trigger { return &e.Triggers }

func objectiveList(e *maps.Episode) *[]maps.Objective { return &e.Objectives }

// element returns a lens on one element of a list.
func element[T any](list form.Lens[[]T], i int) form.Lens[T] {
	return func(e *maps.Episode) *T { return &(*list(e))[i] }
}

// bookmark keeps track of an entry while edits, and the undoing of them, move or rename it.
type bookmark struct {
	entry
	// id is the entry's, and among the length of its list, when it was last seen.
	id    maps.ID
	among int
}

func mark(e *maps.Episode, en entry) bookmark { return bookmark{en, en.id(e), count(e, en.noun)} }

func (m *bookmark) isSet() bool { return m.noun != "" }

// follow finds the entry by its id, or else in its old place. It is cleared if the entry has gone.
func (m *bookmark) follow(e *maps.Episode) {
	if !m.isSet() {
		return
	}
	n := count(e, m.noun)
	for step := range n {
		if en := (entry{m.noun, (m.index + step) % n}); en.id(e) == m.id {
			*m = mark(e, en)
			return
		}
	}
	if n == m.among {
		*m = mark(e, m.entry)
	} else {
		*m = bookmark{}
	}
}
