package sbg

import (
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/ruletest"
	"deadair/maps"
)

func TestTheComputerWorksThroughAStory(t *testing.T) {
	ruletest.CheckErrandsInTheOpen(t, Rules(), []maps.Member{{Profile: captain, Count: 2}, {Profile: swordsman, Count: 3}})
}

func TestALargeCompanySendsAWingToEachOpenPit(t *testing.T) {
	s := newStory(t)
	for i := range 22 {
		s.man(halberdier, float64(2+2*i), 44)
	}
	pits := map[gamecore.ModelID]bool{s.pit(6, 20).ID: true, s.pit(42, 20).ID: true}
	for _, w := range s.set.wings("") {
		delete(pits, w.aim.Model)
	}
	if len(pits) > 0 {
		t.Errorf("nobody is sent to %v", pits)
	}
}

func TestAPlanCanKeepTheCompanyInOneBody(t *testing.T) {
	s := newStory(t)
	s.reserves(22)
	if got := len(s.set.wings(oneBody.ID)); got != 1 {
		t.Errorf("there are %d wings", got)
	}
}

func TestAHeroicMoveIsCalledOnlyToReachAPit(t *testing.T) {
	for y, want := range map[float64]gamecore.Verb{24: lead, 12: gamecore.Decline} {
		s := newStory(t)
		s.man(captain, 20, 30)
		for i := range 3 {
			s.man(halberdier, 21.5+1.5*float64(i), 30)
		}
		s.zombie(12, 30)
		s.pit(22, y)
		s.plays(leadStage)
		if a := s.Game.Script(gamecore.Scripted); a.Verb != want {
			s.Fail("with a pit at %v the script says %+v", y, a)
		}
	}
}

func TestACompanyThatHasClosedTwoPitsCanPlanToFallBack(t *testing.T) {
	s := newStory(t)
	s.reserves(10)
	s.pit(6, 20).Model().Posture = gamecore.Body
	s.pit(24, 20).Model().Posture = gamecore.Body
	last := s.pit(42, 20)
	for plan, attacks := range map[gamecore.PlanID]bool{"": true, fallBack.ID: false} {
		if aim := s.set.wings(plan)[0].aim; aim.Model == last.ID != attacks {
			t.Errorf("by the plan %q, the aim is %+v", plan, aim)
		}
	}
}
