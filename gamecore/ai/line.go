package ai

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/ai/value"
)

// line is a way for a side to go on: perhaps an order to give first, and then a plan for some turns.
type line struct {
	first *gamecore.Answer
	plan  gamecore.PlanID
	turns int
}

// follow plays a line through one imagined future, and judges where it ends.
func (l line) follow(g *gamecore.Game, future gamecore.Seed) value.Chance {
	seats := g.Setup().Seats
	side := seats[g.Question().Seat].Side
	players := make([]gamecore.Player, len(seats))
	for i, seat := range seats {
		players[i] = l.next
		if seat.Side != side {
			players[i] = imaginedEnemy(g.Rules().Sides()[seat.Side], future)
		}
	}
	dream := g.Imagine(future)
	// A script that gave a refused answer would fail the real game too; here the
	// future is only judged as it stands.
	_ = dream.PlayOut(gamecore.Playout{Players: players, Limit: answerLimit, Turns: g.Board().Turn + l.turns, Quiet: true})
	return value.NetFor(g.Setup().Episode.Rules).Of(dream, side)
}

// next is the side's player. The first order may be refused in a future whose secrets differ.
func (l *line) next(g *gamecore.Game) gamecore.Answer {
	if first := l.first; first != nil {
		l.first = nil
		if g.Check(*first) == "" {
			return *first
		}
	}
	return g.Advise(gamecore.Brief{Level: gamecore.Scripted, Plan: l.plan}).Answer
}

// imaginedEnemy plays by the book in every other future, if its side has one. Nothing says who is really playing it.
func imaginedEnemy(side gamecore.SideInfo, future gamecore.Seed) gamecore.Player {
	if future%2 == 1 && slices.Contains(side.Levels, gamecore.Book) {
		return New(gamecore.Book)
	}
	return New(gamecore.Scripted)
}
