package sbg

import (
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/ruletest"
)

// Covers: backing-away, devour
func TestExample3ATrappedMusketeerIsEaten(t *testing.T) {
	s := newStory(t, corridor()...)
	man := s.man(musketeer, 24, 24)
	s.reserves(3)
	eaters := []figurine{man.facing(zombie, 90), man.facing(zombie, 270)}
	s.fight(3, 5, 1, 2, 4, 5, 1, 4)
	man.isSlain()
	s.Logs("is trapped", "feeds for 2 turns")
	for _, z := range eaters {
		if u := z.unit(); !u.feeding() || u.Busy != 3 {
			s.Fail("it is %+v", u.record)
		}
	}
}

// Covers: backing-away
func TestTwoFreeFriendsMakeWayButNotThree(t *testing.T) {
	for friends, dice := range map[int][]gamecore.Face{2: {1, 6, 1}, 3: {1, 6, 1, 1}} {
		s := newStory(t, corridor()...)
		man := s.man(archer, 24, 24)
		last := man
		for range friends {
			last = last.beside(archer, 90, 0)
		}
		man.facing(zombie, 270)
		s.fight(dice...)
		back := float64(3 - friends)
		man.IsAt(ruletest.At(24, 24+back))
		last.IsAt(ruletest.At(24, 24+back+float64(friends)*ruletest.Across))
	}
}

// Covers: prone
func TestAProneLoserIsTrappedAndAProneWinnerStands(t *testing.T) {
	s := newStory(t)
	man := s.man(archer, 24, 24)
	man.unit().Posture = gamecore.Prone
	z := man.facing(zombie, 0)
	s.fight(1, 2, 5, 5)
	man.Has(1, gamecore.Prone)
	s.nextTurn()
	engaged(man, z)
	s.fight(2, 1)
	man.stands()
	z.IsFrom(man, 1)
}
