package draft

import (
	"cmp"
	"slices"

	"deadair/gamecore/sentence"
	"deadair/maps"
)

// Delete removes things from the table. See [Removing].
func Delete(e *maps.Episode, refs ...Ref) (notes []string) {
	refs = slices.Clone(refs)
	slices.SortFunc(refs, func(a, b Ref) int { return cmp.Or(cmp.Compare(a.List, b.List), b.Index-a.Index) })
	return Removing(e, func() {
		for _, r := range slices.Compact(refs) {
			switch r.List {
			case Terrain:
				Remove(&e.Terrain, r.Index)
			case Zones:
				Remove(&e.Zones, r.Index)
			case Items:
				Remove(&e.Items, r.Index)
			case Switches:
				Remove(&e.Switches, r.Index)
			case Posts:
				side, post := r.Post(e)
				Remove(&e.Sides[side].Posts, post)
			}
		}
	})
}

// Removing makes a change that may take things away, and then deals with all that named them.
// A list loses the name, and whatever cannot do without it goes too. A condition or an action
// stays, for its author to choose again. It returns a phrase for each further change.
func Removing(e *maps.Episode, change func()) (notes []string) {
	before := e.Clone()
	change()
	return tidy(e, before, scopeOf(before))
}

// Forget is [Removing] for a thing that has been removed already, or is one of the ruleset's.
func Forget(e *maps.Episode, noun maps.Noun, gone ...maps.ID) (notes []string) {
	known := scopeOf(e)
	for _, id := range gone {
		known[name{declaring(noun), id}] = true
	}
	return tidy(e, e.Clone(), known)
}

// tidy deals with the references to what was known and is no more, until that takes nothing else away.
func tidy(e, before *maps.Episode, known scope) []string {
	c := cleanup{Episode: e, before: before}
	for more := true; more; {
		left := scopeOf(e)
		lost := slices.DeleteFunc(references(e), func(r maps.Reference) bool {
			meant := known.resolve(r)
			return !known[meant] || left[meant]
		})
		c.names = sentence.New(nil, e.Clone())
		c.blank(lost)
		c.prune()
		known = left
		more = len(lost) > 0
	}
	return c.report()
}

// Remove takes an entry from a list. An empty list is nil, as one read from a file is.
func Remove[T any](list *[]T, i int) {
	*list = slices.Delete(*list, i, i+1)
	if len(*list) == 0 {
		*list = nil
	}
}

// RemoveFunc is [Remove] for every entry that matches.
func RemoveFunc[T any](list *[]T, matches func(*T) bool) {
	for i := len(*list) - 1; i >= 0; i-- {
		if matches(&(*list)[i]) {
			Remove(list, i)
		}
	}
}
