package main

import (
	"math/rand/v2"
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/ai"
	"deadair/gamecore/ai/value"
)

// explore plays a game in which the sides now and then follow a plan at random, to reach the positions that the planner's futures do.
func (t table) explore(seed gamecore.Seed) ([]history, error) {
	g, err := t.start(seed)
	if err != nil {
		return nil, err
	}
	players := ai.Players(g.Setup().Seats)
	var wanderers []*wanderer
	var living []gamecore.Side
	for i, seat := range g.Setup().Seats {
		if seat.Level == gamecore.Scripted {
			w := &wanderer{random: rand.New(rand.NewPCG(uint64(seed), uint64(i))), turn: -1}
			wanderers = append(wanderers, w)
			players[i] = w.answer
		}
		if !t.rules.Sides()[seat.Side].Undead {
			living = append(living, seat.Side)
		}
	}
	if err := g.PlayOut(gamecore.Playout{Players: players, Limit: answerLimit, Turns: 1, Quiet: true}); err != nil {
		return nil, err
	}
	histories := make([]history, len(living))
	for g.Question() != nil && g.Answered() < answerLimit {
		for i, side := range living {
			histories[i].turns = append(histories[i].turns, turn{inputs: value.Inputs(g, side)})
		}
		if err := g.PlayOut(gamecore.Playout{Players: players, Limit: answerLimit, Turns: g.Board().Turn + 1, Quiet: true}); err != nil {
			return nil, err
		}
		for _, h := range histories {
			h.turns[len(h.turns)-1].usual = !slices.ContainsFunc(wanderers, func(w *wanderer) bool { return w.plan != "" })
		}
	}
	for i, side := range living {
		histories[i].outcome = fraction(value.Outcome(g, side))
	}
	return histories, nil
}

// wanderer leaves its usual plan in about one turn in six, for two turns or so.
type wanderer struct {
	random *rand.Rand
	plan   gamecore.PlanID
	turn   int
}

func (w *wanderer) answer(g *gamecore.Game) gamecore.Answer {
	if w.turn != g.Board().Turn {
		w.choose(g)
	}
	return g.Advise(gamecore.Brief{Level: gamecore.Scripted, Plan: w.plan}).Answer
}

func (w *wanderer) choose(g *gamecore.Game) {
	plans := g.Plans()
	if len(plans) == 0 {
		return
	}
	w.turn = g.Board().Turn
	switch {
	case w.plan == "" && w.random.IntN(6) == 0:
		w.plan = plans[w.random.IntN(len(plans))].ID
	case w.random.IntN(2) == 0:
		w.plan = ""
	}
}
