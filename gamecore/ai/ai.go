// Package ai holds the computer's players, and plays batches of games with them.
// It knows no ruleset: each brings its own scripts.
package ai

import (
	"context"
	"slices"

	"deadair/gamecore"
)

// New returns the player of a level. A human's seat gets the scripted one.
// Players keep no state, so one can serve any number of games.
func New(level gamecore.Level) gamecore.Player {
	switch level {
	case gamecore.Random:
		return atRandom
	case gamecore.Planner:
		return Planner{}.Player(context.Background())
	case gamecore.Idle:
		return Idle
	case gamecore.Human:
		level = gamecore.Scripted
	}
	return func(g *gamecore.Game) gamecore.Answer { return g.Script(level) }
}

// Players returns a player for each seat.
func Players(seats []gamecore.Seat) []gamecore.Player {
	players := make([]gamecore.Player, len(seats))
	for i, seat := range seats {
		players[i] = New(seat.Level)
	}
	return players
}

// Idle gives no orders. It answers anything else as the scripted level does.
func Idle(g *gamecore.Game) gamecore.Answer {
	q := g.Question()
	if i := slices.IndexFunc(q.Options, func(o gamecore.Option) bool { return o.Verb == gamecore.Done && o.Refusal == "" }); q.TakesOrders && i >= 0 {
		return q.Options[i].Answer
	}
	return New(gamecore.Scripted)(g)
}
