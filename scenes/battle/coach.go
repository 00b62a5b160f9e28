package battle

import (
	"deadair/gamecore"
	"deadair/gamecore/offer"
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
	// Offer is the prompt beside the dice, if any. If Ahead is set, Game is as it would be after going on from it.
	Offer *offer.Offer
	Ahead bool
	// Board is the board being shown, and Events are those that have finished animating.
	Board  *gamecore.Board
	Events []gamecore.Event
	// Answers are those that led to them.
	Answers []gamecore.Answer
}

// Instruction is what a coach tells the player.
type Instruction struct {
	Lessons []Lesson
	// Order says what to do and Reason why. News explains what has just happened.
	Order, Reason, News string
	// Answer, if set, is the answer that the screen guides the player to, one click at a time.
	Answer *gamecore.Answer
	// Way, if set, is the answer to the offer that it guides them to instead.
	Way *offer.Way
	// Remarks come before all that, and each is shown until it has been acknowledged.
	Remarks   []Remark
	ShowsHand bool
	// Exits are the buttons that leave the lessons.
	Exits []Exit
	// Final is set once the lessons are over. The first exit is then pointed at.
	Final bool
}

// Remark explains something that has happened.
type Remark struct {
	Lesson, Title, Text string
	// It rings a Model, or the Score.
	Model gamecore.ModelID
	Score bool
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
	key     instructionKey
	answers []gamecore.Answer
	prompt  ClickPrompt
	// acknowledged holds the lessons of the remarks that have been read.
	acknowledged map[string]bool
}

// remark returns the first that has not been acknowledged, or nil.
func (c *coaching) remark() *Remark {
	for i, r := range c.instruction.Remarks {
		if !c.acknowledged[r.Lesson] {
			return &c.instruction.Remarks[i]
		}
	}
	return nil
}

// instructionKey changes whenever the coach should be asked again.
type instructionKey struct {
	revision, seen int
	asked          bool
	phase          session.Phase
}

// WithCoach gives the scene a coach, which may be nil, and returns it.
func (s *Scene) WithCoach(c Coach) *Scene {
	s.coaching = coaching{coach: c, acknowledged: map[string]bool{}}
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
	if s.caughtUp() {
		c.answers = s.game().Answers()
	}
	c.instruction = c.coach.Instruct(GameView{
		Game: s.game(), Asked: now.asked, Offer: s.openOffer(), Ahead: s.session.Ahead(),
		Board: &s.animator.Board, Events: events[:now.seen], Answers: c.answers,
	})
	s.revealInstruction()
}

// revealInstruction brings into view whatever the coach is speaking of.
func (s *Scene) revealInstruction() {
	switch r, a := s.coaching.remark(), s.coaching.instruction.Answer; {
	case r != nil:
		s.camera.Reveal(s.spotsOf([]gamecore.ModelID{r.Model})...)
	case a != nil && s.question() != nil:
		s.camera.Reveal(s.spotsAffected(&intent{answer: *a, preview: s.game().Guide().Preview(*a)})...)
	}
}

// handHidden reports whether the player's cards are hidden during a lesson.
func (s *Scene) handHidden() bool {
	return s.coaching.coach != nil && !s.coaching.instruction.ShowsHand
}
