package zombietv

import (
	"testing"

	"deadair/gamecore"
)

// Covers: heroic-surge
func TestAHeroicSurgeIsASecondActivationOnceAGame(t *testing.T) {
	s := newStory(t)
	s.lasts(2)
	brenda := s.add("brenda", xy(5, 5))
	s.add("zombie", xy(40, 40))
	s.survivorsAct()
	brenda.Does("Move", xy(11, 5))
	brenda.Does("Wait")
	brenda.Does("Heroic Surge")
	brenda.Does("Move", xy(17, 5))
	brenda.Does("Move", xy(23, 5))
	brenda.HasActions(0)
	s.Rolls(4, 3)
	s.endsTurn()
	brenda.LacksOrder("Heroic Surge")
}

// Covers: heroic-surge
func TestASurgeBreaksIntoAFriendsActivationWhichThenGoesOn(t *testing.T) {
	s, ann, _ := standOff(t, 1)
	brenda := s.add("brenda", xy(5, 20)).idle()
	s.survivorsAct()
	ann.Does("Move", xy(8, 5))
	brenda.Does("Heroic Surge")
	ann.Cannot("must finish first", "Move", xy(11, 5))
	s.Answers("Finish")
	ann.HasActions(1)
}

// Covers: heroic-surge, leader, sidekick
func TestALeaderWhoSurgesAfterItsSidesPhaseLeavesNoTokenForTheNextTurn(t *testing.T) {
	s := newStory(t)
	tim := s.add("tim", xy(10, 10))
	ann, mike := s.add("survivor", tim.West(2)), s.add("mike", tim.North(2))
	s.add("zombie", tim.East(5))
	s.survivorsAct()
	s.Watchful = true
	s.Answers("End phase")
	s.interjects(survivors)
	tim.Does("Heroic Surge")
	tim.HasActions(2)
	ann.Lacks(gamecore.Ready)
	mike.Lacks(gamecore.Ready)
}

// Covers: obey-me
func TestObeyMeHaltsAZombieAtSixInchesWhileAFriendActivates(t *testing.T) {
	s := newStory(t)
	looker := s.add("looker", xy(10, 20))
	ann, done := s.add("survivor", looker.West(5.9)), s.add("survivor", looker.North(2)).marked(gamecore.Spent)
	s.add("survivor", looker.South(6.1))
	z, second := s.add("zombie", looker.East(7)), s.add("zombie", xy(17.5, 22))
	s.zombiesAct()
	z.Does("Close in", looker)
	z.IsFrom(looker, 6)
	s.interjects(survivors)
	s.OffersInAnyOrder("Survivor 1", "Not yet", "Not this turn")
	s.Answers("Survivor 1")
	done.Cannot("must finish first", "Move", xy(5, 5))
	ann.Does("Move", xy(3, 18))
	ann.Does("Move", xy(5, 18))
	z.IsFrom(looker, 3)
	z.HasActions(1)
	second.Does("Close in", looker)
	s.Answers("End phase")
	s.AwaitsOrders(survivors)
	ann.Cannot("already acted", "Move", xy(5, 5))
}

// Covers: obey-me
func TestObeyMeServesOnceATurnAndCanWaitForALaterZombie(t *testing.T) {
	s := newStory(t)
	looker := s.add("looker", xy(20, 20))
	s.add("survivor", xy(18, 18))
	s.add("survivor", xy(18, 22))
	east, north, south := s.add("zombie", looker.East(8)), s.add("zombie", looker.North(8)), s.add("zombie", looker.South(8))
	s.zombiesAct()
	east.Does("Close in", looker)
	s.Answers("Not yet")
	north.Does("Close in", looker)
	s.Answers("Survivor 1", "Finish")
	south.Does("Close in", looker)
	south.IsFrom(looker, 4)
	s.AwaitsOrders(zombies)
}

// Covers: obey-me
func TestObeyMeAlsoServesWhenItsModelWalksIntoDanger(t *testing.T) {
	s := newStory(t)
	looker := s.add("looker", xy(10, 20))
	ann := s.add("survivor", xy(12, 23)).idle()
	s.add("zombie", looker.East(8))
	s.survivorsAct()
	looker.Does("Move", xy(13, 20))
	s.Answers("Survivor 1")
	ann.HasActions(2)
	s.Answers("Finish")
	looker.HasActions(1)
}

// Covers: screamer
func TestAScreamGivesAFriendWithinSixInchesOneActionFirst(t *testing.T) {
	s, screamer := unnerved(t)
	ann := s.add("survivor", screamer.North(5.9))
	s.add("survivor", screamer.West(6.1))
	s.survivorsAct()
	ann.Does("Wait")
	s.Rolls(4)
	screamer.Does("Move", xy(20, 24))
	s.OffersInAnyOrder("Survivor 1", "Nobody")
	s.Answers("Survivor 1")
	screamer.IsAt(xy(20, 20))
	ann.HasActions(1)
	ann.Does("Move", xy(20, 10))
	screamer.IsAt(xy(20, 24))
	screamer.HasActions(1)
}

// Covers: screamer
func TestAScreamerTestsOnlyWithinSixInchesOfAnEnemy(t *testing.T) {
	for gap, dice := range map[float64][]gamecore.Face{5.9: {5}, 6.1: nil} {
		s := newStory(t)
		screamer := s.add("screamer", xy(20, 20))
		s.add("survivor", screamer.West(1))
		s.add("zombie", screamer.East(gap))
		s.survivorsAct()
		s.Rolls(dice...)
		screamer.Does("Wait")
		s.neverLogs("screams")
	}
}

// Covers: screamer
func TestAScreamerLostInTheTurnOfItsScreamIsWorthAPoint(t *testing.T) {
	for roll, points := range map[gamecore.Face]int{4: 1, 5: 0} {
		s, screamer, z := bitten(t, "screamer")
		screamer.hitsLeft(1)
		s.survivorsAct()
		s.Rolls(roll)
		screamer.Does("Wait")
		s.Answers("End phase")
		s.Rolls(4, 4)
		z.Does("Claws and Bite", screamer)
		s.Answers("Wound")
		s.scores(0, points)
	}
}

// Covers: obey-me, living-dead
func TestObeyMeServesWhenAZombieRisesWithinSixInches(t *testing.T) {
	s := newStory(t)
	looker := s.add("looker", xy(10, 10))
	ann := s.add("survivor", looker.West(2))
	s.add("zombie", looker.East(3)).posed(gamecore.Body)
	s.Rolls(6)
	s.endPhase()
	s.Prompts(survivors, "can have a friend activate")
	s.Answers("Survivor 1")
	ann.Does("Move", xy(4, 10))
	ann.IsAt(xy(4, 10))
}

// Covers: screamer, inspirational
func TestAScreamIsNeverRerolledUnaskedAndTheComputerKeepsOneThatAFriendCanUse(t *testing.T) {
	s, screamer := unnerved(t)
	s.add("preacher", screamer.North(2))
	s.survivorsAct()
	s.Rolls(1)
	screamer.Does("Move", xy(20, 24))
	s.OffersInAnyOrder("Re-roll with Inspirational", "Keep it")
	if a, ok := s.Question().Standing(func(gamecore.HabitID) gamecore.Policy { return gamecore.Always }); ok {
		s.Fail("a standing answer gives %+v", a)
	}
	s.Give(s.Game.Script(gamecore.Scripted))
	s.Prompts(survivors, "One friend can take an action")
}
