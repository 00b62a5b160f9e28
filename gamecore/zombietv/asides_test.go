package zombietv

import (
	"testing"

	"deadair/gamecore"
)

// Covers: event-cards, man-the-barricades
func TestAnEventCanBePlayedBetweenTheEnemysActionsButStillOnlyOneATurn(t *testing.T) {
	s := inCabin(t)
	s.add("survivor", xy(12, 12))
	z := s.add("zombie", xy(23, 13))
	s.deals(survivors, "man-the-barricades")
	s.deals(survivors, "stirring-speech")
	s.zombiesAct()
	s.watchful = true
	z.does("Go to", thePiece(cabinDoor))
	s.interjects(survivors)
	s.answers("Man the Barricades!", "Barricade a door")
	s.gateIs(gamecore.Gate{Piece: cabinDoor, Barricades: 1})
	s.refuses("Only one Event", "Stirring Speech")
	s.answers("Carry on")
	z.hasActions(1)
}

// Covers: smelling-salts, shaken, scavenge-cards
func TestSmellingSaltsCanComeBeforeTheShakenTest(t *testing.T) {
	s := newStory(t)
	s.add("suit", xy(10, 10))
	ann := s.add("survivor", xy(20, 10)).stunned()
	s.add("zombie", xy(40, 40))
	s.deals(survivors, "smelling-salts")
	s.acts(zombies, survivors)
	s.watchful = true
	s.answers("End phase")
	s.interjects(survivors)
	ann.does("Smelling Salts")
	s.answers("Carry on")
	s.neverLogs("shaken")
	ann.is(gamecore.Prone)
}

// Covers: heroic-surge
func TestASurgeCanComeAfterTheFirstOfTwoAttacks(t *testing.T) {
	s, brenda, z := bitten(t, "brenda")
	s.zombiesAct()
	s.watchful = true
	s.rolls(1)
	z.does("Claws and Bite", brenda)
	s.interjects(survivors)
	brenda.lacksOrder("Move")
	brenda.does("Heroic Surge")
	brenda.does("Move", xy(4, 10))
	s.answers("Finish")
	s.awaitsOrders(zombies)
	z.hasActions(1)
	z.lacksOrder("Claws and Bite", brenda)
	s.answers("End phase")
	brenda.hasActions(2)
}

// Covers: event-cards, turn
func TestThereIsAnAsideAtTheStartOfEachPhaseAndBeforeEachEndPhaseTest(t *testing.T) {
	s, _, _ := standOff(t, 2)
	s.add("zombie", xy(30, 40)).posed(gamecore.Body)
	s.add("zombie", xy(32, 40)).posed(gamecore.Body)
	s.deals(survivors, "stirring-speech")
	s.survivorsAct()
	s.watchful = true
	s.answers("End phase")
	pass := func(phase string, dice ...gamecore.Face) {
		t.Helper()
		s.interjects(survivors)
		if s.board().Phase != phase {
			s.fail("the aside is in the %s, want the %s", s.board().Phase, phase)
		}
		s.rolls(dice...)
		s.answers("Carry on")
	}
	pass("Action phase")
	s.answers("End phase")
	pass("End phase", 1)
	pass("End phase", 1)
	pass("End phase")
	pass("Initiative", 4, 3)
	pass("Action phase")
	s.awaitsOrders(survivors)
}

// Covers: dead-faint, activation
func TestDeadFaintAtTheStartOfThePhaseCostsAToken(t *testing.T) {
	s := newStory(t)
	cast := s.file("survivor", 3, 5)
	s.add("zombie", xy(40, 40))
	s.deals(zombies, "dead-faint")
	s.zombiesAct()
	s.watchful = true
	s.answers("End phase")
	s.interjects(zombies)
	s.answers("Dead Faint")
	s.picks(cast[0])
	s.answers("Carry on")
	s.asks(survivors, "Choose 1 to act")
}

func TestUndoTakesBackAnOrderAndTheAsideThatWasPassedAfterIt(t *testing.T) {
	s, ann, _ := standOff(t, 1)
	s.deals(zombies, "dead-faint")
	s.survivorsAct()
	ann.does("Move", xy(8, 5))
	if err := s.game.Undo(); err != nil || s.game.Answered() != 0 {
		s.fail("undo gives %v, and leaves %d answers", err, s.game.Answered())
	}
	ann.isAt(xy(5, 5))
}
