package zombietv

import (
	"deadair/gamecore"
	"deadair/physics"
)

// The helpers here are how the rules change the board and talk to the players.

func (g *game) emit(e gamecore.Event) {
	g.forget(&e)
	g.step.Emit(e)
}

// note adds a line about a model to the log.
func (g *game) note(id gamecore.ModelID, rule gamecore.RuleID, text string) {
	g.emit(gamecore.Event{Kind: gamecore.Noted, Model: id, Rule: rule, Text: text})
}

func (g *game) pose(u unit, p gamecore.Posture, rule gamecore.RuleID, text string) {
	g.emit(gamecore.Event{Kind: gamecore.Posed, Model: u.ID, Posture: p, Rule: rule, Text: text})
}

// mark gives a model some tokens and takes others away.
func (g *game) mark(u unit, give, take gamecore.Tokens) {
	if tokens := u.Tokens&^take | give; tokens != u.Tokens {
		g.emit(gamecore.Event{Kind: gamecore.Marked, Model: u.ID, Tokens: tokens})
	}
}

// face turns a model toward a spot.
func (g *game) face(u unit, at physics.Point) {
	if facing := at.Sub(u.Base.At); facing != (physics.Point{}) && facing != u.Facing {
		g.emit(gamecore.Event{Kind: gamecore.Turned, Model: u.ID, Facing: facing})
	}
}

func (g *game) setCounter(side gamecore.Side, counter gamecore.Term, value int) {
	g.emit(gamecore.Event{Kind: gamecore.Counted, Side: side, Rule: counter.Rule, Name: counter.Text, Value: value})
}

func (g *game) ask(side gamecore.Side, q gamecore.Question) gamecore.Answer {
	q.Seat = g.seats[side]
	g.asked = q
	return g.step.Ask(&g.asked)
}

// choose asks a question of options, unless it has only one.
func (g *game) choose(side gamecore.Side, q gamecore.Question) gamecore.Answer {
	if len(q.Options) == 1 {
		return q.Options[0].Answer
	}
	return g.ask(side, q)
}

// pick has a side choose n models from a list that starts with the suggested
// ones. With no more than n to choose from, it does not ask.
func (g *game) pick(side gamecore.Side, q gamecore.Question, among []gamecore.ModelID, n int) []gamecore.ModelID {
	if len(among) <= n || n == 0 {
		return among[:min(n, len(among))]
	}
	q.Pick = &gamecore.Pick{Among: among, Min: n, Max: n, Suggested: among[:n]}
	return g.ask(side, q).Models
}

// The answers to a question of yes or no.
const (
	accept  gamecore.Verb = "accept"
	decline               = gamecore.Decline
)

// confirm asks a question of yes or no.
func (g *game) confirm(side gamecore.Side, q gamecore.Question, yes, no string) bool {
	q.Options = []gamecore.Option{option(accept, yes), option(decline, no)}
	return g.ask(side, q).Verb == accept
}

func option(verb gamecore.Verb, label string) gamecore.Option {
	return gamecore.Option{Answer: gamecore.Answer{Verb: verb}, Label: label}
}
