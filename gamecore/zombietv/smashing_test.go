package zombietv

import (
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/ruletest"
	"deadair/physics"
)

// Covers: barricades, doors
func TestBarricadesAreHitAutomaticallyAndGoBeforeTheWindow(t *testing.T) {
	s := inCabin(t)
	s.gate(gamecore.Gate{Piece: cabinWindow, Barricades: 1})
	s.add("survivor", xy(12, 17))
	z := s.add("zombie", s.against(cabinWindow, 1))
	s.zombiesAct()
	s.Rolls(4, 5) // Str 2 against Def 3
	z.Does("Smash", ruletest.Piece(cabinWindow))
	s.GateIs(gamecore.Gate{Piece: cabinWindow, Barricades: 1})
	z.Does("Smash", ruletest.Piece(cabinWindow))
	s.GateIs(gamecore.Gate{Piece: cabinWindow})
}

// Covers: doors
func TestADoorHasDefenceThreeAndAWindowTwo(t *testing.T) {
	for piece, need := range map[physics.PieceID]gamecore.Face{cabinDoor: 5, cabinWindow: 4} {
		s := inCabin(t)
		s.add("survivor", xy(12, 15))
		z := s.add("zombie", s.against(piece, 1))
		s.zombiesAct()
		s.Rolls(need-1, need)
		z.Does("Smash", ruletest.Piece(piece))
		s.GateIs(gamecore.Gate{Piece: piece})
		z.Does("Smash", ruletest.Piece(piece))
		s.GateIs(gamecore.Gate{Piece: piece, Broken: true})
	}
}

// Covers: doors, obstacles
func TestZombiesWalkThroughABrokenDoorAndClimbThroughABrokenWindow(t *testing.T) {
	s := inCabin(t)
	s.gate(gamecore.Gate{Piece: cabinDoor, Broken: true})
	s.gate(gamecore.Gate{Piece: cabinWindow, Broken: true})
	s.add("survivor", xy(12, 15))
	walker, climber := s.add("zombie", xy(21, 13)), s.add("zombie", xy(21, 17))
	s.zombiesAct()
	walker.Does("Move", xy(17, 13))
	walker.IsAt(xy(17, 13))
	s.Rolls(2)
	climber.Does("Move", xy(17, 17))
	climber.IsAt(xy(19, 17))
}

// Covers: barricades
func TestOnlyThreeZombiesAttackOneDoor(t *testing.T) {
	s := newStory(t, ruletest.Area(physics.Building, 10, 10, 20, 20), ruletest.Outline(physics.Door, 20, 11, 20, 16))
	s.add("survivor", xy(12, 15))
	var crowd []figurine
	for i := range physics.Length(4) {
		crowd = append(crowd, s.add("zombie", where{X: s.against(cabinDoor, 1).X, Y: (12 + i) * physics.Inch}))
	}
	s.zombiesAct()
	s.Rolls(1, 1, 1, 1)
	for _, z := range crowd[:3] {
		z.Does("Smash", ruletest.Piece(cabinDoor))
	}
	crowd[2].Does("Smash", ruletest.Piece(cabinDoor))
	crowd[3].Cannot("Only three", "Smash", ruletest.Piece(cabinDoor))
}
