package sbg

import (
	"testing"

	"deadair/gamecore"
	"deadair/maps"
)

// Covers: pikes
func TestTwoRanksOfPikesSupport(t *testing.T) {
	s := newStory(t)
	man := s.man(swordsman, 24, 24)
	man.beside(pikeman, 90, 0).beside(pikeman, 90, 0).beside(pikeman, 90, 0)
	z := man.facing(zombie, 270)
	s.fight(1, 1, 5, 5, 3, 3, 4)
	z.isSlain()
}

// Covers: pikes
func TestASupporterTakesNoTestAndIsNotStruck(t *testing.T) {
	s := newStory(t)
	man, pike := s.man(archer, 24, 24), s.man(pikeman, 24, 28)
	man.facing(zombie, 270)
	s.plays(rallyStage)
	pike.Does("Support", man)
	pike.IsFrom(man, 0)
	s.fight(1, 1, 2, 6, 1)
	man.isSlain()
	pike.stands()
	s.isOver()
}

// Covers: pikes
func TestAPikemanSupportsOneFightATurn(t *testing.T) {
	s := newStory(t)
	pike := s.man(pikeman, 24, 24)
	west, east := pike.beside(archer, 180, 0), pike.beside(archer, 0, 0)
	west.facing(zombie, 180)
	east.facing(zombie, 0)
	s.fight(6, 1, 1, 4, 6, 1, 4)
	s.hasZombies(0)
}

// Covers: two-handed
func TestTwoHandsLoseADuelMoreAndWoundMore(t *testing.T) {
	for _, c := range []struct {
		foe    maps.ProfileID
		dice   []gamecore.Face
		wounds int
	}{{zombie, []gamecore.Face{4, 4, 1}, 1}, {zombie, []gamecore.Face{5, 4, 3}, 0}, {plaguePit, []gamecore.Face{6, 4, 5, 3}, 2}} {
		s := newStory(t)
		man := s.man(halberdier, 24, 24)
		foe := man.facing(c.foe, 0)
		s.plays(clashStage)
		man.does("Two hands", nothing, c.dice...)
		if foe.unit().Hits != c.wounds {
			s.Fail("%+v leaves it %d", c, foe.unit().Hits)
		}
	}
}

// Covers: shields
func TestAShieldRollsTwoDiceWithNoStrikeAndNoSupport(t *testing.T) {
	s := newStory(t)
	man := s.man(swordsman, 24, 24)
	man.beside(pikeman, 180, 0)
	z := man.facing(zombie, 0)
	s.plays(clashStage)
	man.does("Shield", nothing, 1, 5, 5)
	z.stands()
	z.IsFrom(man, 1)
}
