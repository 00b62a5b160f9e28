package ai

import (
	"cmp"
	"context"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"deadair/gamecore"
	"deadair/internal/fault"
)

// DefaultThink is the planner's usual budget: rollouts for each phase.
const DefaultThink = 360

// horizon is the number of turns that a rollout plays before it is judged.
const horizon = 6

// loyalty is the head start, in thousandths of a victory point, that the plan in
// force has over the others. It stands for the rollouts that chose it before.
const loyalty = 2000

// Planner chooses among a script's plans by playing each a few turns ahead,
// against the scripted opponent. It never sees the real dice or hidden cards, and
// its choice depends on the seed but not on the number of cores.
type Planner struct {
	// Think is the number of rollouts for each phase. Zero is DefaultThink.
	Think int
}

// Player returns the planner as a player that stops thinking when ctx ends.
func (p Planner) Player(ctx context.Context) gamecore.Player {
	return func(g *gamecore.Game) gamecore.Answer { return p.Answer(ctx, g) }
}

// Answer plans once a turn, and follows that plan until the next. If ctx ends, it
// makes do with what it has found so far.
func (p Planner) Answer(ctx context.Context, g *gamecore.Game) gamecore.Answer {
	chosen := g.ChosenPlan(g.Question().Seat)
	if plans := g.Plans(); len(plans) > 0 && (chosen == gamecore.ChosenPlan{} || chosen.Turn != g.Board().Turn) {
		chosen = gamecore.ChosenPlan{Plan: p.choose(ctx, g, plans).ID, Turn: g.Board().Turn}
	}
	a := g.Advise(gamecore.Brief{Level: gamecore.Scripted, Plan: chosen.Plan}).Answer
	a.ChosenPlan = chosen
	return a
}

// Hint is what the planner would do in a player's place.
type Hint struct {
	gamecore.Advice
	// Plan has no summary if there was nothing to plan.
	Plan gamecore.Plan
}

// Hint plans afresh, and advises on one model, or on any if model is zero.
func (p Planner) Hint(ctx context.Context, g *gamecore.Game, model gamecore.ModelID) Hint {
	var h Hint
	if plans := g.Plans(); len(plans) > 0 {
		h.Plan = p.choose(ctx, g, plans)
	}
	h.Advice = g.Advise(gamecore.Brief{Level: gamecore.Scripted, Plan: h.Plan.ID, Model: model})
	return h
}

// candidate is a plan and the sum of its rollouts.
type candidate struct {
	gamecore.Plan
	total int64
}

// choose is successive halving: every plan meets the same few futures, the worse
// half is dropped, and the rest of the budget goes to those that are left.
func (p Planner) choose(ctx context.Context, g *gamecore.Game, plans []gamecore.Plan) gamecore.Plan {
	budget := p.Think
	if budget <= 0 {
		budget = DefaultThink
	}
	budget /= max(g.Rules().Sides()[g.Setup().Seats[g.Question().Seat].Side].Weight, 1)
	field := make([]candidate, len(plans))
	for i, plan := range plans {
		field[i].Plan = plan
	}
	inForce := g.ChosenPlan(g.Question().Seat).Plan
	field[max(slices.IndexFunc(plans, func(p gamecore.Plan) bool { return p.ID == inForce }), 0)].total = loyalty
	rounds := 0
	for n := len(field); n > 1; n = (n + 1) / 2 {
		rounds++
	}
	future := gamecore.Seed(uint64(g.Setup().Seed)<<32 + uint64(g.Answered())<<12)
	for len(field) > 1 {
		each := max(budget/rounds/len(field), 1)
		if !race(ctx, g, field, future, each) {
			break
		}
		future += gamecore.Seed(each)
		slices.SortStableFunc(field, func(a, b candidate) int { return int(b.total - a.total) })
		field = field[:(len(field)+1)/2]
	}
	return field[0].Plan
}

// race adds some rollouts to each candidate, on all cores. It reports whether it finished.
func race(ctx context.Context, g *gamecore.Game, field []candidate, first gamecore.Seed, each int) bool {
	var next atomic.Int64
	var workers sync.WaitGroup
	work := func() {
		for i := int(next.Add(1) - 1); i < each*len(field) && ctx.Err() == nil; i = int(next.Add(1) - 1) {
			c := &field[i%len(field)]
			atomic.AddInt64(&c.total, int64(rollout(g, c.ID, first+gamecore.Seed(i/len(field)))))
		}
	}
	panics := make([]*fault.Panic, runtime.GOMAXPROCS(0))
	for i := range panics {
		workers.Go(func() { panics[i] = fault.Catch(work) })
	}
	workers.Wait()
	cmp.Or(panics...).Raise() // where the caller can catch it
	return ctx.Err() == nil
}

// rollout follows a plan through one imagined future, and returns the prospects it ends with.
func rollout(g *gamecore.Game, plan gamecore.PlanID, future gamecore.Seed) int {
	seats := g.Setup().Seats
	side := seats[g.Question().Seat].Side
	players := make([]gamecore.Player, len(seats))
	for i, seat := range seats {
		players[i] = New(gamecore.Scripted)
		if seat.Side == side {
			players[i] = func(g *gamecore.Game) gamecore.Answer {
				return g.Advise(gamecore.Brief{Level: gamecore.Scripted, Plan: plan}).Answer
			}
		}
	}
	dream := g.Imagine(future)
	// A script that gave a refused answer would fail the real game too; here the
	// rollout is only judged as it stands.
	_ = dream.PlayOut(gamecore.Playout{Players: players, Limit: answerLimit, Turns: g.Board().Turn + horizon, Quiet: true})
	return dream.Evaluate(side)
}
