// Package teach is what passes between the battle screen and a coach, such as the tutorial's.
package teach

import (
	"deadair/gamecore"
	"deadair/gamecore/offer"
	"deadair/scenes/internal/ui"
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

// ClickPrompt is the next click that a coach asks for. The zero value asks for none.
type ClickPrompt struct {
	// Label is the text beside it.
	Label string
	At    ui.Rect
	// Cancel is set if it asks for the right button.
	Cancel bool
	// DragTo, if it is set, is where to let go.
	DragTo ui.Vec
	// Round marks a place on the table, and Box the corner of a selection.
	Round, Box bool
}
