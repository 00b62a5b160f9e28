package zombietv

import (
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/ruletest"
)

// Covers: event-cards, man-the-barricades
func TestAnEventCanBePlayedBetweenTheEnemysActionsButStillOnlyOneATurn(t *testing.T) {
	s := inCabin(t)
	s.add("survivor", xy(12, 12))
	z := s.add("zombie", xy(23, 13))
	s.deals(survivors, "man-the-barricades")
	s.deals(survivors, "stirring-speech")
	s.zombiesAct()
	s.Watchful = true
	z.Does("Go to", ruletest.Piece(cabinDoor))
	s.interjects(survivors)
	s.Answers("Man the Barricades!", "Barricade a door")
	s.GateIs(gamecore.Gate{Piece: cabinDoor, Barricades: 1})
	s.refuses("Only one Event", "Stirring Speech")
	s.Answers("Carry on")
	z.HasActions(1)
}

// Covers: smelling-salts, shaken, scavenge-cards
func TestSmellingSaltsCanComeBeforeTheShakenTest(t *testing.T) {
	s := newStory(t)
	s.add("suit", xy(10, 10))
	ann := s.add("survivor", xy(20, 10)).stunned()
	s.add("zombie", xy(40, 40))
	s.deals(survivors, "smelling-salts")
	s.acts(zombies, survivors)
	s.Watchful = true
	s.Answers("End phase")
	s.interjects(survivors)
	ann.Does("Smelling Salts")
	s.Answers("Carry on")
	s.neverLogs("shaken")
	ann.Is(gamecore.Prone)
}

// Covers: heroic-surge
func TestASurgeCanComeAfterTheFirstOfTwoAttacks(t *testing.T) {
	s, brenda, z := bitten(t, "brenda")
	s.zombiesAct()
	s.Watchful = true
	s.Rolls(1)
	z.Does("Claws and Bite", brenda)
	s.interjects(survivors)
	brenda.LacksOrder("Move")
	brenda.Does("Heroic Surge")
	brenda.Does("Move", xy(4, 10))
	s.Answers("Finish")
	s.AwaitsOrders(zombies)
	z.HasActions(1)
	z.LacksOrder("Claws and Bite", brenda)
	s.Answers("End phase")
	brenda.HasActions(2)
}

// Covers: event-cards, turn
func TestThereIsAnAsideAtTheStartOfEachPhaseAndBeforeEachEndPhaseTest(t *testing.T) {
	s, _, _ := standOff(t, 2)
	s.add("zombie", xy(30, 40)).posed(gamecore.Body)
	s.add("zombie", xy(32, 40)).posed(gamecore.Body)
	s.deals(survivors, "stirring-speech")
	s.survivorsAct()
	s.Watchful = true
	s.Answers("End phase")
	pass := func(phase string, dice ...gamecore.Face) {
		t.Helper()
		s.interjects(survivors)
		if s.Board().Phase != phase {
			s.Fail("the aside is in the %s, want the %s", s.Board().Phase, phase)
		}
		s.Rolls(dice...)
		s.Answers("Carry on")
	}
	pass("Action phase")
	s.Answers("End phase")
	pass("End phase", 1)
	pass("End phase", 1)
	pass("End phase")
	pass("Initiative", 4, 3)
	pass("Action phase")
	s.AwaitsOrders(survivors)
}

// Covers: dead-faint, activation
func TestDeadFaintAtTheStartOfThePhaseCostsAToken(t *testing.T) {
	s := newStory(t)
	cast := s.file("survivor", 3, 5)
	s.add("zombie", xy(40, 40))
	s.deals(zombies, "dead-faint")
	s.zombiesAct()
	s.Watchful = true
	s.Answers("End phase")
	s.interjects(zombies)
	s.Answers("Dead Faint")
	s.Picks(cast[0])
	s.Answers("Carry on")
	s.Prompts(survivors, "Choose 1 to act")
}

func TestUndoTakesBackAnOrderAndTheAsideThatWasPassedAfterIt(t *testing.T) {
	s, ann, _ := standOff(t, 1)
	s.deals(zombies, "dead-faint")
	s.survivorsAct()
	ann.Does("Move", xy(8, 5))
	if err := s.Game.Undo(); err != nil || s.Game.Answered() != 0 {
		s.Fail("undo gives %v, and leaves %d answers", err, s.Game.Answered())
	}
	ann.IsAt(xy(5, 5))
}
