package objectives

import (
	"cmp"
	"reflect"
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/scoring"
	"deadair/gamecore/sentence"
	"deadair/maps"
	"deadair/scenes/editor/internal/draft"
)

// SwitchRules changes the episode from some rules to the writer's. The casts and the special
// rules start afresh, and all else is kept if the new rules can play it. See [draft.Removing].
func (w Writer) SwitchRules(from gamecore.Ruleset) (notes []string) {
	e := w.e
	old := NewWriter(e, from)
	kinds := sentence.New(from, e).Things(maps.Somebody)
	scored := e.ByPoints()
	if !reflect.DeepEqual(e.Book, maps.Book{}) {
		notes = append(notes, "the episode's own profiles, weapons and cards are gone")
	}
	e.Rules = w.rules.ID()
	e.Specials = nil
	if !hasConditions(e) { // a story may count on the turns that it has
		e.End.Turns = cmp.Or(w.vocabulary.Usual.Turns, e.End.Turns, defaultTurns)
	}
	heirs := w.heirs(old)
	notes = append(notes, draft.Removing(e, func() {
		e.Book = maps.Book{}
		e.Sides = heirs
	})...)
	w.AddSides()
	for i := range e.Sides {
		w.ensureStart(i)
	}
	w.adoptFeatures(old)
	draft.RemoveFunc(&e.Scores, func(s *maps.Score) bool { return s.For == maps.Won && w.vocabulary.Verdict == "" })
	if scored && old.vocabulary.Verdict == "" {
		scoring.PayVerdict(w.e, w.rules, scoring.Players(w.e, w.rules))
	}
	if !slices.Contains(gamecore.Opponents(w.rules.Sides()), gamecore.Level(e.Solo.Opponent)) || e.Solo.Opponent == string(gamecore.Book) {
		e.Solo = maps.Solo{}
	}
	return append(notes, w.forgetKinds(kinds)...)
}

func hasConditions(e *maps.Episode) (found bool) {
	e.EachCondition(func(string, *maps.Condition) { found = true })
	return found
}

// heirs returns the new rules' usual sides, each with what it can keep of the first old side
// that is as living or as dead as it. It renames those old sides to suit.
func (w Writer) heirs(old Writer) (sides []maps.Side) {
	for _, heir := range w.vocabulary.Usual.Sides {
		info := w.info(heir.ID)
		i := slices.IndexFunc(old.rules.Sides(), func(s gamecore.SideInfo) bool { return s.Undead == info.Undead && w.e.Side(s.ID) != nil })
		if i < 0 {
			continue
		}
		was := *w.e.Side(old.rules.Sides()[i].ID)
		draft.RenameID(w.e, maps.ASide, maps.ID(was.ID), maps.ID(heir.ID))
		if !slices.ContainsFunc(old.vocabulary.Usual.Sides, func(usual maps.Side) bool { return usual.Goal == was.Goal }) {
			heir.Goal = cmp.Or(was.Goal, heir.Goal)
		}
		if !info.Automatic {
			heir.Deploy = was.Deploy
		}
		heir.Models = recast(heir.Models, was.Models)
		for _, p := range was.Posts {
			p.Member = maps.Member{ID: p.ID, Name: p.Name, Profile: p.Profile}
			if !slices.Contains(profilesOf(w.rules, heir.ID), p.Profile) {
				p.Profile = PlainProfile(w.rules, heir.ID)
			}
			heir.Posts = append(heir.Posts, p)
		}
		sides = append(sides, heir)
	}
	return sides
}

// recast gives the names of the old models that the story follows to the first single models of a new cast.
func recast(cast, old []maps.Member) []maps.Member {
	cast = slices.Clone(cast)
	followed := slices.DeleteFunc(slices.Clone(old), func(m maps.Member) bool { return m.ID == "" })
	for i := range cast {
		if m := &cast[i]; len(followed) > 0 && m.Count == 1 {
			m.ID = followed[0].ID
			m.Name = cmp.Or(followed[0].Name, m.Name)
			followed = followed[1:]
		}
	}
	return cast
}

// adoptFeatures puts the items, searches and spawns in the new rules' words.
func (w Writer) adoptFeatures(old Writer) {
	e := w.e
	for i := range e.Items {
		it := &e.Items[i]
		carried := it.KindUnder(old.vocabulary.ItemKind) == maps.Carried
		it.Kind = ""
		if carried {
			it.Kind = KindKey(&w.vocabulary, maps.Carried)
		}
		it.Major = it.Major && it.KindUnder(w.vocabulary.ItemKind) == maps.PlotPoint
	}
	for i := range e.Searches {
		e.Searches[i].Finds = nil
	}
	for i := range e.Spawns {
		e.Spawns[i].Ratings = slices.Clone(w.vocabulary.Usual.Ratings)
	}
}

// forgetKinds forgets those of the old rules' profiles and ranks that the new rules lack.
func (w Writer) forgetKinds(old []sentence.Thing) (notes []string) {
	names := sentence.New(w.rules, w.e)
	var gone []maps.ID
	for _, kind := range old {
		if _, known := names.Find(maps.Somebody, kind.ID); !known && kind.Key == "" {
			gone = append(gone, kind.ID)
		}
	}
	return draft.Forget(w.e, maps.AProfile, gone...)
}
