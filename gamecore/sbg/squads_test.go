package sbg

import (
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/ruletest"
)

func (s *story) sendsSquad(aim gamecore.Aim, men ...figurine) {
	s.Game.Assign(gamecore.Pack{Side: living, Models: ruletest.IDs(men...), Aim: aim})
}

func TestASquadMarchesOnAsThePhaseEndsButForThoseWithOtherOrders(t *testing.T) {
	s := newStory(t)
	marcher, holder, stray := s.man(swordsman, 10, 24), s.man(swordsman, 10, 27), s.man(swordsman, 10, 21)
	s.plays(rallyStage)
	s.sendsSquad(gamecore.Aim{At: ruletest.XY(40, 24)}, marcher, holder, stray)
	holder.Does("Hold")
	stray.Moves(10, 20)
	s.Answers("End phase")
	marcher.IsAt(ruletest.At(16, 24))
	holder.IsAt(ruletest.At(10, 27))
	stray.IsAt(ruletest.At(10, 20))
}

func TestASquadThatIsSentAtAZombieChargesItOrElseMarches(t *testing.T) {
	s := newStory(t)
	near, far, z := s.man(swordsman, 20, 24), s.man(swordsman, 4, 24), s.zombie(24, 24)
	s.reserves(1)
	s.plays(rallyStage)
	s.Rolls(6, 6)
	s.Give(gamecore.Answer{Verb: gamecore.Send, Packs: []gamecore.Pack{{Models: ruletest.IDs(near, far), Aim: gamecore.Aim{Target: z.ID}}}})
	near.isEngaged(true)
	far.IsAt(ruletest.At(10, 24))
}

func TestASquadsOrderLapsesAtItsSpotAndHeroesJoinNone(t *testing.T) {
	s := newStory(t)
	man := s.man(swordsman, 10, 24)
	s.man(captain, 10, 26)
	s.plays(rallyStage)
	s.sendsSquad(gamecore.Aim{At: ruletest.XY(14, 24)}, man)
	man.Moves(13.5, 24)
	if squads := s.Game.Muster(living); len(squads) != 1 || len(squads[0].Models) != 1 || squads[0].HasOrder() {
		t.Errorf("the squads are %+v", squads)
	}
}
