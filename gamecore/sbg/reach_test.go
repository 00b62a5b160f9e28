package sbg

import (
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/ruletest"
)

func TestTheReachSaysHowFarLeavesAShotAndShowsControlZones(t *testing.T) {
	s := newStory(t)
	bowman := s.man(archer, 10, 10)
	z := s.zombie(10, 16)
	s.plays(rallyStage)
	bowman.Pays("Can still shoot", ruletest.At(12.9, 10))
	bowman.Pays("Too far to shoot", ruletest.At(13.1, 10))
	zones := s.Game.Guide().Reach(bowman.Order("Move").Answer).Zones
	if len(zones) != 1 || zones[0].Radius != z.Model().Base.Radius+zone {
		s.Fail("the zones are %v", zones)
	}
}

func TestAPackChargesTheManThatItWasSentAt(t *testing.T) {
	s := newStory(t)
	z := s.zombie(24, 24)
	z.beside(archer, 0, 2)
	far := z.beside(archer, 180, 3)
	s.plays(spawnStage)
	s.Game.Assign(gamecore.Pack{Side: dead, Models: ruletest.IDs(z), Aim: gamecore.Aim{Target: far.ID}})
	s.Answers("Advance the rest")
	z.IsFrom(far, 0)
}
