package sbg

import (
	"testing"

	"deadair/gamecore"
)

// Covers: movement
func TestAMoveIsSixInchesInAnyNumberOfLegs(t *testing.T) {
	s := newStory(t)
	man := s.man(swordsman, 24, 24)
	s.plays(rallyStage)
	man.moves(24, 22)
	man.hasLeft(4)
	man.moves(40, 22)
	man.isAt(28, 22)
	s.isOver()
}

// Covers: movement
func TestACompanyMovesInFormation(t *testing.T) {
	s := newStory(t)
	front, rear := s.man(swordsman, 24, 24), s.man(pikeman, 24, 25)
	s.plays(rallyStage)
	s.Give(gamecore.Answer{Verb: gamecore.Move, Models: []gamecore.ModelID{rear.id, front.id}, At: xy(24, 20.5)})
	front.isAt(24, 20)
	rear.isAt(24, 21)
}

// Covers: prone
func TestStandingUpTakesHalfAMove(t *testing.T) {
	s := newStory(t)
	man := s.man(swordsman, 24, 24)
	man.unit().Posture = gamecore.Prone
	s.plays(rallyStage)
	man.cannot("stand up first", "Move", nobody)
	man.does("Stand up", nobody)
	man.stands()
	man.hasLeft(3)
}
