package innswich

import (
	"slices"
	"strings"

	"deadair/gamecore"
	"deadair/gamecore/internal/rulebook"
	"deadair/physics"
)

// inCharge reports whether a model is among those of the side that is up.
func (g *game) inCharge(id gamecore.ModelID) bool {
	if g.busy || !g.Table.Has(id) || !g.Table.Model(id).InPlay() {
		return false
	}
	u := g.unit(id)
	if g.Stage == rushStage {
		return u.ThisTurn.Rushing
	}
	return len(g.Waiting) > 0 && u.Side == g.Waiting[0] && u.camp() == g.Moving
}

func (g *game) placing(id gamecore.ModelID) bool {
	return g.Stage == placeStage && g.inCharge(id) && g.unit(id).Arriving != 0
}

func (g *game) commands(id gamecore.ModelID) bool { return phases()[g.Stage] != nil && g.inCharge(id) }

// Orders implements [gamecore.Guide].
func (g *game) Orders(id gamecore.ModelID) []gamecore.Option {
	switch {
	case g.placing(id):
		return []gamecore.Option{{Answer: gamecore.Answer{Verb: gamecore.Place, Model: id}, Label: "Place", Rule: "set-up", NeedsSpot: true}}
	case g.commands(id):
		return phases()[g.Stage].orders.Options(g.unit(id))
	}
	return nil
}

// Offers implements [gamecore.Guide].
func (g *game) Offers(id gamecore.ModelID) []gamecore.Option { return g.Orders(id) }

// Check implements [gamecore.Guide].
func (g *game) Check(a gamecore.Answer) gamecore.Refusal {
	switch {
	case len(a.Via) > 0:
		return "Give a move one leg at a time."
	case g.Stage == tokenStage && a.Verb == hideToken:
		return g.checkCache(a.At)
	case len(a.Models) > 0:
		return g.checkHerd(a)
	case g.placing(a.Model) && a.Same(gamecore.Answer{Verb: gamecore.Place, Model: a.Model}):
		if _, ok := g.unit(a.Model).sites()(a.At); !ok {
			return "It must go on a free spot of the shaded ground."
		}
		return ""
	case !g.commands(a.Model):
		return "That model takes no such order now."
	}
	return phases()[g.Stage].orders.Check(g.unit(a.Model), a)
}

// Preview implements [gamecore.Guide].
func (g *game) Preview(a gamecore.Answer) (p gamecore.Preview) {
	if g.busy && a.Verb == strike && g.Table.Has(a.Model) && g.Table.Has(a.Target) {
		u, v := g.unit(a.Model), g.unit(a.Target)
		w := u.g.book().weapon(u.Kit.Melee)
		u.attackOn(v, w, w.Attacks, true).foresee(v, &p)
	}
	if g.busy || a.Verb == gamecore.Done || a.Verb == anyplace {
		return p
	}
	p.Refusal = g.Check(a)
	switch {
	case p.Refusal != "" || a.Verb == hideToken:
	case len(a.Models) > 0:
		g.foreseeHerd(a, &p)
	case a.Verb == gamecore.Place:
		u := g.unit(a.Model)
		at, _ := u.sites()(a.At)
		p.Moves = []gamecore.Ghost{{Model: u.ID, Path: []physics.Point{at}, Facing: u.Facing}}
	default:
		phases()[g.Stage].orders.Foretell(g.unit(a.Model), a, &p)
	}
	return p
}

// Reach implements [gamecore.Guide].
func (g *game) Reach(a gamecore.Answer) gamecore.Reach {
	// What is graded later must not see the game move on.
	then := g.Clone().(*game)
	size := g.layout.Table.Size()
	switch {
	case g.Stage == tokenStage && a.Verb == hideToken:
		return rulebook.SureWhere(physics.Point{}, size, func(at physics.Point) bool { return then.checkCache(at) == "" })
	case g.placing(a.Model):
		sites := then.unit(a.Model).sites()
		return rulebook.SureWhere(physics.Point{}, size, func(at physics.Point) bool { _, ok := sites(at); return ok })
	case !g.commands(a.Model):
		return gamecore.Reach{}
	}
	switch u, o := then.unit(a.Model), phases()[g.Stage].orders.Find(a); {
	case o == nil || !o.NeedsSpot || u.Risen || o.May(u) != "":
		return gamecore.Reach{}
	case a.Verb == throw:
		return rulebook.SureWhere(physics.Point{}, size, u.throwsTo)
	case a.Verb == dash:
		return u.dashReach()
	case u.ThisTurn.Freed:
		return u.breakOutReach()
	default:
		return u.reach(u.ThisTurn.Left, zone, leeway{})
	}
}

// Goal implements [gamecore.Guide].
func (g *game) Goal(side gamecore.Side) gamecore.Goal {
	goal := gamecore.Goal{Text: g.episode.Side(g.sides[side].ID).Goal}
	own := g.of(side, living)
	switch {
	case g.sides[side].Undead:
	case g.Table.Turn > 0 && len(own) == 0:
		goal.Text = "You play zombies now. Let nobody else out of the village."
	case g.plays(actionFilm):
		goal.Text = "Slay the most zombies, and escape by one of the roads."
	case g.plays(survivor):
		goal.Text = "Uncover the most tokens, and escape by one of the roads."
	case len(g.Escaped) > 0:
		goal.Text = "Find a road out of the village. The next to do so takes " + places[len(g.Escaped)%soldiers].name + " place."
	}
	for _, r := range g.roads {
		label := strings.ToUpper(r.edge.String()[:1]) + r.edge.String()[1:] + " road"
		if len(own) == 0 || slices.ContainsFunc(own, func(u unit) bool { return !u.Tried[r.edge] }) {
			goal.Marks = append(goal.Marks, gamecore.Mark{At: g.touching(r.edge, (r.from+r.to)/2), Label: label})
		}
	}
	return goal
}
