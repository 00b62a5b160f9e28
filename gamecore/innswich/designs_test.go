package innswich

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

const ogreAndMarksman = `
weapon = [
  { id = "long-gun", like = "handgun", stats = { range = 30, attacks = 2, hit = 3, rend = 0 } },
  { id = "fists", like = "claws", stats = { attacks = 3, hit = 2, wound = 2 } },
]
profile = [
  { id = "marksman", like = "deserter", weapons = ["long-gun"], stats = { save = 0 } },
  { id = "ogre", like = "zombie", weapons = ["fists"], stats = { wounds = 5, save = 4 } },
]`

func TestAnOwnGunTakesTheHandgunsPlaceAndAnOwnMonsterSaves(t *testing.T) {
	s := storyWith(t, ogreAndMarksman)
	ann, ogre := s.add(firstSoldiers, "marksman", ruletest.XY(10, 10)), s.add(firstZombies, "ogre", ruletest.XY(38, 10))
	s.only(living, shootingStage)
	ann.LacksOrder("Fire Handgun", ogre)
	s.Rolls(3, 3, 3, 3, 4, 3)
	ann.Does("Fire Long gun", ogre)
	ogre.Has(4, gamecore.Standing)
}

func TestAShieldGivesASaveToOneWhoHasNone(t *testing.T) {
	for had, want := range map[int]int{0: 6, 5: 4, 2: 2} {
		if got := (&kit{Save: had, Shield: true}).save(); got != want {
			t.Errorf("a save of %d becomes %d", had, got)
		}
	}
}

func TestThreeBlowsAreSharedAsTwoAndOne(t *testing.T) {
	s := storyWith(t, ogreAndMarksman)
	ogre := s.add(firstZombies, "ogre", ruletest.XY(10, 10))
	near := s.add(firstSoldiers, "marksman", physics.Point(ogre.East(0)))
	far := s.add(firstSoldiers, "marksman", physics.Point(ogre.West(0.5)))
	near.unit().ThisTurn.Fought = true
	far.unit().ThisTurn.Fought = true
	s.only(dead, combatStage)
	s.Rolls(2, 2, 2, 2, 2, 2)
	s.Answers("Share the blows")
	near.HasHits(1)
	far.HasHits(2)
}
