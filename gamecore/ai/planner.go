package ai

import (
	"cmp"
	"context"
	"slices"

	"deadair/gamecore"
	"deadair/physics"
)

// DefaultThink is the planner's usual budget: futures for each phase.
const DefaultThink = 360

// A future is judged after this many turns, when it tries out a plan or an order.
const (
	planHorizon  = 3
	orderHorizon = 2
)

// Planner tries things out in imagined futures: first a plan for the turn, then each order
// in which the plans differ. It never sees the real dice or hidden cards, and its choice
// depends on the seed but not on the number of cores.
type Planner struct {
	// Think is about the number of futures for each phase. Zero is DefaultThink.
	Think int
}

// Player returns the planner as a player that stops thinking when ctx ends.
func (p Planner) Player(ctx context.Context) gamecore.Player {
	return func(g *gamecore.Game) gamecore.Answer { return p.Answer(ctx, g) }
}

// Answer answers the game's question. If ctx ends, it makes do with what it has found so far.
func (p Planner) Answer(ctx context.Context, g *gamecore.Game) gamecore.Answer {
	s := p.search(g)
	chosen := g.ChosenPlan(g.Question().Seat)
	if len(s.plans) > 0 && (chosen == gamecore.ChosenPlan{} || chosen.Turn != g.Board().Turn) {
		chosen = gamecore.ChosenPlan{Plan: s.bestPlan(ctx).ID, Turn: g.Board().Turn}
	}
	a := s.bestOrder(ctx, chosen.Plan, 0).Answer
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
	s := p.search(g)
	if len(s.plans) > 0 {
		h.Plan = s.bestPlan(ctx)
	}
	h.Advice = s.bestOrder(ctx, h.Plan.ID, model)
	return h
}

// search is the planner's work on one question.
type search struct {
	game  *gamecore.Game
	plans []gamecore.Plan
	// forPlans is the number of futures for choosing a plan, and forRival for each order that rivals the plan's own.
	forPlans, forRival int
}

// search shares out the budget. A horde, or a side too large to give each order a few futures, spends it all on its plan.
func (p Planner) search(g *gamecore.Game) search {
	const ordersPercent, rivalsPerModel, fewest = 60, 2, 3
	side := g.Setup().Seats[g.Question().Seat].Side
	info := g.Rules().Sides()[side]
	s := search{game: g, plans: g.Plans(), forPlans: cmp.Or(p.Think, DefaultThink) / max(info.Weight, 1)}
	models := 0
	for i := range g.Board().Models {
		if m := &g.Board().Models[i]; m.Side == side && m.InPlay() {
			models++
		}
	}
	forOrders := s.forPlans * ordersPercent / 100
	if each := forOrders / (rivalsPerModel * max(models, fewest)); each >= fewest && !info.Undead && g.Board().Turn > 0 {
		s.forPlans -= forOrders
		s.forRival = each
	}
	return s
}

func (s search) bestPlan(ctx context.Context) gamecore.Plan {
	lines := make([]line, len(s.plans))
	inForce := 0
	for i, plan := range s.plans {
		lines[i] = line{plan: plan.ID, turns: planHorizon}
		if plan.ID == s.game.ChosenPlan(s.game.Question().Seat).Plan {
			inForce = i
		}
	}
	return s.plans[newRace(s.game, lines, s.forPlans).winner(ctx, inForce)]
}

// bestOrder tries the answer of each plan as a single departure from the plan in force.
func (s search) bestOrder(ctx context.Context, inForce gamecore.PlanID, model gamecore.ModelID) gamecore.Advice {
	brief := gamecore.Brief{Level: gamecore.Scripted, Plan: inForce, Model: model}
	orders := []gamecore.Advice{s.game.Advise(brief)}
	if s.forRival == 0 {
		return orders[0]
	}
	for _, plan := range s.plans {
		brief.Plan = plan.ID
		rival := s.game.Advise(brief)
		if !slices.ContainsFunc(orders, func(o gamecore.Advice) bool { return alike(o.Answer, rival.Answer) }) {
			orders = append(orders, rival)
		}
	}
	lines := make([]line, len(orders))
	for i := range orders {
		lines[i] = line{first: &orders[i].Answer, plan: inForce, turns: orderHorizon}
	}
	return orders[newRace(s.game, lines, s.forRival*(len(lines)-1)).winner(ctx, 0)]
}

// alike reports whether two answers differ too little for a few futures to tell them apart.
func alike(a, b gamecore.Answer) bool {
	const near = 2 * physics.Inch
	return a.Same(b) && a.At.Dist(b.At) < near && slices.Equal(slices.Sorted(slices.Values(a.Models)), slices.Sorted(slices.Values(b.Models)))
}
