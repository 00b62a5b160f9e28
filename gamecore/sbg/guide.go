package sbg

import (
	"deadair/gamecore"
	"deadair/gamecore/internal/rulebook"
	"deadair/internal/words"
	"deadair/physics"
)

// commands reports whether a model takes orders now.
func (g *game) commands(id gamecore.ModelID) bool {
	return !g.busy && phases()[g.stage()] != nil && g.Table.Has(id) && g.Table.Model(id).InPlay() && g.Table.Model(id).Side == g.commander()
}

// Orders implements [gamecore.Guide].
func (g *game) Orders(id gamecore.ModelID) []gamecore.Option {
	if !g.commands(id) {
		return nil
	}
	return phases()[g.stage()].orders.Options(g.unit(id))
}

// Offers implements [gamecore.Guide].
func (g *game) Offers(id gamecore.ModelID) []gamecore.Option { return g.Orders(id) }

// siting returns the check of the spot that the zombie player is being asked for, or nil.
func (g *game) siting(a gamecore.Answer) func(physics.Point) gamecore.Refusal {
	switch {
	case g.stage() == pitStage && a.Verb == hide:
		return g.pitCheck()
	case g.stage() == groupStage && a.Verb == setOut:
		return g.checkGroup
	}
	return nil
}

// Check implements [gamecore.Guide].
func (g *game) Check(a gamecore.Answer) gamecore.Refusal {
	switch check := g.siting(a); {
	case len(a.Via) > 0:
		return "Give a move one leg at a time."
	case check != nil:
		return check(a.At)
	case len(a.Models) > 0:
		return g.checkFormation(a)
	case !g.commands(a.Model):
		return "That model takes no such order now."
	}
	return phases()[g.stage()].orders.Check(g.unit(a.Model), a)
}

// Preview implements [gamecore.Guide].
func (g *game) Preview(a gamecore.Answer) (p gamecore.Preview) {
	if g.busy || a.Verb == gamecore.Done || a.Verb == fireAtWill || a.Verb == anywhere {
		return p
	}
	p.Refusal = g.Check(a)
	switch {
	case p.Refusal != "":
	case a.Verb == hide:
		p.Template = &gamecore.Template{At: a.At, Radius: pitRadius}
	case a.Verb == setOut:
		p.Template = &gamecore.Template{At: a.At, Radius: groupGap}
	case len(a.Models) > 0:
		g.foreseeFormation(a, &p)
	default:
		phases()[g.stage()].orders.Foretell(g.unit(a.Model), a, &p)
	}
	return p
}

// Reach implements [gamecore.Guide].
func (g *game) Reach(a gamecore.Answer) gamecore.Reach {
	// What is graded later must not see the game move on.
	then := g.clone()
	size := g.layout.Table.Size()
	switch check := then.siting(a); {
	case check != nil:
		return rulebook.SureWhere(physics.Point{}, size, func(at physics.Point) bool { return check(at) == "" })
	case !g.commands(a.Model):
	case g.stage() == deployStage:
		return rulebook.SureWhere(physics.Point{}, size, then.unit(a.Model).deploys())
	case a.Verb == gamecore.Move && g.stage() == marchStage && g.unit(a.Model).mayMove() == "":
		return then.unit(a.Model).reach()
	}
	return gamecore.Reach{}
}

// Goal implements [gamecore.Guide]. The dead are shown their hidden pits, but only while it is their player's turn to look.
func (g *game) Goal(side gamecore.Side) gamecore.Goal {
	goal := gamecore.Goal{Text: g.episode.Side(sideIDs[side]).Goal}
	for _, p := range g.openPits() {
		goal.Marks = append(goal.Marks, gamecore.Mark{At: p.Base.At.Add(north), Label: "Pit: " + words.Count(p.Hits, "Wound")})
	}
	for _, p := range g.Pits {
		if p.Model == 0 && side == dead && (g.stage() == pitStage || g.stage() == groupStage || g.stage() == huntStage) {
			goal.Marks = append(goal.Marks, gamecore.Mark{At: p.At, Label: "Hidden pit"})
		}
	}
	return goal
}
