package sbg

import (
	"slices"
	"testing"

	"deadair/gamecore/internal/ruletest"
)

// Covers: heroic-actions
func TestAHeroicMoveGoesBeforeTheDead(t *testing.T) {
	s := newStory(t)
	hero := s.man(captain, 24, 24)
	near, far := hero.beside(archer, 0, 5.9), hero.beside(archer, 180, 6.1)
	z := s.zombie(24, 13)
	s.plays(leadStage, spawnStage, rallyStage)
	s.Answers("Heroic Move")
	hero.keeps(stores{1, 1, 1})
	near.hasLeft(6)
	far.Cannot("no move left", "Move")
	s.Answers("End phase")
	z.IsAt(ruletest.At(24, 17))
	far.hasLeft(6)
	near.Cannot("no move left", "Move")
	if !slices.Contains(s.game().Noises, noise{noisy, hero.ID}) {
		s.Fail("the shout is not among %v", s.game().Noises)
	}
}

// Covers: heroic-actions
func TestAHeroicCombatComesFirstAndFightsAgain(t *testing.T) {
	s := newStory(t)
	man, hero := s.man(archer, 28, 24), s.man(captain, 24, 24)
	second, first := man.facing(zombie, 270), hero.facing(zombie, 180)
	s.plays(clashStage)
	hero.does("Heroic Combat", nothing, 6, 1, 1, 4)
	first.isSlain()
	hero.hasLeft(6)
	hero.does("Charge", second, 3, 3, 1, 6, 1, 2, 4)
	second.isSlain()
	s.isOver()
	hero.keeps(stores{1, 1, 1})
}

// Covers: heroic-actions
func TestAHeroicCombatThatLeavesAnEnemyGivesNoMove(t *testing.T) {
	s := newStory(t)
	hero := s.man(captain, 24, 24)
	hero.facing(zombie, 180)
	s.plays(clashStage)
	hero.does("Heroic Combat", nothing, 6, 1, 1, 1, 1)
	s.isOver()
}
