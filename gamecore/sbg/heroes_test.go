package sbg

import (
	"testing"

	"deadair/gamecore"
)

// Covers: fate
func TestExample9FateSparesTheCaptain(t *testing.T) {
	for face, wounds := range map[gamecore.Face]int{4: 2, 3: 1} {
		s := newStory(t)
		hero := s.man(captain, 24, 24)
		hero.unit().Might = 0
		hero.facing(zombie, 0)
		s.fight(1, 1, 6, 6)
		s.Rolls(face)
		s.Answers("Spend 1 Fate")
		hero.Has(wounds, gamecore.Standing)
		hero.keeps(stores{Will: 1})
	}
}

// Covers: might, fate
func TestMightRaisesAFateRoll(t *testing.T) {
	s := newStory(t)
	hero := s.man(captain, 24, 24)
	hero.facing(zombie, 0)
	s.fight(1, 1, 6, 6, 2)
	s.Answers("Spend 1 Fate", "Spend 2 Might")
	hero.stands()
	hero.keeps(stores{Will: 1})
}

// Covers: will, might
func TestWillAndThenMightMakeUpACourageTest(t *testing.T) {
	for _, c := range []struct {
		second gamecore.Face
		answer string
		left   stores
		passes bool
	}{
		{4, "Spend 1 Will", stores{2, 0, 1}, true},
		{2, "Spend 1 Will and 2 Might", stores{0, 0, 1}, true},
		{4, "Keep it", stores{2, 1, 1}, false},
		{1, "", stores{2, 1, 1}, false},
	} {
		s := newStory(t)
		hero, z := s.man(captain, 24, 24), s.zombie(24, 20)
		s.plays(rallyStage)
		hero.does("Charge", z, 1, c.second)
		if c.answer != "" {
			s.Answers(c.answer)
		}
		s.isOver()
		hero.keeps(c.left)
		hero.isEngaged(c.passes)
	}
}
