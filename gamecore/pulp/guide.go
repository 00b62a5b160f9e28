package pulp

import (
	"fmt"
	"slices"
	"strconv"

	"deadair/gamecore"
	"deadair/gamecore/internal/rulebook"
	"deadair/physics"
)

// pending is what a question in the middle of a step is about, for its previews.
// It is no part of the state: the step is run again to get back to it.
type pending struct {
	fight    fight
	scores   [2][]gamecore.Face
	throws   [2]throw
	need     int
	slipping gamecore.ModelID
}

// commands reports whether the player who is being asked gives a model its orders.
func (g *game) commands(id gamecore.ModelID) bool {
	return (g.Stage == ordersStage || g.Stage == deployStage) && g.Table.Has(id) && g.unit(id).standing() && g.unit(id).side() == g.Table.Acting
}

// Orders implements [gamecore.Guide].
func (g *game) Orders(id gamecore.ModelID) []gamecore.Option {
	if !g.commands(id) || g.busy {
		return nil
	}
	if g.Stage == deployStage {
		return []gamecore.Option{{Answer: gamecore.Answer{Verb: gamecore.Place, Model: id}, Label: "Place", Rule: "set-up", NeedsSpot: true}}
	}
	u := g.unit(id)
	options := orders().Options(u)
	if general := g.mayOrder(u); general != "" {
		for i := range options {
			options[i].Refusal = general
		}
	}
	return options
}

// Offers implements [gamecore.Guide].
func (g *game) Offers(id gamecore.ModelID) []gamecore.Option { return g.Orders(id) }

// Check implements [gamecore.Guide].
func (g *game) Check(a gamecore.Answer) gamecore.Refusal {
	switch u := g.unit(a.Model); {
	case a.Verb == slip && g.busy && a.Model == g.pending.slipping && a.Model != 0:
		_, refusal := u.slipTo(a.At)
		return refusal
	case len(a.Models) > 0 || len(a.Via) > 0:
		return "Characters act one at a time."
	case !g.commands(a.Model) || g.busy:
		return "That model takes no orders now."
	case g.Stage == deployStage && !a.Same(gamecore.Answer{Verb: gamecore.Place, Model: a.Model}):
		return "Models can only be placed now."
	case g.Stage == deployStage && !u.startsOn()(a.At):
		return "It must start on a free spot in the shaded area."
	case g.Stage == deployStage:
		return ""
	case g.mayOrder(u) != "":
		return g.mayOrder(u)
	default:
		return orders().Check(u, a)
	}
}

// Preview implements [gamecore.Guide].
func (g *game) Preview(a gamecore.Answer) (p gamecore.Preview) {
	if g.busy {
		g.previewAnswer(a, &p)
		return p
	}
	if a.Verb == gamecore.Done || a.Verb == finish || a.Verb == name {
		return p
	}
	p.Refusal = g.Check(a)
	if p.Refusal != "" {
		return p
	}
	if a.Verb == gamecore.Place {
		p.Moves = []gamecore.Ghost{{Model: a.Model, Path: []physics.Point{a.At}, Facing: g.Table.Model(a.Model).Facing}}
	} else {
		orders().Foretell(g.unit(a.Model), a, &p)
	}
	return p
}

// previewAnswer foretells the answer to a question in the middle of a step.
func (g *game) previewAnswer(a gamecore.Answer, p *gamecore.Preview) {
	switch f := g.pending.fight; {
	case a.Verb == defend && f.attacker.id != 0:
		ways := f.defences()
		if i := slices.IndexFunc(ways, func(s stance) bool { return s.String() == a.Variant }); i >= 0 {
			f.defender.stance = ways[i]
			f.showOdds(1, p)
		}
	case a.Verb == block && f.attacker.id != 0:
		i, _ := f.blocker()
		if n, err := strconv.Atoi(a.Variant); err == nil && n >= 0 && n <= mostBlocks(g.pending.scores[i], g.pending.scores[1-i]) {
			p.Odds = f.chances(i, f.injuries(f.hits(g.pending.scores, n)))
		}
	case a.Verb == useSkill:
		for _, t := range g.pending.throws {
			if t.term.Text == a.Variant {
				p.Odds = []gamecore.Chance{{Label: "passes", P: float64(t.atLeast(g.pending.need)) / certain}}
			}
		}
	case a.Verb == slip && a.Variant != "":
		p.Refusal = g.Check(a)
		if p.Refusal == "" {
			r, _ := g.unit(a.Model).slipTo(a.At)
			p.Moves = []gamecore.Ghost{{Model: a.Model, Path: r.Points, Length: r.Length, Facing: r.End().Sub(r.Points[0])}}
		}
	}
}

// Reach implements [gamecore.Guide].
func (g *game) Reach(a gamecore.Answer) gamecore.Reach {
	// What is graded later must not see the game move on.
	u := g.Clone().(*game).unit(a.Model)
	switch {
	case a.Verb == slip && g.busy && a.Model == g.pending.slipping && a.Model != 0:
		from, span := u.base().At, physics.Point{X: slipReach, Y: slipReach}
		return rulebook.SureWhere(from.Sub(span), from.Add(span), func(at physics.Point) bool {
			_, refusal := u.slipTo(at)
			return refusal == "" && at.Dist(from) <= slipReach
		})
	case !g.commands(a.Model) || g.busy:
	case a.Verb == gamecore.Place && g.Stage == deployStage:
		return rulebook.SureWhere(physics.Point{}, g.layout.Table.Size(), u.startsOn())
	case a.Verb == gamecore.Move && g.Stage == ordersStage && g.mayOrder(u) == "" && u.mayMove() == "":
		return u.moveReach()
	}
	return gamecore.Reach{}
}

// Goal implements [gamecore.Guide].
func (g *game) Goal(side gamecore.Side) gamecore.Goal {
	if side == zombies {
		return gamecore.Goal{Text: g.terms(zombies).Goal}
	}
	goal := gamecore.Goal{Text: g.terms(side).Goal}
	if g.Table.Turn > 0 {
		goal.Text += fmt.Sprintf(" The game ends after turn %d.", g.episode.End.Turns)
	}
	for _, it := range g.loosePlots() {
		goal.Marks = append(goal.Marks, gamecore.Mark{At: it.At, Label: fmt.Sprintf("%s (%d)", it.Name, g.Plots[it.ID-1].points())})
	}
	return goal
}
