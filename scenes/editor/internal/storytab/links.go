package storytab

import (
	"slices"

	"deadair/gamecore/sentence"
	"deadair/maps"
	"deadair/scenes/editor/internal/draft"
)

// link is something on the table that an entry names, with the clauses that name it.
type link struct {
	ref     draft.Ref
	clauses []string
}

// links are those of the conditions of an entry, and those of what it does.
type links struct{ causes, effects []link }

func linksOf(names *sentence.Writer, e *maps.Episode, en entry) (l links) {
	conditions := *en.when(e)
	switch en.noun {
	case maps.ATrigger:
		for i := range e.Triggers[en.index].Do {
			l.effects = addLinks(l.effects, e, names.Action(&e.Triggers[en.index].Do[i]))
		}
	case maps.AnObjective:
		conditions = slices.Concat(conditions, e.Objectives[en.index].Shown)
	case sentence.AnExit:
		l.effects = addLink(l.effects, thingsNamed(e, maps.AZone, e.Exits[en.index].Zone), "the way out is open")
	default:
		for _, zone := range e.Spawns[en.index].Zones {
			l.effects = addLink(l.effects, thingsNamed(e, maps.AZone, zone), "more arrive")
		}
	}
	for i := range conditions {
		l.causes = addLinks(l.causes, e, names.Condition(&conditions[i]))
	}
	return l
}

// addLinks adds all on the table that a clause names. Dialogue is too long for a tag, and is left out.
func addLinks(all []link, e *maps.Episode, clause sentence.Sentence) []link {
	for i, part := range clause {
		if part.Slot != nil && part.Slot.Text != nil {
			clause[i].Text = "…"
		}
	}
	for _, part := range clause {
		if slot := part.Slot; slot != nil && slot.ID != nil {
			all = addLink(all, thingsNamed(e, slot.Names, *slot.ID), clause.String())
		}
	}
	return all
}

func addLink(all []link, refs []draft.Ref, clause string) []link {
	for _, r := range refs {
		switch i := slices.IndexFunc(all, func(l link) bool { return l.ref == r }); {
		case i < 0:
			all = append(all, link{r, []string{clause}})
		case !slices.Contains(all[i].clauses, clause):
			all[i].clauses = append(all[i].clauses, clause)
		}
	}
	return all
}

// thingsNamed returns what a name stands for on the table, if anything.
func thingsNamed(e *maps.Episode, noun maps.Noun, id maps.ID) (refs []draft.Ref) {
	for i := range e.Searches {
		if x := &e.Searches[i]; noun == maps.ASearch && x.ID == id {
			if r, ok := draft.PlaceOf(e, x); ok {
				refs = append(refs, r)
			}
		}
	}
	for list := range draft.Posts + 1 {
		if list.Noun() != noun && (list != draft.Posts || noun != maps.Somebody) {
			continue
		}
		if r, ok := list.Find(e, id); ok {
			refs = append(refs, r)
		}
	}
	return refs
}
