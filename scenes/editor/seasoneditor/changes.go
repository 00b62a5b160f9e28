package seasoneditor

import (
	"cmp"
	"slices"

	"deadair/maps"
	"deadair/scenes/editor/internal/draft"
)

func emptySeason(title string, rules maps.RulesID) *maps.Season {
	return &maps.Season{Title: title, Rules: rules, Endings: []maps.Ending{{ID: "the-end", Title: "The End", Good: true}}}
}

// freeID returns an id like stem that no episode or ending has.
func freeID(s *maps.Season, stem maps.ID) maps.ID {
	return draft.Numbered(stem, func(id maps.ID) bool { return s.Chapter(id) != nil || s.Ending(id) != nil })
}

// addChapter puts an episode last, and returns its id. A built-in one must have its own, so whatever had that gets another.
func addChapter(s *maps.Season, ch maps.Chapter) maps.ID {
	if free := freeID(s, ch.ID); ch.File == "" {
		rename(s, ch.ID, free)
	} else {
		ch.ID = free
	}
	s.Rules = ch.Episode.Rules
	s.Chapters = append(s.Chapters, ch)
	return ch.ID
}

func addEnding(s *maps.Season) maps.ID {
	id := freeID(s, "ending")
	s.Endings = append(s.Endings, maps.Ending{ID: id})
	return id
}

// retitleEnding gives an ending the id that suits its title, and returns it.
func retitleEnding(s *maps.Season, e *maps.Ending) maps.ID {
	if stem := cmp.Or(draft.Slug(e.Title), "ending"); stem != e.ID {
		rename(s, e.ID, freeID(s, stem))
	}
	return e.ID
}

// rename changes the id of an episode or an ending, and all that names it.
func rename(s *maps.Season, from, to maps.ID) {
	swap := func(id *maps.ID) {
		if *id == from {
			*id = to
		}
	}
	conditions := func(when []maps.SeasonCondition) {
		for i := range when {
			swap(&when[i].In)
			if when[i].Kind == maps.AfterPlayed {
				swap(&when[i].Thing)
			}
		}
	}
	for i := range s.Chapters {
		ch := &s.Chapters[i]
		swap(&ch.ID)
		for n := range ch.Next {
			swap(&ch.Next[n].To)
			conditions(ch.Next[n].When)
		}
		for _, cue := range slices.Concat(ch.Before, ch.After) {
			conditions(cue.When)
		}
	}
	for i := range s.Endings {
		swap(&s.Endings[i].ID)
		for _, cue := range s.Endings[i].Text {
			conditions(cue.When)
		}
	}
}

// cast makes a character of a model or a post, if it is not one yet.
func cast(s *maps.Season, id maps.ID) {
	if id != "" && s.Character(id) == nil {
		s.Characters = append(s.Characters, maps.Character{ID: id})
	}
}

func chapterTitle(ch *maps.Chapter) string {
	if ch.Episode == nil {
		return string(ch.ID)
	}
	return cmp.Or(ch.Episode.Title, string(ch.ID))
}

func endingTitle(e *maps.Ending) string { return cmp.Or(e.Title, "Untitled ending") }
