package zombietv

import (
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/ruletest"
	"deadair/physics"
)

// Covers: barricades
func TestABarricadeTakesAnActionAndAFour(t *testing.T) {
	s := inCabin(t)
	ann := s.add("survivor", s.against(cabinDoor, -1))
	s.add("zombie", xy(40, 40))
	s.survivorsAct()
	s.Rolls(3, 4)
	ann.Does("Barricade", ruletest.Piece(cabinDoor))
	s.GateIs(gamecore.Gate{Piece: cabinDoor})
	ann.Does("Barricade", ruletest.Piece(cabinDoor))
	s.GateIs(gamecore.Gate{Piece: cabinDoor, Barricades: 1})
	ann.HasActions(0)
}

// Covers: barricades
func TestADoorTakesThreeTokensAndAWindowTwo(t *testing.T) {
	for piece, most := range map[physics.PieceID]int{cabinDoor: 3, cabinWindow: 2} {
		s := inCabin(t)
		s.gate(gamecore.Gate{Piece: piece, Barricades: most - 1})
		ann := s.add("survivor", s.against(piece, -1))
		s.add("zombie", xy(40, 40))
		s.survivorsAct()
		s.Rolls(6)
		ann.Does("Barricade", ruletest.Piece(piece))
		ann.Cannot("any more", "Barricade", ruletest.Piece(piece))
	}
}

// Covers: barricades
func TestBarricadesAreBuiltFromInsideAndAtHand(t *testing.T) {
	s := inCabin(t)
	outside, far := s.add("survivor", s.against(cabinDoor, 1)), s.add("survivor", xy(17, 13))
	s.add("zombie", xy(40, 40))
	s.survivorsAct()
	outside.Cannot("from inside", "Barricade", ruletest.Piece(cabinDoor))
	far.LacksOrder("Barricade")
}

// Covers: barricades, doors
func TestABarricadeStopsSurvivorsUntilTheyTakeItDown(t *testing.T) {
	s := inCabin(t)
	s.gate(gamecore.Gate{Piece: cabinDoor, Barricades: 1})
	s.gate(gamecore.Gate{Piece: cabinWindow, Barricades: 1})
	ann := s.add("survivor", s.against(cabinDoor, -1))
	s.add("zombie", xy(40, 40))
	s.survivorsAct()
	ann.Cannot("no way through", "Move", xy(23, 13))
	ann.Cannot("barricaded", "Open door", ruletest.Piece(cabinDoor))
	ann.Does("Unbar", ruletest.Piece(cabinDoor))
	ann.Does("Move", xy(23, 13))
	ann.IsAt(xy(23, 13))
	ann.HasActions(0)
}

// Covers: barricades, obstacles
func TestEachTwoInchesOfFenceTakeOneToken(t *testing.T) {
	fence := ruletest.Outline(physics.Obstacle, 20, 10, 20, 16)
	fence.Fortifiable = true
	s := newStory(t, fence)
	if sections := len(s.Board().Gates); sections != 3 {
		t.Fatalf("6\" of fence has %d sections", sections)
	}
	middle := s.Board().Gates[1].Piece
	ann, z := s.add("survivor", s.against(middle, -1)), s.add("zombie", s.against(middle, 1))
	s.survivorsAct()
	s.Rolls(4)
	ann.Does("Barricade", ruletest.Piece(middle))
	ann.Cannot("any more", "Barricade", ruletest.Piece(middle))
	s.Answers("End phase")
	z.LacksOrder("Claws and Bite", ann)
	s.Rolls(5, 2)
	z.Does("Smash", ruletest.Piece(middle))
	s.GateIs(gamecore.Gate{Piece: middle})
	z.Does("Claws and Bite", ann)
}
