package skirmish

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/move"
	"deadair/physics"
)

const oneAtATime gamecore.Refusal = "Give the models their orders one at a time."

// share is one model's part in an order to many.
type share[U Unit] struct {
	order *Order[U]
	gamecore.Answer
}

// Walk implements [gamecore.Scout]. A model that is to go further goes as a group of one.
func (g *Game[R, U]) Walk(a gamecore.Answer) gamecore.Answer {
	if !g.OnTheTable(a) || !g.TakesOrders(a.Model) || a.Target != 0 {
		return a
	}
	plain := a
	if a.Verb == goTo && g.rules.Check(a) == "" {
		plain = g.moveToward(a)
	}
	if plain.Verb != gamecore.Move || !g.goesFurther(plain) {
		return a
	}
	return gamecore.Answer{Verb: gamecore.Move, Models: []gamecore.ModelID{a.Model}, Item: a.Item, Piece: a.Piece, At: plain.At, Facing: a.Facing}
}

func (g *Game[R, U]) goesFurther(a gamecore.Answer) bool {
	further := g.rules.Phase().Further
	return further != nil && further.Refuses(g.rules.Unit(a.Model), a) == ""
}

// Together implements [gamecore.Scout].
func (g *Game[R, U]) Together(ids []gamecore.ModelID) gamecore.Refusal {
	if refusal := g.mayGroup(ids); refusal != "" {
		return refusal
	}
	moves := func(o gamecore.Option) bool { return o.Verb == gamecore.Move && o.NeedsSpot && o.Refusal == "" }
	if !slices.ContainsFunc(ids, func(id gamecore.ModelID) bool { return slices.ContainsFunc(g.rules.Offers(id), moves) }) {
		return "None of them can move now."
	}
	return ""
}

func (g *Game[R, U]) mayGroup(ids []gamecore.ModelID) gamecore.Refusal {
	if refusal := g.Singly(ids); refusal != "" {
		return refusal
	}
	if g.rules.Phase().Orders.Find(gamecore.Answer{Verb: gamecore.Move}) == nil {
		return "Nobody walks in this phase."
	}
	return ""
}

// Singly implements [gamecore.Scout].
func (g *Game[R, U]) Singly(ids []gamecore.ModelID) gamecore.Refusal {
	switch p := g.rules.Phase(); {
	case p == nil || len(ids) == 0 || g.Scenario.Placing():
		return oneAtATime
	case slices.ContainsFunc(ids, func(id gamecore.ModelID) bool { return !g.TakesOrders(id) }):
		return "Only your own models act together."
	case p.Singly != nil:
		return p.Singly(g.rules.Unit(ids[0]))
	}
	return ""
}

func (g *Game[R, U]) checkGroup(a gamecore.Answer) gamecore.Refusal {
	walk := gamecore.Answer{Verb: gamecore.Move}
	if len(a.Models) == 1 { // it may be going to something
		walk.Item, walk.Piece = a.Item, a.Piece
	}
	if !a.Same(walk) || len(a.Via) > 0 {
		return oneAtATime
	}
	if refusal := g.mayGroup(a.Models); refusal != "" {
		return refusal
	}
	if group := g.rules.Phase().Group; group != nil {
		return group.Check(g.rules.Unit(a.Models[0]), a)
	}
	if !slices.ContainsFunc(g.groupShares(a), g.allows) {
		return "None of them can get any nearer to that spot."
	}
	return ""
}

// GroupMoves splits a group's order into a plain move for each model. One that has begun its
// activation goes first, and then the nearest, who make room for the rest.
func (g *Game[R, U]) GroupMoves(a gamecore.Answer) []gamecore.Answer {
	var moves []gamecore.Answer
	for _, id := range slices.Compact(slices.Sorted(slices.Values(a.Models))) {
		moves = append(moves, gamecore.Answer{Verb: gamecore.Move, Model: id, Item: a.Item, Piece: a.Piece, At: a.At, Facing: a.Facing})
	}
	return move.Ranked(moves, func(a gamecore.Answer) physics.Length {
		if m := g.Board.Model(a.Model); !m.Tokens.Has(gamecore.Spent) {
			return m.Base.At.Dist(a.At)
		}
		return -1
	})
}

func (g *Game[R, U]) groupShares(a gamecore.Answer) (shares []share[U]) {
	p := g.rules.Phase()
	for _, plain := range g.GroupMoves(a) {
		order := p.Orders.Find(gamecore.Answer{Verb: gamecore.Move})
		if g.goesFurther(plain) {
			order = p.Further
		}
		shares = append(shares, share[U]{order, plain})
	}
	return shares
}

// allows reports whether a model can do its share, as things now stand.
func (g *Game[R, U]) allows(s share[U]) bool {
	if g.Board.Result.Over || !g.TakesOrders(s.Model) {
		return false
	}
	u := g.rules.Unit(s.Model)
	return g.rules.Phase().bars(u) == "" && s.order.Refuses(u, s.Answer) == ""
}

// carryOut has each model do its share, if it still can when its turn comes.
func (g *Game[R, U]) carryOut(shares []share[U]) {
	for _, s := range shares {
		if !g.allows(s) {
			continue
		}
		from := g.Board.Model(s.Model).Base
		s.order.Do(g.rules.Unit(s.Model), s.Answer)
		if g.Board.Model(s.Model).Base != from {
			g.Scenario.AfterMove(s.Model, s.Item)
		}
	}
}

// previewShares walks the models one after another, and so must be called on a copy of the
// game. The preview of a single model is that of its order. Of many, it keeps only the paths.
func (g *Game[R, U]) previewShares(shares []share[U], p *gamecore.Preview) {
	for _, s := range shares {
		if !g.allows(s) {
			continue
		}
		var own gamecore.Preview
		s.order.Preview(g.rules.Unit(s.Model), s.Answer, &own)
		if len(shares) == 1 {
			*p = own
			return
		}
		for _, ghost := range own.Moves {
			g.Board.Model(ghost.Model).Base.At = ghost.End()
			p.Moves = append(p.Moves, ghost)
		}
	}
}

func (g *Game[R, U]) previewGroup(a gamecore.Answer, p *gamecore.Preview) {
	phase := g.rules.Phase()
	if phase.Group != nil {
		phase.Group.Preview(g.rules.Unit(a.Models[0]), a, p)
		return
	}
	trial := g.copy()
	trial.previewShares(trial.groupShares(a), p)
	if len(a.Models) > 1 && phase.GroupWarning != "" {
		p.Warnings = append(p.Warnings, phase.GroupWarning)
	}
}

func (g *Game[R, U]) obeyGroup(a gamecore.Answer) {
	group := g.rules.Phase().Group
	if group == nil {
		g.carryOut(g.groupShares(a))
		return
	}
	group.Do(g.rules.Unit(a.Models[0]), a)
	for _, id := range a.Models {
		g.Scenario.AfterMove(id, 0)
	}
}

// copy returns the game of a copy of the referee.
func (g *Game[R, U]) copy() *Game[R, U] {
	return g.rules.Clone().(interface{ embedded() *Game[R, U] }).embedded()
}

func (g *Game[R, U]) embedded() *Game[R, U] { return g }
