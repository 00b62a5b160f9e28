package battle

import (
	"deadair/gamecore"
)

// Coach teaches a game while it is played. It only advises: the player may do anything.
type Coach interface {
	// Cue says what to tell the player. It is asked again whenever the moment changes.
	Cue(Moment) Cue
}

// Moment is a game as the player has seen it so far.
type Moment struct {
	// Game may be ahead of the screen, unless the player is being Asked.
	Game  *gamecore.Game
	Asked bool
	// Board is the one on show, and Events are those that have finished playing.
	Board  *gamecore.Board
	Events []gamecore.Event
}

// Cue is one instruction from a coach.
type Cue struct {
	Lessons []Lesson
	// Order says what to do and Reason why. News explains what has just happened.
	Order, Reason, News string
	// Answer, if there is one, is what the screen points the way to, a click at a time.
	Answer *gamecore.Answer
	// Exits are the ways out of the lessons.
	Exits []Exit
	// Final is set once they are over. The first exit is then pointed at, and the
	// hand of cards, which was kept out of the way, is shown.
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
	Take        func()
}

// coaching is a coach and its latest cue.
type coaching struct {
	coach Coach
	cue   Cue
	// occasion is what the cue was given for.
	occasion occasion
	pointer  Pointer
}

// occasion tells one moment from the next.
type occasion struct {
	revision, seen int
	asked          bool
	phase          phase
}

// Coached gives the scene a coach, which may be nil, and returns it.
func (s *Scene) Coached(c Coach) *Scene {
	s.coaching = coaching{coach: c}
	return s
}

// takeCue asks the coach for a new cue, if the moment has changed.
func (s *Scene) takeCue() {
	c := &s.coaching
	events := s.game.Events()
	now := occasion{s.revision, min(c.occasion.seen, len(events)), s.asking() != nil, phaseOf(&s.reel.Board)}
	if s.caughtUp() {
		now.seen = len(events)
	}
	if now == c.occasion {
		return
	}
	c.occasion = now
	c.cue = c.coach.Cue(Moment{s.game, now.asked, &s.reel.Board, events[:now.seen]})
	if a := c.cue.Answer; a != nil && now.asked {
		s.camera.Reveal(s.traceOf(&intent{answer: *a, preview: s.game.Guide().Preview(*a)})...)
	}
}

// handWithheld reports whether the player's cards are kept out of the way of a lesson.
func (s *Scene) handWithheld() bool { return s.coaching.coach != nil && !s.coaching.cue.Final }
