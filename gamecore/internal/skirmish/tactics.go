package skirmish

import (
	"deadair/gamecore"
	"deadair/gamecore/internal/move"
	"deadair/gamecore/internal/scenario"
	"deadair/gamecore/internal/tactics"
	"deadair/physics"
)

// These are the default [tactics.Rules]. They are rough, and serve a ruleset until it has its own.

// Fighter walks 6", and attacks from as far.
func (*Game[R, U]) Fighter(gamecore.ModelID) tactics.Fighter {
	return tactics.Fighter{Pace: move.Inches(6), Strike: move.Inches(6)}
}

// Harm is half a wound.
func (*Game[R, U]) Harm(_, _ gamecore.ModelID) tactics.Wounds { return tactics.Wound / 2 }

// Tolls shuts what is barred, and makes rough ground and obstacles dear.
func (g *Game[R, U]) Tolls(gamecore.ModelID) physics.Tolls {
	return g.TollsAt(move.Prices{Rough: 70, Hurdle: move.Inches(2)})
}

// Leads are the episode's. The dead also go for the nearest of the living.
func (g *Game[R, U]) Leads(mind *tactics.Mind, leads []scenario.Lead) []scenario.Lead {
	for i := 0; i < len(g.Board.Models) && g.Sides[mind.Side].Undead; i++ {
		if m := &g.Board.Models[i]; mind.Opposes(m) {
			leads = append(leads, scenario.Lead{Deed: scenario.Attack, Model: m.ID, Mark: gamecore.Mark{At: m.Base.At}, Level: m.Base.Level})
		}
	}
	return leads
}

// Choices are the plain move, the ladders, and every order on an enemy.
func (g *Game[R, U]) Choices(d *tactics.Decision) {
	id := d.Model.ID
	for _, o := range g.rules.Offers(id) {
		switch {
		case o.Refusal != "":
		case o.Target != 0 && d.Opposes(g.Board.Model(o.Target)):
			d.Attack(tactics.Blow{Advice: Advise(o.Answer, "It is within reach."), Victim: o.Target, Wounds: g.rules.Harm(id, o.Target)})
		case o.Verb == gamecore.Move && o.NeedsSpot:
			d.Move(g.Stride(o.Answer, g.rules.Fighter(id).Pace, g.Crowd(id, nil)))
			g.offerContact(d, o.Answer)
		}
	}
	g.OfferLadder(d)
}

// offerContact offers a plain move up to each enemy within reach, for the attack that can follow it.
func (g *Game[R, U]) offerContact(d *tactics.Decision, a gamecore.Answer) {
	from := d.Model.Base
	for i := range g.Board.Models {
		if m := &g.Board.Models[i]; d.Opposes(m) && m.Base.Level == from.Level && physics.Within(from, m.Base, g.rules.Fighter(a.Model).Pace) && !g.Touching(from, m.Base) {
			a.At = m.Base.At.Toward(from.At, m.Base.Radius+from.Radius+physics.Contact/2)
			d.Attack(tactics.Blow{Advice: Advise(a, "It can strike from there."), Victim: m.ID, Wounds: g.rules.Harm(a.Model, m.ID), Charge: true})
		}
	}
}

// Stride describes a move that is slowed by rough ground and obstacles, in a phase that has the episode's errands.
func (*Game[R, U]) Stride(a gamecore.Answer, reach physics.Length, scene *physics.Scene) tactics.Stride {
	return tactics.Stride{Answer: a, GoTo: goTo, Reach: reach, Scene: scene, Sure: physics.Gait{AvoidRough: true, AvoidObstacles: true}}
}

// OfferLadder offers the one that a model is at, if the phase has [Ladders].
func (g *Game[R, U]) OfferLadder(d *tactics.Decision) {
	if o := g.ordersOf(g.rules.Phase()).Find(gamecore.Answer{Verb: takeLadder}); o != nil {
		for _, a := range o.Answers(g.rules.Unit(d.Model.ID)) {
			d.Step(a, g.Figure(a.Model).Rungs()[0].To, false)
		}
	}
}
