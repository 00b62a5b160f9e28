package zombietv

import (
	"deadair/gamecore"
	"deadair/physics"
)

// The helpers here are how the rules change the board and talk to the players.

// note adds a line about a model to the log.
func (g *game) note(id gamecore.ModelID, rule gamecore.RuleID, text string) {
	g.Emit(gamecore.Event{Kind: gamecore.Noted, Model: id, Rule: rule, Text: text})
}

func (g *game) pose(u unit, p gamecore.Posture, rule gamecore.RuleID, text string) {
	g.Emit(gamecore.Event{Kind: gamecore.Posed, Model: u.ID, Posture: p, Rule: rule, Text: text})
}

// mark gives a model some tokens and takes others away.
func (g *game) mark(u unit, give, take gamecore.Tokens) {
	if tokens := u.Tokens&^take | give; tokens != u.Tokens {
		g.Emit(gamecore.Event{Kind: gamecore.Marked, Model: u.ID, Tokens: tokens})
	}
}

// face turns a model toward a spot.
func (g *game) face(u unit, at physics.Point) {
	if facing := at.Sub(u.Base.At); facing != (physics.Point{}) && facing != u.Facing {
		g.Emit(gamecore.Event{Kind: gamecore.Turned, Model: u.ID, Facing: facing})
	}
}

func (g *game) setCounter(side gamecore.Side, counter gamecore.Term, value int) {
	g.Emit(gamecore.Event{Kind: gamecore.Counted, Side: side, Rule: counter.Rule, Name: counter.Text, Value: value})
}

// pick has a side choose n models from a list that starts with the suggested
// ones. With no more than n to choose from, it does not ask.
func (g *game) pick(side gamecore.Side, q gamecore.Question, among []gamecore.ModelID, n int) []gamecore.ModelID {
	if len(among) <= n || n == 0 {
		return among[:min(n, len(among))]
	}
	q.Pick = &gamecore.Pick{Among: among, Min: n, Max: n, Suggested: among[:n]}
	return g.Ask(side, q).Models
}

func option(verb gamecore.Verb, label string) gamecore.Option {
	return gamecore.Option{Answer: gamecore.Answer{Verb: verb}, Label: label}
}
