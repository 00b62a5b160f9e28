package sbg

import (
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/ruletest"
)

// Covers: movement
func TestAMoveIsSixInchesInAnyNumberOfLegs(t *testing.T) {
	s := newStory(t)
	man := s.man(swordsman, 24, 24)
	s.plays(rallyStage)
	man.Moves(24, 22)
	man.hasLeft(4)
	man.Moves(40, 22)
	man.IsAt(ruletest.At(28, 22))
	s.isOver()
}

// Covers: movement
func TestACompanyMovesInFormation(t *testing.T) {
	s := newStory(t)
	front, rear := s.man(swordsman, 24, 24), s.man(pikeman, 24, 25)
	s.plays(rallyStage)
	s.Give(gamecore.Answer{Verb: gamecore.Move, Models: []gamecore.ModelID{rear.ID, front.ID}, At: ruletest.XY(24, 20.5)})
	front.IsAt(ruletest.At(24, 20))
	rear.IsAt(ruletest.At(24, 21))
}

// Covers: prone
func TestStandingUpTakesHalfAMove(t *testing.T) {
	s := newStory(t)
	man := s.man(swordsman, 24, 24)
	man.unit().Posture = gamecore.Prone
	s.plays(rallyStage)
	man.Cannot("stand up first", "Move")
	man.Does("Stand up")
	man.stands()
	man.hasLeft(3)
}
