package zombietv

import (
	"testing"

	"deadair/gamecore"
	"deadair/physics"
)

// Covers: turn
func TestATurnIsInitiativeTwoActionPhasesAndAnEndPhase(t *testing.T) {
	s, ann, z := standOff(t, 2)
	s.Rolls(2, 3)
	s.beginGame()
	z.Does("Move", z.West(1))
	s.Answers("End phase")
	ann.Does("Wait")
	s.Rolls(3, 2)
	s.Answers("End phase")
	s.Logs("Turn 1.", "initiative", "The zombies act.", "The survivors act.", "End phase.", "Turn 2.", "The survivors act.")
	ann.HasActions(2)
}

// Covers: turn
func TestOnlyTheActingSideTakesOrders(t *testing.T) {
	s, _, z := standOff(t, 1)
	s.survivorsAct()
	z.LacksOrder("Move")
	if s.Game.Check(gamecore.Answer{Verb: gamecore.Move, Model: z.ID, At: physics.Point(z.West(1))}) == "" {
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
	s.Rolls(6, 1)
	s.Answers("End phase")
	z.Lacks(gamecore.Stunned)
	ann.Holds(gamecore.Stunned)
}
