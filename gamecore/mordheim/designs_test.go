package mordheim

import (
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/ruletest"
	"deadair/gamecore/internal/skirmish"
	"deadair/maps"
)

// storyWith starts one that is played with an episode's own book.
func storyWith(t *testing.T, book string) *story {
	s := newStory(t)
	s.set.Book = skirmish.Freeze(library.Book(ruletest.WithBook(t, Rules(), book)))
	return s
}

const ghoulAndBlunderbuss = `
weapon = [{ id = "fear", name = "Blunderbuss", like = "crossbow", stats = { strength = 6, range = 10 }, without = ["move-or-fire"] }]
profile = [{ id = "zombie", like = "zombie", name = "Ghoul", stats = { t = 4, w = 3 } }]`

func TestAModelRollsForInjuryOnlyWhenItHasNoWoundToSpare(t *testing.T) {
	for _, c := range []struct {
		had, left int
		dice      []gamecore.Face
		posture   gamecore.Posture
	}{
		{3, 2, []gamecore.Face{4, 2}, gamecore.Standing},
		{3, 1, []gamecore.Face{4, 6, 1}, gamecore.Standing},
		{2, 1, []gamecore.Face{4, 6, 1, 1}, gamecore.Prone},
		{1, 0, []gamecore.Face{4, 2, 5}, gamecore.Removed},
	} {
		s := storyWith(t, ghoulAndBlunderbuss)
		ann, ghoul := s.add("captain", 10, 10, "fear"), s.add("zombie", 14, 10)
		s.add("zombie", 40, 40)
		ghoul.Model().Hits = c.had
		s.shooting()
		s.Rolls(c.dice...)
		ann.Does("Shoot Blunderbuss", ghoul)
		ghoul.Has(c.left, c.posture)
	}
}

func TestOwnGearIsBoughtLikeAnyOtherAndHasItsOwnArticle(t *testing.T) {
	rules := Rules().For(ruletest.WithBook(t, Rules(), ghoulAndBlunderbuss))
	armed := rules.Casting().Portray(living, maps.Member{Profile: "captain", Weapons: []maps.WeaponID{"fear"}})
	if armed.Ratings != 60+25 || armed.Model.Holding != "crossbow" {
		t.Errorf("the captain costs %d, and holds %q", armed.Ratings, armed.Model.Holding)
	}
	if note := armed.Sheet.Attacks[1]; note.Detail != "Strength 6, Range 10." || !(ruletest.Book{Ruleset: rules}).Links(t)[note.Rule] {
		t.Errorf("the sheet has %+v", note)
	}
}
