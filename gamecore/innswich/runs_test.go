package innswich

import (
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/ruletest"
)

func TestAClickBeyondAWalkRunsAndOneWithinItDoesNot(t *testing.T) {
	s := newStory(t)
	anders, bram := s.soldier(10, 10), s.soldier(10, 20)
	s.zombie(40, 40)
	s.soldiersMove()
	anders.Pays("can shoot", ruletest.At(14.9, 10))
	anders.Pays("no shot", ruletest.At(15.1, 10))
	bram.Walks(ruletest.At(14, 20))
	s.Rolls(3)
	anders.Walks(ruletest.At(20, 10))
	anders.IsAt(ruletest.At(18, 10))
	if !anders.unit().ThisTurn.Ran || bram.unit().ThisTurn.Ran {
		s.Fail("the wrong one ran")
	}
}

func TestInAGroupOnlyThoseWhoNeedToRun(t *testing.T) {
	s := newStory(t)
	anders, bram := s.soldier(16, 10), s.soldier(20, 22)
	s.zombie(40, 40)
	s.soldiersMove()
	s.Rolls(1)
	s.MovesTogether(ruletest.At(20, 10), anders, bram)
	anders.IsAt(ruletest.At(20, 10))
	if anders.unit().ThisTurn.Ran || !bram.unit().ThisTurn.Ran {
		s.Fail("the wrong one ran")
	}
}

func TestAZombieThatASoldierRetreatsFromIsStillAThreatToHim(t *testing.T) {
	s := newStory(t)
	anders := s.soldier(10, 10)
	s.zombie(12, 10)
	s.soldiersMove()
	if risk := s.Game.Guide().Risks()(anders.ID, anders.unit().On(ruletest.XY(6, 10))); risk.Attackers != 1 || risk.Wounded == 0 {
		s.Fail("the risk is %+v", risk)
	}
}

func TestAPackGoesAfterItsSoldierAsTheRestAdvance(t *testing.T) {
	s := newStory(t)
	s.soldier(20, 4)
	far := s.soldier(44, 20)
	z := s.zombie(20, 20)
	s.plays(dead, stumbleStage, onrushStage)
	s.Game.Assign(gamecore.Pack{Side: firstZombies, Models: ruletest.IDs(z), Aim: gamecore.Aim{Target: far.ID}})
	s.Answers("Advance the rest")
	z.IsAt(ruletest.At(24, 20))
}
