package gamecore

import (
	"deadair/maps"
	"deadair/physics"
)

// Guide explains a game as it stands. None of its methods changes the game or
// rolls a die.
type Guide interface {
	// Orders lists what a model could be told to do, refused orders included.
	// Of the options on one target, the obvious one comes first. The list is
	// empty for a model that takes no orders from the seat being asked. Model
	// zero has the orders that are for the side as a whole.
	Orders(ModelID) []Option
	// Offers is Orders without the refusals that take work to find.
	Offers(ModelID) []Option
	// WhyNo says why a model has no order of some kind, not even a refused one.
	WhyNo(ModelID, OrderKind) Refusal
	// Check says why an order, or an option with its spot, is not allowed.
	Check(Answer) Refusal
	// Preview foretells an answer to the current question.
	Preview(Answer) Preview
	// Reach maps the spots that an option which needs one can be given.
	Reach(Answer) Reach
	// Sheet describes a model.
	Sheet(ModelID) Sheet
	// Goal says what a side should be doing now, and where.
	Goal(Side) Goal
	// Tasks lists what else a side wins or scores by, and how far it has got. They are no secret.
	Tasks(Side) []Task
	// Score returns the result, or what it would be if time ran out now. Its awards say what it is made of.
	Score() Result
	// Story says which triggers have fired, which objectives are won, and how near the rest are.
	Story() Story
	Scout
}

// Preview is what would come of an answer.
type Preview struct {
	Title   string
	Refusal Refusal
	Moves   []Ghost
	// Sees lists the enemies in view from the end of a single move.
	Sees     []ModelID
	Sight    *physics.Corridor
	Template *Template
	// Rolls are the throws to come, without faces.
	Rolls []Roll
	Odds  []Chance
	// Counted names what the odds allow for besides the rolls' modifiers, such as a free re-roll.
	Counted []string
	Attack  Attack
	Sequels []Sequel
	// Warnings are risks and costs that the player may not expect.
	Warnings []string
	// Assumes says what the odds take for granted, if they look ahead to the enemy's choices.
	Assumes string
}

// Ghost is where a model would go.
type Ghost struct {
	Model ModelID
	// Path starts where the model stands. For a placement it is only the spot.
	Path   []physics.Point
	Length physics.Length
	Facing physics.Point
	// Level is that of the end of Path.
	Level physics.Storeys
	// Risky is set if a roll could cut the move short.
	Risky bool
	// Leaves is set if the move takes it off the table.
	Leaves bool
	// Pause is where the first of two moves ends, or zero.
	Pause physics.Point
}

// End returns the last spot of the path.
func (g *Ghost) End() physics.Point { return g.Path[len(g.Path)-1] }

// Template is a blast and the models that it would touch.
type Template struct {
	At     physics.Point
	Radius physics.Length
	Under  []ModelID
}

// Chance is the exact probability of one outcome.
type Chance struct {
	Label string
	P     float64
	// Bad is set if the player would rather it did not happen.
	Bad bool
	// Worth is what the outcome of an attack gains or loses. To fell an enemy is worth about 1.
	Worth float64
}

// Sheet is a model's profile and present state, in words.
type Sheet struct {
	// Role is as in "The Cop, Co-Star".
	Role  string
	Stats []Stat
	// Attacks and Effects each have a name and a short explanation.
	Attacks, Effects []Note
	// Status says what the model can still do, or why it can do nothing.
	Status string
	// Actions is how many it has left in this phase.
	Actions int
	// Leftover is set if that is only the rest of a move that it has made, which is no loss to leave.
	Leftover bool
}

// Stat is one attribute of a profile.
type Stat struct{ Name, Value string }

// Note is a term and its explanation.
type Note struct {
	Term
	Detail string
}

// Goal is a side's present aim.
type Goal struct {
	Text  string
	Marks []Mark
	// Objectives are the side's own that are no secret.
	Objectives []Objective
}

// Mark labels a spot on the table.
type Mark struct {
	At    physics.Point
	Label string
	// Zone is the zone that the spot stands for, if any.
	Zone maps.ID
	// Radius, unless it is zero, is that of the round area that it stands for.
	Radius physics.Length
}
