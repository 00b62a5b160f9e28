package orders

import (
	"deadair/gamecore"
	"deadair/physics"
)

// Subject is the model, piece of terrain or item that an order is done to.
type Subject struct {
	Model gamecore.ModelID
	Piece physics.PieceID
	Item  gamecore.ItemID
}

// SubjectOf returns what an answer is done to.
func SubjectOf(a gamecore.Answer) Subject { return Subject{a.Target, a.Piece, a.Item} }

// Intent is the answer that a click would give, and what would come of it.
type Intent struct {
	Answer  gamecore.Answer
	Preview gamecore.Preview
	Rule    gamecore.RuleID
	// Sequel answers the question that the answer leads to, and Menu has the alternatives. Either may be nil.
	Sequel *gamecore.Answer
	Menu   *Menu
	// On is the menu's subject.
	On Subject
	// GroupTarget is the enemy that a group is sent at. The answer is then only the first of its attacks.
	GroupTarget gamecore.ModelID
}
