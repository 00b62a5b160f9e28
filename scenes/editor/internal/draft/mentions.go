package draft

import (
	"fmt"
	"iter"
	"slices"
	"strings"

	"deadair/gamecore/sentence"
	"deadair/maps"
)

// name is what one thing is called. Its noun is that of the list that declares it, and
// [maps.Somebody] for a model or a post.
type name struct {
	noun maps.Noun
	id   maps.ID
}

// aStyle is the noun of a terrain style, which a zone can be near.
const aStyle maps.Noun = "style"

// declaring returns the noun under which a kind of thing is declared: posts share their ids with models.
func declaring(noun maps.Noun) maps.Noun {
	if noun == maps.APost {
		return maps.Somebody
	}
	return noun
}

// declarations yields the id of everything that an episode declares, even if it is blank.
func declarations(e *maps.Episode) iter.Seq2[maps.Noun, *maps.ID] {
	return func(yield func(maps.Noun, *maps.ID) bool) {
		more := true
		offer := func(noun maps.Noun, id *maps.ID) { more = more && yield(noun, id) }
		for _, r := range All(e) {
			offer(declaring(r.List.Noun()), r.id(e))
		}
		each(e.Searches, func(x *maps.Search) { offer(maps.ASearch, &x.ID) })
		each(e.Exits, func(x *maps.Exit) { offer(sentence.AnExit, &x.ID) })
		each(e.Spawns, func(x *maps.Spawn) { offer(sentence.ASpawn, &x.ID) })
		each(e.Triggers, func(t *maps.Trigger) { offer(maps.ATrigger, &t.ID) })
		each(e.Objectives, func(o *maps.Objective) { offer(maps.AnObjective, &o.ID) })
		for _, own := range Owned(e) {
			if !own.Replaces() {
				offer(own.Noun, own.ID)
			}
		}
		each(e.Sides, func(s *maps.Side) {
			offer(maps.ASide, (*maps.ID)(&s.ID))
			each(s.Models, func(m *maps.Member) { offer(maps.Somebody, &m.ID) })
		})
	}
}

func each[T any](list []T, visit func(*T)) {
	for i := range list {
		visit(&list[i])
	}
}

// references is [maps.Episode.References], and the places outside the story that name a side, a profile or a weapon.
func references(e *maps.Episode) []maps.Reference {
	found := e.References()
	add := func(noun maps.Noun, id *maps.ID, key string, indices ...any) {
		found = append(found, maps.Reference{Key: fmt.Sprintf(key, indices...), Names: noun, ID: id})
	}
	for i := range e.Exits {
		add(maps.ASide, (*maps.ID)(&e.Exits[i].Side), "exit[%d].side", i)
	}
	for i := range e.Spawns {
		add(maps.ASide, (*maps.ID)(&e.Spawns[i].Side), "spawn[%d].side", i)
		each(e.Spawns[i].Of, func(of *maps.ProfileID) { add(maps.AProfile, (*maps.ID)(of), "spawn[%d].of", i) })
	}
	for i := range e.Objectives {
		add(maps.ASide, (*maps.ID)(&e.Objectives[i].Side), "objective[%d].side", i)
	}
	for i := range e.Scores {
		add(maps.ASide, (*maps.ID)(&e.Scores[i].Side), "score[%d].side", i)
		each(e.Scores[i].Of, func(of *string) { add(maps.AProfile, (*maps.ID)(of), "score[%d].of", i) })
	}
	for i := range e.Sides {
		s := &e.Sides[i]
		add(maps.AProfile, (*maps.ID)(&s.Fill), "side[%d].fill", i)
		each(s.Models, func(m *maps.Member) { add(maps.AProfile, (*maps.ID)(&m.Profile), "side[%d].model", i) })
		for j := range s.Posts {
			add(maps.AProfile, (*maps.ID)(&s.Posts[j].Profile), "side[%d].post[%d].profile", i, j)
		}
	}
	found = append(found, bookReferences(e)...)
	return slices.DeleteFunc(found, func(r maps.Reference) bool { return *r.ID == "" })
}

// scope is the names that stand for something in an episode.
type scope map[name]bool

func scopeOf(e *maps.Episode) scope {
	s := scope{}
	for noun, id := range declarations(e) {
		s[name{noun, *id}] = true
	}
	for _, t := range e.Terrain {
		s[name{aStyle, maps.ID(maps.NewTerrain(t.Kind, t.Style).Style)}] = true
	}
	for _, edge := range Edges() {
		s[name{aStyle, edge}] = true
	}
	return s
}

// Edges lists the table's edges, clockwise.
func Edges() []maps.ID { return []maps.ID{maps.North, maps.East, maps.South, maps.West} }

// candidates lists the nouns that a reference can stand for. Each hides those after it.
func candidates(r maps.Reference) []maps.Noun {
	switch {
	case r.Names == maps.APlace:
		return []maps.Noun{maps.ATerrain, maps.AZone}
	case r.Names == maps.Somebody:
		return []maps.Noun{maps.ASide, maps.Somebody, maps.AProfile}
	case strings.HasPrefix(r.Key, "zone["):
		return []maps.Noun{maps.ATerrain, aStyle}
	}
	return []maps.Noun{declaring(r.Names)}
}

// resolve returns what a reference stands for. It is not in the scope if that is nothing of the episode's.
func (s scope) resolve(r maps.Reference) (meant name) {
	for _, noun := range candidates(r) {
		meant = name{noun, *r.ID}
		if s[meant] {
			break
		}
	}
	return meant
}

// mentions returns every reference to a thing.
func mentions(e *maps.Episode, n name) []maps.Reference {
	s := scopeOf(e)
	s[n] = true
	return slices.DeleteFunc(references(e), func(r maps.Reference) bool { return s.resolve(r) != n })
}

// Mentioned reports whether anything in the episode names a thing.
func Mentioned(e *maps.Episode, noun maps.Noun, id maps.ID) bool {
	return len(mentions(e, name{declaring(noun), id})) > 0
}
