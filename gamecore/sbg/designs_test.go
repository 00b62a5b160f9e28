package sbg

import (
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/ruletest"
	"deadair/gamecore/internal/skirmish"
	"deadair/physics"
)

// storyWith starts one that is played with an episode's own book.
func storyWith(t *testing.T, book string) *story {
	s := newStory(t)
	s.set.Book = skirmish.Freeze(library.Book(ruletest.WithBook(t, Rules(), book)))
	return s
}

func TestAnOwnMissileTakesTheBowsPlaceAgainstAnOwnMonster(t *testing.T) {
	s := storyWith(t, `
weapon = [{ id = "war-bow", like = "bow", stats = { range = 30, strength = 5 } }]
profile = [
  { id = "ranger", like = "archer", weapons = ["war-bow"], stats = { shoot = 2 } },
  { id = "troll", like = "zombie", stats = { defence = 5, wounds = 3, across = 2 } },
]`)
	man, troll := s.man("ranger", 24, 40), s.man("troll", 24, 12)
	s.plays(shootStage, endStage)
	s.Foretells(man.Order("Shoot", troll).Answer, "wounds it", 5.0/6*3/6)
	man.does("Shoot", troll, 2, 4)
	troll.Has(2, gamecore.Standing)
	if radius := troll.Model().Base.Radius; radius != physics.Inch {
		t.Errorf("its base has a radius of %v", radius)
	}
}
