package battle

import (
	"deadair/gamecore"
	"deadair/scenes/battle/internal/session"
)

// Coach teaches a game while it is played. It only advises: the player may do anything.
type Coach interface {
	// Instruct says what to tell the player. It is called again whenever the view of the game changes.
	Instruct(GameView) Instruction
}

// GameView is a game as the player has seen it so far.
type GameView struct {
	// Game may be ahead of the screen, unless the player is being Asked.
	Game  *gamecore.Game
	Asked bool
	// Board is the board being shown, and Events are those that have finished animating.
	Board  *gamecore.Board
	Events []gamecore.Event
}

// Instruction is what a coach tells the player.
type Instruction struct {
	Lessons []Lesson
	// Order says what to do and Reason why. News explains what has just happened.
	Order, Reason, News string
	// Answer, if set, is the answer that the screen guides the player to, one click at a time.
	Answer *gamecore.Answer
	// Exits are the buttons that leave the lessons.
	Exits []Exit
	// Final is set once the lessons are over. The first exit is then pointed at, and the hand of cards is shown.
	Final bool
}

// Lesson is one of the things that a coach teaches.
type Lesson struct {
	Name          string
	Done, Current bool
}

// Exit is a button that leads to another scene.
type Exit struct {
	Label, Help string
	Open        func()
}

// coaching is a coach and its latest instruction.
type coaching struct {
	coach       Coach
	instruction Instruction
	// key is the state that the instruction was given for.
	key    instructionKey
	prompt ClickPrompt
}

// instructionKey changes whenever the coach should be asked again.
type instructionKey struct {
	revision, seen int
	asked          bool
	phase          session.Phase
}

// WithCoach gives the scene a coach, which may be nil, and returns it.
func (s *Scene) WithCoach(c Coach) *Scene {
	s.coaching = coaching{coach: c}
	return s
}

// updateInstruction asks the coach again if the game has moved on.
func (s *Scene) updateInstruction() {
	c := &s.coaching
	events := s.game().Events()
	now := instructionKey{s.session.Revision(), min(c.key.seen, len(events)), s.question() != nil, session.PhaseOf(&s.animator.Board)}
	if s.caughtUp() {
		now.seen = len(events)
	}
	if now == c.key {
		return
	}
	c.key = now
	c.instruction = c.coach.Instruct(GameView{s.game(), now.asked, &s.animator.Board, events[:now.seen]})
	if a := c.instruction.Answer; a != nil && now.asked {
		s.camera.Reveal(s.spotsAffected(&intent{answer: *a, preview: s.game().Guide().Preview(*a)})...)
	}
}

// handHidden reports whether the player's cards are hidden during a lesson.
func (s *Scene) handHidden() bool { return s.coaching.coach != nil && !s.coaching.instruction.Final }
