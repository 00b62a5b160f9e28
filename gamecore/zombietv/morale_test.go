package zombietv

import (
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/ruletest"
	"deadair/gamecore/zombietv/internal/catalogue"
)

// mauled is a cast of eight that has lost some Extras. Its lead, if any, has Morale 4.
func mauled(t *testing.T, led bool, lost int) (s *story, left []figurine) {
	s = newStory(t)
	cast := s.file("survivor", 8, 5)
	if led {
		cast[0].stat(catalogue.Morale, 4).recast(func(c *catalogue.Character) { c.Rank = catalogue.CoStar })
	}
	for _, f := range cast[8-lost:] {
		f.posed(gamecore.Removed)
	}
	s.add("zombie", xy(40, 40))
	return s, cast[:8-lost]
}

func (s *story) survivorsLeft(want int) {
	s.T.Helper()
	if got := s.referee().count(survivors, unit.InPlay); got != want {
		s.Fail("%d survivors are left, want %d", got, want)
	}
}

// Covers: shaken
func TestUnderHalfLostThereIsNoTest(t *testing.T) {
	s, _ := mauled(t, true, 3)
	s.endPhase()
	s.survivorsLeft(5)
}

// Covers: shaken
func TestShakenTestsAtMinusOneAndLosesTheShortfall(t *testing.T) {
	for roll, fled := range map[gamecore.Face]int{4: 0, 3: 1, 1: 3} {
		s, left := mauled(t, true, 4)
		s.Rolls(roll)
		s.endPhase()
		if fled > 0 {
			s.Prompts(survivors, "flee")
			s.Give(gamecore.Answer{Verb: gamecore.Choose, Models: ruletest.IDs(left[1 : 1+fled]...)})
			left[1].Is(gamecore.Removed)
		}
		s.survivorsLeft(4 - fled)
	}
}

// Covers: shaken, stunned, living-dead
func TestStunnedAndLivingDeadModelsCountAsLost(t *testing.T) {
	s, left := mauled(t, true, 2)
	left[4].stunned()
	left[5].posed(gamecore.Body)
	s.Rolls(4, 1, 1)
	s.endPhase()
	s.Logs("shaken")
}

// Covers: shaken
func TestShakenUsesTheBestMoraleOfAnActiveLead(t *testing.T) {
	s, left := mauled(t, true, 3)
	asLead := func(c *catalogue.Character) { c.Rank = catalogue.CoStar }
	left[1].recast(asLead).stat(catalogue.Morale, 2)
	left[2].recast(asLead).stat(catalogue.Morale, 6).stunned()
	left[3].stat(catalogue.Morale, 6)
	s.Rolls(3, 1)
	s.endPhase()
	s.Logs("Survivor 1: Morale 3 test")
	s.Picks(left[4])
}

// Covers: shaken, stat-tests
func TestAFailedSecondTryLosesOneModel(t *testing.T) {
	s, left := mauled(t, true, 4)
	left[0].stat(catalogue.Morale, 7)
	s.Rolls(1, 2)
	s.endPhase()
	s.Picks(left[1])
	s.survivorsLeft(3)
}

// Covers: shaken
func TestShakenWithNoLeadLosesADieOfModels(t *testing.T) {
	s, left := mauled(t, false, 4)
	s.Rolls(2)
	s.endPhase()
	s.Prompts(survivors, "flee")
	s.Give(gamecore.Answer{Verb: gamecore.Choose, Models: ruletest.IDs(left[:2]...)})
	s.survivorsLeft(2)
}

// Covers: wiped-out
func TestWipedOutTestsOnceAtMinusTwo(t *testing.T) {
	for roll, fled := range map[gamecore.Face]int{5: 0, 4: 1, 1: 2} {
		s, left := mauled(t, true, 6)
		s.Rolls(roll)
		s.endPhase()
		if fled == 1 {
			s.Prompts(survivors, "flee")
			s.Picks(left[1])
		}
		s.survivorsLeft(2 - fled)
	}
}

// Covers: wiped-out
func TestWipedOutWithNoLeadLetsTheOpponentChoose(t *testing.T) {
	s, left := mauled(t, false, 6)
	s.Rolls(1)
	s.endPhase()
	s.Prompts(zombies, "flee")
	s.Picks(left[1])
	s.survivorsLeft(1)
}

// Covers: wiped-out, stat-tests
func TestAStatLoweredBelowOneCountsAsOne(t *testing.T) {
	s, left := mauled(t, true, 6)
	left[0].stat(catalogue.Morale, 2)
	s.Rolls(5)
	s.endPhase()
	s.Picks(left[1])
	s.Logs("Morale 1 test, 6+")
}

// Covers: shaken, wiped-out
func TestZombiesNeverTestMorale(t *testing.T) {
	s, _, z := standOff(t, 1)
	for _, gone := range s.file("zombie", 5, 30) {
		gone.posed(gamecore.Removed)
	}
	s.endPhase()
	z.Is(gamecore.Standing)
}

// Covers: shaken
func TestASurvivorWhoIsFoundDoesNotMakeGoodALoss(t *testing.T) {
	s := newStory(t)
	s.add("suit", xy(5, 5))
	cast := s.file("survivor", 3, 10)
	cast[0].posed(gamecore.Removed)
	cast[1].posed(gamecore.Removed)
	s.add("zombie", xy(40, 40))
	s.add("survivor", xy(20, 20))
	s.set.Scenario.Starting[survivors] = 4
	s.Rolls(6)
	s.endPhase()
	s.Logs("shaken by their losses")
}
