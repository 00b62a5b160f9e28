package sbg

import (
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/ruletest"
	"deadair/gamecore/internal/skirmish"
)

// Covers: pairing
func TestTheSideWithPriorityPairsAndOrdersTheFights(t *testing.T) {
	for _, side := range []gamecore.Side{living, dead} {
		s := newStory(t)
		s.set.Priority = side
		left, right := s.man(archer, 24, 24), s.man(archer, 24+2*ruletest.Across+0.01, 24)
		west, middle, east := left.facing(zombie, 180), left.facing(zombie, 0), right.facing(zombie, 0)
		s.plays(clashStage)
		s.Asks(side, skirmish.AskOrders)
		left.fightsWith(west)
		right.fightsWith(middle, east)
		chooser := [...][2]figurine{living: {left, middle}, dead: {middle, left}}[side]
		chooser[0].Does("Take on", chooser[1])
		left.fightsWith(west, middle)
		right.fightsWith(east)
		s.Answers("Keep these")
		s.Asks(side, skirmish.AskOrders)
		[...]figurine{living: right, dead: east}[side].does("Fight now", nothing, 6, 1, 4, 6, 1, 1, 1)
		s.Answers("Strike")
		east.isSlain()
		s.hasZombies(2)
		s.isOver()
	}
}
