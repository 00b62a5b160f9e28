package zombietv

import (
	"testing"

	"deadair/gamecore"
	"deadair/physics"
)

// Covers: barricades
func TestABarricadeTakesAnActionAndAFour(t *testing.T) {
	s := inCabin(t)
	ann := s.add("survivor", s.against(cabinDoor, -1))
	s.add("zombie", xy(40, 40))
	s.survivorsAct()
	s.rolls(3, 4)
	ann.does("Barricade", thePiece(cabinDoor))
	s.gateIs(gamecore.Gate{Piece: cabinDoor})
	ann.does("Barricade", thePiece(cabinDoor))
	s.gateIs(gamecore.Gate{Piece: cabinDoor, Barricades: 1})
	ann.hasActions(0)
}

// Covers: barricades
func TestADoorTakesThreeTokensAndAWindowTwo(t *testing.T) {
	for piece, most := range map[physics.PieceID]int{cabinDoor: 3, cabinWindow: 2} {
		s := inCabin(t)
		s.gate(gamecore.Gate{Piece: piece, Barricades: most - 1})
		ann := s.add("survivor", s.against(piece, -1))
		s.add("zombie", xy(40, 40))
		s.survivorsAct()
		s.rolls(6)
		ann.does("Barricade", thePiece(piece))
		ann.cannot("any more", "Barricade", thePiece(piece))
	}
}

// Covers: barricades
func TestBarricadesAreBuiltFromInsideAndAtHand(t *testing.T) {
	s := inCabin(t)
	outside, far := s.add("survivor", s.against(cabinDoor, 1)), s.add("survivor", xy(17, 13))
	s.add("zombie", xy(40, 40))
	s.survivorsAct()
	outside.cannot("from inside", "Barricade", thePiece(cabinDoor))
	far.lacksOrder("Barricade")
}

// Covers: barricades, doors
func TestABarricadeStopsSurvivorsUntilTheyTakeItDown(t *testing.T) {
	s := inCabin(t)
	s.gate(gamecore.Gate{Piece: cabinDoor, Barricades: 1})
	s.gate(gamecore.Gate{Piece: cabinWindow, Barricades: 1})
	ann := s.add("survivor", s.against(cabinDoor, -1))
	s.add("zombie", xy(40, 40))
	s.survivorsAct()
	ann.cannot("no way through", "Move", xy(23, 13))
	ann.cannot("barricaded", "Open door", thePiece(cabinDoor))
	ann.does("Unbar", thePiece(cabinDoor))
	ann.does("Move", xy(23, 13))
	ann.isAt(xy(23, 13))
	ann.hasActions(0)
}

// Covers: barricades, obstacles
func TestEachTwoInchesOfFenceTakeOneToken(t *testing.T) {
	fence := pieceOf(physics.Obstacle, 20, 10, 20, 16)
	fence.Fortifiable = true
	s := newStory(t, fence)
	if sections := len(s.board().Gates); sections != 3 {
		t.Fatalf("6\" of fence has %d sections", sections)
	}
	middle := s.board().Gates[1].Piece
	ann, z := s.add("survivor", s.against(middle, -1)), s.add("zombie", s.against(middle, 1))
	s.survivorsAct()
	s.rolls(4)
	ann.does("Barricade", thePiece(middle))
	ann.cannot("any more", "Barricade", thePiece(middle))
	s.answers("End phase")
	z.lacksOrder("Claws and Bite", ann)
	s.rolls(5, 2)
	z.does("Smash", thePiece(middle))
	s.gateIs(gamecore.Gate{Piece: middle})
	z.does("Claws and Bite", ann)
}
