package charactertab

import (
	"cmp"
	"slices"
	"strings"

	"deadair/gamecore"
	"deadair/gamecore/design"
	"deadair/maps"
	"deadair/scenes/editor/internal/draft"
	"deadair/scenes/editor/internal/form"
)

// shelf changes an episode's book, and keeps it sound. It draws nothing.
type shelf struct {
	rules gamecore.Ruleset
	// standard is the ruleset's own book.
	standard *design.Book
}

func newShelf(rules gamecore.Ruleset) shelf {
	return shelf{rules, rules.For(&maps.Episode{}).Designs()}
}

func listOf(book *design.Book, noun maps.Noun) []*design.Design {
	if noun == maps.AWeapon {
		return book.Weapons
	}
	return book.Profiles
}

func lookUp(book *design.Book, noun maps.Noun, id maps.ID) *design.Design {
	if noun == maps.AWeapon {
		return book.Weapon(maps.WeaponID(id))
	}
	return book.Profile(maps.ProfileID(id))
}

// designOf returns what one of the episode's own amounts to, or nil if it has nothing to start from.
func designOf(book *design.Book, own draft.Own) *design.Design {
	if d := lookUp(book, own.Noun, *own.ID); d != nil && d.Like != nil && d.Like.ID == *own.Like {
		return d
	}
	return nil
}

// add makes a profile or a weapon from another.
func (s shelf) add(e *maps.Episode, noun maps.Noun, like *design.Design) {
	name := "New " + strings.TrimPrefix(like.Name, "The ")
	id := draft.FreshID(e, noun, s.stem(noun, name))
	if noun == maps.AWeapon {
		e.Book.Weapons = append(e.Book.Weapons, maps.Weapon{ID: maps.WeaponID(id), Like: maps.WeaponID(like.ID), Name: name})
	} else {
		e.Book.Profiles = append(e.Book.Profiles, maps.Profile{ID: maps.ProfileID(id), Like: maps.ProfileID(like.ID), Name: name})
	}
}

// stem returns an id for a name that is none of the ruleset's own words. It is empty if the name has no plain letter.
func (s shelf) stem(noun maps.Noun, name string) maps.ID {
	id := draft.Slug(name)
	words := s.rules.Vocabulary()
	taken := lookUp(s.standard, noun, id) != nil ||
		slices.ContainsFunc(words.Ranks, func(w gamecore.Word[string]) bool { return maps.ID(w.ID) == id }) ||
		slices.ContainsFunc(slices.Concat(words.Spare, words.SpareDead), func(side maps.Side) bool { return maps.ID(side.ID) == id }) ||
		slices.ContainsFunc(s.standard.Profiles, func(d *design.Design) bool { return d.Offer(maps.EffectID(id)) != nil })
	if taken {
		return "own-" + id
	}
	return id
}

// rename changes a name, and the id with it.
func (s shelf) rename(e *maps.Episode, own draft.Own, name string) {
	*own.Name = name
	if !own.Replaces() {
		draft.FollowName(e, own.Noun, *own.ID, string(s.stem(own.Noun, name)))
	}
}

// toggleReplacing has a design take the place of the one that it is like, or stand beside it again.
func (s shelf) toggleReplacing(e *maps.Episode, own draft.Own) {
	if own.Replaces() {
		*own.ID = draft.FreshID(e, own.Noun, cmp.Or(s.stem(own.Noun, *own.Name), "own-"+*own.Like))
		return
	}
	own.Rare = false
	draft.RenameID(e, own.Noun, *own.ID, *own.Like)
}

// change edits one design. A cost that was the suggested one stays so.
func (s shelf) change(e *maps.Episode, own draft.Own, edit func()) {
	book, _ := s.standard.With(&e.Book)
	d := designOf(book, own)
	follows := d != nil && d.Cost == book.Suggest(d, d.Like)
	s.keepSound(e, edit)
	book, _ = s.standard.With(&e.Book)
	d = designOf(book, own)
	if follows && d != nil && d.Priced {
		setCost(own, d, book.Suggest(d, d.Like))
	}
}

func setCost(own draft.Own, d *design.Design, cost maps.Ratings) {
	own.Cost = cost
	if cost == d.Like.Cost {
		own.Cost = 0
	}
}

// keepSound makes an edit, and then mends each design that it has spoiled.
func (s shelf) keepSound(e *maps.Episode, edit func()) {
	_, before := s.standard.With(&e.Book)
	faulty := map[maps.ID]bool{}
	for _, own := range draft.Owned(e) {
		faulty[*own.ID] = form.ProblemsAt(before, own.Key()) != nil
	}
	edit()
	book, problems := s.standard.With(&e.Book)
	for _, own := range draft.Owned(e) {
		if d := designOf(book, own); d != nil && !faulty[*own.ID] && form.ProblemsAt(problems, own.Key()) != nil {
			mend(own, d)
		}
	}
}

// remove deletes a design, and deals with all that named it. Those that were made from it stay as they are.
func (s shelf) remove(e *maps.Episode, gone draft.Own) (notes []string) {
	book, _ := s.standard.With(&e.Book)
	s.keepSound(e, func() {
		for _, own := range draft.Owned(e) {
			if own.Noun == gone.Noun && own.Index > gone.Index && *own.Like == *gone.ID {
				inherit(own, gone, designOf(book, own))
			}
		}
		notes = draft.Removing(e, func() {
			if gone.Noun == maps.AWeapon {
				draft.Remove(&e.Book.Weapons, gone.Index)
			} else {
				draft.Remove(&e.Book.Profiles, gone.Index)
			}
		})
	})
	return notes
}
