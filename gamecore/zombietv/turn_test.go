package zombietv

import (
	"testing"

	"deadair/gamecore"
	"deadair/physics"
)

// Covers: turn
func TestATurnIsInitiativeTwoActionPhasesAndAnEndPhase(t *testing.T) {
	s, ann, z := standOff(t, 2)
	s.rolls(2, 3)
	s.beginGame()
	z.does("Move", z.west(1))
	s.answers("End phase")
	ann.does("Wait")
	s.rolls(3, 2)
	s.answers("End phase")
	s.logs("Turn 1.", "initiative", "The zombies act.", "The survivors act.", "End phase.", "Turn 2.", "The survivors act.")
	ann.hasActions(2)
}

// Covers: turn
func TestOnlyTheActingSideTakesOrders(t *testing.T) {
	s, _, z := standOff(t, 1)
	s.survivorsAct()
	z.lacksOrder("Move")
	if s.game.Check(gamecore.Answer{Verb: gamecore.Move, Model: z.id, At: physics.Point(z.west(1))}) == "" {
		t.Error("a zombie can be moved in the survivors' phase")
	}
}

// Covers: turn, stunned
func TestTheFirstPlayerRecoversFirst(t *testing.T) {
	s, _, z := standOff(t, 1)
	s.add("survivor", xy(5, 7))
	ann := s.add("survivor", xy(5, 9)).stunned()
	z.stunned()
	s.acts(survivors, zombies)
	s.rolls(6, 1)
	s.answers("End phase")
	z.lacks(gamecore.Stunned)
	ann.holds(gamecore.Stunned)
}
