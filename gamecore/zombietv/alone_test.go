package zombietv

import (
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/ruletest"
	"deadair/gamecore/zombietv/internal/catalogue"
	"deadair/maps"
	"deadair/physics"
)

// cutOff is an Extra with three zombies within 6" to its east, and no friend.
func cutOff(t *testing.T, terrain ...maps.Terrain) (s *story, ann figurine) {
	s = newStory(t, terrain...)
	ann = s.add("survivor", xy(20, 20))
	s.add("zombie", ann.East(3))
	s.add("zombie", xy(25, 18))
	s.add("zombie", xy(25, 22))
	return s, ann
}

// Covers: alone
func TestALoneExtraThatPassesKeepsBothActions(t *testing.T) {
	s, ann := cutOff(t)
	s.add("survivor", ann.West(6.1))
	s.survivorsAct()
	s.Rolls(4)
	ann.Does("Move", xy(20, 15))
	ann.IsAt(xy(20, 15))
	ann.HasActions(1)
}

// Covers: alone
func TestALoneExtraThatFailsSpendsAnActionRunningAway(t *testing.T) {
	s, ann := cutOff(t)
	s.survivorsAct()
	s.Rolls(3)
	ann.Does("Move", xy(20, 15))
	ann.IsAt(xy(14, 20))
	ann.Is(gamecore.Standing)
	ann.HasActions(1)
}

// Covers: alone
func TestARetreatThatEndsInTheOpenNearAnEnemyIsFatal(t *testing.T) {
	s, ann := cutOff(t)
	s.add("zombie", xy(12, 17))
	s.add("zombie", xy(12, 23))
	s.survivorsAct()
	s.Rolls(3)
	ann.Does("Wait")
	ann.Is(gamecore.Removed)
}

// Covers: alone, cover
func TestARetreatIntoCoverIsSafeHoweverNearTheEnemy(t *testing.T) {
	s, ann := cutOff(t, ruletest.Area(physics.Wood, 13, 10, 18.5, 30))
	s.add("zombie", xy(12, 17))
	s.add("zombie", xy(12, 23))
	s.survivorsAct()
	s.Rolls(3)
	ann.Does("Wait")
	if !s.Question().TakesOrders {
		s.Answers("Take cover")
	}
	ann.Is(gamecore.Standing)
	if at := ann.unit().Base.At; s.Game.Layout().Table.GapTo(ann.unit().Base, 1) > 0 {
		t.Errorf("it ran to %v, outside the wood", at)
	}
}

// Covers: alone
func TestWhoIsNotAlone(t *testing.T) {
	for name, arrange := range map[string]func(s *story, ann figurine){
		"a friend within six inches": func(s *story, ann figurine) { s.add("survivor", ann.West(6)) },
		"only two enemies":           func(s *story, _ figurine) { s.figurine(2).posed(gamecore.Body) },
		"in melee":                   func(s *story, ann figurine) { s.add("zombie", ann.North(0)) },
		"a Co-Star":                  func(_ *story, ann figurine) { ann.recast(func(c *catalogue.Character) { c.Rank = catalogue.CoStar }) },
		"Morale 0":                   func(_ *story, ann figurine) { ann.stat(catalogue.Morale, 0) },
	} {
		t.Run(name, func(t *testing.T) {
			s, ann := cutOff(t)
			arrange(s, ann)
			s.survivorsAct()
			ann.Does("Turn", xy(0, 0))
			ann.HasActions(2)
		})
	}
}

// Covers: alone
func TestARetreatGoesItsFullMoveOverAFenceOrThroughAnUnlockedDoor(t *testing.T) {
	for _, terrain := range [][]maps.Terrain{
		{ruletest.Outline(physics.Obstacle, 18.5, 5, 18.5, 35)},
		{ruletest.Area(physics.Building, 8, 10, 18.5, 30), ruletest.Outline(physics.Door, 18.5, 19, 18.5, 21)},
	} {
		s, ann := cutOff(t, terrain...)
		s.survivorsAct()
		s.Rolls(3)
		ann.Does("Wait")
		ann.Is(gamecore.Standing)
		ann.IsAt(xy(14, 20))
	}
}
