package mordheim

import (
	"fmt"
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/rulebook"
	"deadair/physics"
)

func (g *game) placing(id gamecore.ModelID) bool {
	return g.Stage == placeStage && slices.Contains(g.Queue, id)
}

// commands reports whether the player who is being asked gives a model its orders.
func (g *game) commands(id gamecore.ModelID) bool {
	_, takesOrders := phases[g.Stage]
	return takesOrders && !g.busy && g.Table.Has(id) && g.unit(id).InPlay() && g.unit(id).Side == living
}

// Orders implements [gamecore.Guide].
func (g *game) Orders(id gamecore.ModelID) []gamecore.Option {
	switch {
	case g.placing(id):
		return []gamecore.Option{{Answer: gamecore.Answer{Verb: gamecore.Place, Model: id}, Label: "Place", Rule: "set-up", NeedsSpot: true}}
	case g.commands(id):
		return g.orders().Options(g.unit(id))
	}
	return nil
}

// Offers implements [gamecore.Guide].
func (g *game) Offers(id gamecore.ModelID) []gamecore.Option { return g.Orders(id) }

// Check implements [gamecore.Guide].
func (g *game) Check(a gamecore.Answer) gamecore.Refusal {
	switch {
	case len(a.Models) > 0 || len(a.Via) > 0:
		return "Move the models one at a time."
	case g.placing(a.Model) && a.Same(gamecore.Answer{Verb: gamecore.Place, Model: a.Model}):
		if !g.unit(a.Model).sites()(a.At) {
			return "It must go on a free spot of the shaded ground."
		}
		return ""
	case !g.commands(a.Model):
		return "That model takes no such order now."
	}
	return g.orders().Check(g.unit(a.Model), a)
}

// Preview implements [gamecore.Guide].
func (g *game) Preview(a gamecore.Answer) (p gamecore.Preview) {
	if g.busy || a.Verb == gamecore.Done {
		return p
	}
	p.Refusal = g.Check(a)
	if p.Refusal != "" {
		return p
	}
	if u := g.unit(a.Model); a.Verb == gamecore.Place {
		p.Moves = []gamecore.Ghost{{Model: u.ID, Path: []physics.Point{a.At}, Facing: u.Facing}}
	} else {
		g.orders().Foretell(u, a, &p)
	}
	return p
}

// Reach implements [gamecore.Guide].
func (g *game) Reach(a gamecore.Answer) gamecore.Reach {
	if !g.placing(a.Model) && !g.commands(a.Model) {
		return gamecore.Reach{}
	}
	// What is graded later must not see the game move on.
	switch u, size := g.Clone().(*game).unit(a.Model), g.layout.Table.Size(); {
	case g.placing(a.Model):
		return rulebook.SureWhere(physics.Point{}, size, u.sites())
	case a.Verb == cast:
		return rulebook.SureWhere(physics.Point{}, size, u.landings(berth))
	case g.Stage == movementStage && u.mayMove() == "":
		return u.moveReach()
	}
	return gamecore.Reach{}
}

// Goal implements [gamecore.Guide].
func (g *game) Goal(side gamecore.Side) gamecore.Goal {
	goal := gamecore.Goal{Text: g.episode.Side(sideIDs[side]).Goal}
	switch next := g.Table.Turn + 1; {
	case next > g.episode.End.Turns || next >= lastNight:
		goal.Text += " Dawn comes next turn."
	case next < firstDawn:
		goal.Text += fmt.Sprintf(" Dawn can come from turn %d.", min(firstDawn, g.episode.End.Turns+1))
	default:
		goal.Text += fmt.Sprintf(" Dawn comes next turn on %d+.", dawnNeeds(next))
	}
	if side == living {
		goal.Marks = []gamecore.Mark{{At: physics.Point{X: g.layout.Table.Size().X / 2, Y: physics.Inch}, Label: "The north edge"}}
	}
	return goal
}
