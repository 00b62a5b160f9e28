package gamecore

import "deadair/physics"

// Scout is the part of a [Guide] that helps a person to move models. The computer's players never use it.
type Scout interface {
	// Walk returns the order that takes a model as far toward the spot, item or terrain of a move
	// as its phase allows. That is the move itself, unless a second action or a run would go further.
	Walk(Answer) Answer
	// Singly says why some models must be given their orders one at a time now, whatever those are.
	Singly([]ModelID) Refusal
	// Together says why some models cannot be moved as a group now, wherever to.
	Together([]ModelID) Refusal
	// Threat maps the spots on which a side's enemies could attack in their next phase.
	// Like Risks, it reads only what lies open on the table.
	Threat(Side) Reach
	// Risks returns a judge of the spots on which models might stand.
	// It stays true to the moment it was made, and remembers what it has worked out.
	Risks() func(ModelID, physics.Base) Risk
	// PackRank says whether a model runs in a pack, and how it stands out.
	PackRank(ModelID) PackRank
	// Favour amends the suggested answer to a pick, so that it serves the orders of some packs.
	Favour(q *Question, suggested []ModelID, packs []Pack) []ModelID
}

// Risk is what a model would face on a spot, in the enemy's next phase.
type Risk struct {
	// Wounded is the chance that it is wounded at least once in close combat.
	Wounded float64
	// Attackers counts the enemies that could get at it, and Shooters those that could fire without moving.
	Attackers, Shooters int
	// Assumes says what the chance takes for granted.
	Assumes string
}
