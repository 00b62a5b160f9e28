package gamecore

import (
	"deadair/maps"
	"deadair/physics"
)

// Components is what it takes to play an episode on a real table, besides
// models, dice and terrain.
type Components struct {
	Decks    []Deck
	Chits    []Chit
	Stencils []Stencil
	// Arrivals are the profiles that play can bring on, besides by a spawn.
	Arrivals []maps.ProfileID
	// QuickReference lists the articles to keep at hand.
	QuickReference []RuleID
	Briefing       Briefing
}

// Deck is a deck of cards, named as in [Card.Deck].
type Deck struct {
	Name  string
	Cards []CardFace
}

// CardFace is one kind of card in a deck.
type CardFace struct {
	Note
	// Kind is a word or two on who plays it, or how.
	Kind   string
	Copies int
}

// Chit is one kind of token. Its picture is that of Sign, if that is set, or
// else the emblem of the card that Emblem names.
type Chit struct {
	Name   string
	Copies int
	Sign   Tokens
	Emblem RuleID
}

// Stencil is a round template.
type Stencil struct {
	Name, Help string
	Radius     physics.Length
	// Hole is the radius of a base that it fits round, and Inner that of a second
	// circle marked on it. Either may be zero.
	Hole, Inner physics.Length
}

// Briefing says what a ruleset makes of the parts of an episode, in sentences
// that the episode's own data does not give. Any may be empty.
type Briefing struct {
	// Prologue is what is done before the sides deploy.
	Prologue                       string
	Night, Items, Searches, Spawns string
	// Endings are the ways in which play stops, besides the last turn and an exit.
	Endings []string
	// Victory grades a lead in victory points, or is all the scoring of rules that have their own. It starts with its headings.
	Victory [][]string
}
