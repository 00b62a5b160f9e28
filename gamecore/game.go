package gamecore

import (
	"errors"
	"fmt"
	"slices"

	"deadair/maps"
)

// Game is one playing of an episode. It is always either over or waiting on a
// question. It is for one goroutine; give another a [Game.Clone].
type Game struct {
	rules  Ruleset
	setup  Setup
	layout *maps.Layout
	// originalSeats are the seats that the game began with, if it has been reseated.
	originalSeats []Seat

	// start is the state when the present step began, and never changes. now is
	// that step run as far as the tape goes.
	start, now Referee
	tape       tape
	question   *Question

	stream stream
	// loaded replaces the stream in tests.
	loaded Dice
	// imagined marks a planner's copy.
	imagined bool

	// events is the history; those from settled on belong to the present step.
	events  []Event
	settled int
	// answered counts the answers of the whole game.
	answered int
	// touched is set once a person has given one.
	touched bool
	// decisions are those answers, or as many of the first as were kept.
	decisions   []decision
	marks       []mark
	chosenPlans [maxSeats]ChosenPlan
	// These are replaced and never changed, so copies share them.
	packs      []Pack
	milestones []milestone
}

// New starts a game and plays it up to its first question.
func New(rules Ruleset, setup Setup) (*Game, error) {
	layout, err := Prepare(rules, setup.Episode)
	if err != nil {
		return nil, err
	}
	return NewOn(rules, setup, layout)
}

// Prepare checks an episode against its rules and builds its table, which any
// number of games can share.
func Prepare(rules Ruleset, episode *maps.Episode) (*maps.Layout, error) {
	if problems := rules.Check(episode); len(problems) > 0 {
		errs := make([]error, len(problems))
		for i, p := range problems {
			errs[i] = p
		}
		return nil, errors.Join(errs...)
	}
	if _, err := episode.EncodeSound(); err != nil {
		return nil, fmt.Errorf("a game of this could not be saved: %w", err)
	}
	return episode.Layout(), nil
}

// NewOn is [New] for an episode that has been through [Prepare].
func NewOn(rules Ruleset, setup Setup, layout *maps.Layout) (*Game, error) {
	g, err := assemble(rules, setup, layout)
	if err != nil {
		return nil, err
	}
	g.resume(false)
	return g, nil
}

func assemble(rules Ruleset, setup Setup, layout *maps.Layout) (*Game, error) {
	if err := checkSeats(rules.Sides(), setup.Seats); err != nil {
		return nil, err
	}
	if err := setup.Season.check(rules); err != nil {
		return nil, err
	}
	return &Game{rules: rules, setup: setup, layout: layout, start: rules.Start(setup, layout), stream: newStream(setup.Seed)}, nil
}

// Arrange makes a game of a referee that has been arranged by hand, with the given
// dice. It is how tests set a scene. The game has no history of the arranging.
func Arrange(rules Ruleset, setup Setup, layout *maps.Layout, referee Referee, dice Dice) *Game {
	g := &Game{rules: rules, setup: setup, layout: layout, start: referee, stream: newStream(setup.Seed), loaded: dice}
	g.resume(false)
	return g
}

// Rules returns the ruleset being played.
func (g *Game) Rules() Ruleset { return g.rules }

// Setup returns what the game was started with.
func (g *Game) Setup() Setup { return g.setup }

// Layout returns the table as it stands.
func (g *Game) Layout() *maps.Layout { return g.layout.Without(g.Board().Cleared) }

// FirstLayout returns the table as it was before anything was cleared from it.
func (g *Game) FirstLayout() *maps.Layout { return g.layout }

// Board returns the board as it stands. It is read-only, and good until the
// game next changes.
func (g *Game) Board() *Board { return g.now.Visible() }

// Guide explains the game as it stands, until it next changes.
func (g *Game) Guide() Guide { return g.now }

// Events returns the whole history, read-only. Answers only add to it; undo
// shortens it.
func (g *Game) Events() []Event { return g.events }

// Question returns what the game is waiting for, or nil if it is over.
func (g *Game) Question() *Question { return g.question }

// Answered counts the answers given so far.
func (g *Game) Answered() int { return g.answered }

// Touched reports whether a person has decided anything in the game.
func (g *Game) Touched() bool { return g.touched }

// Check says why an answer would be refused, or is empty if it would not be.
func (g *Game) Check(a Answer) Refusal {
	if g.question == nil {
		return "The game is over."
	}
	if a.Verb == Concede {
		return ""
	}
	return g.question.check(g.now, a)
}

// Answer answers the question and plays on to the next. If it returns an error,
// that is a [Refusal] and nothing has changed.
func (g *Game) Answer(a Answer) error {
	if refusal := g.Check(a); refusal != "" {
		return refusal
	}
	if !g.question.passedBy(a) {
		g.remember()
	}
	a = g.withPacks(a)
	a.Models = slices.Clone(a.Models)
	a.Via = slices.Clone(a.Via)
	g.recordAnswer(a)
	g.keepChosenPlan(g.question, &a)
	g.answered++
	g.touched = g.touched || g.setup.Seats[g.question.Seat].Level == Human && !g.question.passedBy(a)
	if a.Verb == Concede {
		g.concede()
	} else {
		g.tape.Answers = append(g.tape.Answers, a)
	}
	g.resume(false)
	return nil
}

// Clone returns a game that changes independently. It cannot undo past this point.
func (g *Game) Clone() *Game {
	c := *g
	c.now = g.now.Clone()
	c.tape = g.tape.clone()
	c.events = slices.Clone(g.events)
	c.decisions = slices.Clone(g.decisions)
	c.marks = nil
	return &c
}
