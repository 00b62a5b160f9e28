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
	brenda.does("Move", xy(11, 5))
	brenda.does("Wait")
	brenda.does("Heroic Surge")
	brenda.does("Move", xy(17, 5))
	brenda.does("Move", xy(23, 5))
	brenda.hasActions(0)
	s.rolls(4, 3)
	s.endsTurn()
	brenda.lacksOrder("Heroic Surge")
}

// Covers: heroic-surge
func TestASurgeBreaksIntoAFriendsActivationWhichThenGoesOn(t *testing.T) {
	s, ann, _ := standOff(t, 1)
	brenda := s.add("brenda", xy(5, 20)).idle()
	s.survivorsAct()
	ann.does("Move", xy(8, 5))
	brenda.does("Heroic Surge")
	ann.cannot("must finish first", "Move", xy(11, 5))
	s.answers("Finish")
	ann.hasActions(1)
}

// Covers: heroic-surge, leader, sidekick
func TestALeaderWhoSurgesAfterItsSidesPhaseLeavesNoTokenForTheNextTurn(t *testing.T) {
	s := newStory(t)
	tim := s.add("tim", xy(10, 10))
	ann, mike := s.add("survivor", tim.west(2)), s.add("mike", tim.north(2))
	s.add("zombie", tim.east(5))
	s.survivorsAct()
	s.watchful = true
	s.answers("End phase")
	s.interjects(survivors)
	tim.does("Heroic Surge")
	tim.hasActions(2)
	ann.lacks(gamecore.Ready)
	mike.lacks(gamecore.Ready)
}

// Covers: obey-me
func TestObeyMeHaltsAZombieAtSixInchesWhileAFriendActivates(t *testing.T) {
	s := newStory(t)
	looker := s.add("looker", xy(10, 20))
	ann, done := s.add("survivor", looker.west(5.9)), s.add("survivor", looker.north(2)).marked(gamecore.Spent)
	s.add("survivor", looker.south(6.1))
	z, second := s.add("zombie", looker.east(7)), s.add("zombie", xy(17.5, 22))
	s.zombiesAct()
	z.does("Close in", looker)
	z.isFrom(looker, 6)
	s.offers("Survivor 1", "Not yet", "Not this turn")
	s.answers("Survivor 1")
	done.cannot("must finish first", "Move", xy(5, 5))
	ann.does("Move", xy(3, 18))
	ann.does("Move", xy(5, 18))
	z.isFrom(looker, 3)
	z.hasActions(1)
	second.does("Close in", looker)
	s.answers("End phase")
	s.give(s.game.Script(gamecore.Scripted)) // tokens
	ann.cannot("already acted", "Move", xy(5, 5))
}

// Covers: obey-me
func TestObeyMeServesOnceATurnAndCanWaitForALaterZombie(t *testing.T) {
	s := newStory(t)
	looker := s.add("looker", xy(20, 20))
	s.add("survivor", xy(18, 18))
	s.add("survivor", xy(18, 22))
	east, north, south := s.add("zombie", looker.east(8)), s.add("zombie", looker.north(8)), s.add("zombie", looker.south(8))
	s.zombiesAct()
	east.does("Close in", looker)
	s.answers("Not yet")
	north.does("Close in", looker)
	s.answers("Survivor 1", "Finish")
	south.does("Close in", looker)
	south.isFrom(looker, 4)
	s.awaitsOrders(zombies)
}

// Covers: obey-me
func TestObeyMeAlsoServesWhenItsModelWalksIntoDanger(t *testing.T) {
	s := newStory(t)
	looker := s.add("looker", xy(10, 20))
	ann := s.add("survivor", xy(12, 23)).idle()
	s.add("zombie", looker.east(8))
	s.survivorsAct()
	looker.does("Move", xy(13, 20))
	s.answers("Survivor 1")
	ann.hasActions(2)
	s.answers("Finish")
	looker.hasActions(1)
}

// Covers: screamer
func TestAScreamGivesAFriendWithinSixInchesOneActionFirst(t *testing.T) {
	s, screamer := unnerved(t)
	ann := s.add("survivor", screamer.north(5.9))
	s.add("survivor", screamer.west(6.1))
	s.survivorsAct()
	ann.does("Wait")
	s.rolls(4)
	screamer.does("Move", xy(20, 24))
	s.offers("Survivor 1", "Nobody")
	s.answers("Survivor 1")
	screamer.isAt(xy(20, 20))
	ann.hasActions(1)
	ann.does("Move", xy(20, 10))
	screamer.isAt(xy(20, 24))
	screamer.hasActions(1)
}

// Covers: screamer
func TestAScreamerTestsOnlyWithinSixInchesOfAnEnemy(t *testing.T) {
	for gap, dice := range map[float64][]gamecore.Face{5.9: {5}, 6.1: nil} {
		s := newStory(t)
		screamer := s.add("screamer", xy(20, 20))
		s.add("survivor", screamer.west(1))
		s.add("zombie", screamer.east(gap))
		s.survivorsAct()
		s.rolls(dice...)
		screamer.does("Wait")
		s.neverLogs("screams")
	}
}

// Covers: screamer
func TestAScreamerLostInTheTurnOfItsScreamIsWorthAPoint(t *testing.T) {
	for roll, points := range map[gamecore.Face]int{4: 1, 5: 0} {
		s, screamer, z := bitten(t, "screamer")
		screamer.hitsLeft(1)
		s.survivorsAct()
		s.rolls(roll)
		screamer.does("Wait")
		s.answers("End phase")
		s.rolls(4, 4)
		z.does("Claws and Bite", screamer)
		s.answers("Wound")
		s.scores(0, points)
	}
}

// Covers: obey-me, living-dead
func TestObeyMeServesWhenAZombieRisesWithinSixInches(t *testing.T) {
	s := newStory(t)
	looker := s.add("looker", xy(10, 10))
	ann := s.add("survivor", looker.west(2))
	s.add("zombie", looker.east(3)).posed(gamecore.Body)
	s.rolls(6)
	s.endPhase()
	s.asks(survivors, "can have a friend activate")
	s.answers("Survivor 1")
	ann.does("Move", xy(4, 10))
	ann.isAt(xy(4, 10))
}

// Covers: screamer, inspirational
func TestAScreamIsNeverRerolledUnaskedAndTheComputerKeepsOneThatAFriendCanUse(t *testing.T) {
	s, screamer := unnerved(t)
	s.add("preacher", screamer.north(2))
	s.survivorsAct()
	s.rolls(1)
	screamer.does("Move", xy(20, 24))
	s.offers("Re-roll with Inspirational", "Keep it")
	if a, ok := s.question().Standing(func(gamecore.HabitID) gamecore.Policy { return gamecore.Always }); ok {
		s.fail("a standing answer gives %+v", a)
	}
	s.give(s.game.Script(gamecore.Scripted))
	s.asks(survivors, "One friend can take an action")
}
