package zombietv

import (
	"strconv"

	"deadair/gamecore"
	"deadair/gamecore/internal/scenario"
	"deadair/gamecore/internal/skirmish"
	"deadair/gamecore/internal/tactics"
	"deadair/physics"
)

// These tell the shared player what a survivor can do.

// Fighter implements [tactics.Rules].
func (g *game) Fighter(id gamecore.ModelID) tactics.Fighter {
	u := g.Unit(id)
	if !u.able() {
		return tactics.Fighter{Strike: -1}
	}
	stride := g.allowance(u)
	f := tactics.Fighter{Pace: fullActions * stride, Strike: stride, Driven: u.Has(hunger), Aloof: u.Has(loner) || u.Has(animal)}
	if u.Has(slow) && !u.Has(fast) {
		f.Pace = stride
	}
	if u.Has(leader) {
		f.Rallies = near
	}
	return f
}

// Tolls implements [tactics.Rules].
func (g *game) Tolls(id gamecore.ModelID) physics.Tolls {
	side := g.Board.Model(id).Side
	if g.tolls[side].Crossing == nil {
		g.tolls[side] = g.tollsFor(side, func(*gamecore.Gate) physics.Length { return near })
	}
	return g.tolls[side]
}

// Leads implements [tactics.Rules]. Survivors with nothing else to do take shelter.
func (g *game) Leads(mind *tactics.Mind, leads []scenario.Lead) []scenario.Lead {
	if mind.Side == zombies {
		return leads
	}
	for i := 0; i < len(g.Episode.Searches) && mind.Brief.Plan == forage; i++ {
		if search := &g.Episode.Searches[i]; g.unspent(search) {
			leads = append(leads, g.Scenario.SearchLead(search))
		}
	}
	if len(leads) > 0 {
		return leads
	}
	for _, gate := range g.Board.Gates {
		if building := g.gateSites[gate.Piece].building; building != 0 && !gate.Locked && (len(leads) == 0 || leads[len(leads)-1].Piece != building) {
			middle := physics.Polygon(g.Layout.Piece(building).Points).Centre()
			leads = append(leads, scenario.Lead{Deed: scenario.GoThere, Piece: building, Mark: gamecore.Mark{At: middle, Label: "shelter"}})
		}
	}
	return leads
}

// Choices implements [tactics.Rules].
func (g *game) Choices(d *tactics.Decision) {
	u := g.Unit(d.Model.ID)
	if g.Scenario.Placing() {
		g.offerManholes(d, u)
		return
	}
	actions := g.actionsLeft(u)
	if actions == 0 {
		return
	}
	if actions > 1 {
		d.Spare = g.allowance(u)
	}
	g.offerBlows(d, u)
	g.offerShooting(d, u)
	if g.mayMove(u) == "" {
		g.offerCharges(d, u)
		g.offerStrides(d, u)
	}
	if !d.Blunt {
		g.offerSpecials(d, u)
	}
	if d.Errand.Piece != 0 && d.Errand.Deed == scenario.GoThere && !d.Blunt {
		if a, ok := g.hold(u); ok {
			why := "That door or window most needs a barricade."
			if a.Verb == search {
				why = timeToSearch
			}
			d.Offer(skirmish.Advise(a, why), tactics.Value(d.Weights.Fortify))
		}
	}
}

func (g *game) offerStrides(d *tactics.Decision, u unit) {
	walk := tactics.Stride{
		Answer: gamecore.Answer{Verb: gamecore.Move}, GoTo: gamecore.Move,
		Reach: g.allowance(u), Scene: g.surroundings(u), Sure: sureGait(u),
	}
	if len(g.Fuses) > 0 {
		walk.Allows = func(at physics.Point) bool { return !g.underFuse(u.baseAt(at)) }
		if g.underFuse(u.Base) {
			walk.Cost = -tactics.Value(d.Weights.Bounty)
		}
	}
	d.Move(walk)
	if gate := d.Barrier(walk); gate != 0 {
		d.Offer(skirmish.Advise(gamecore.Answer{Verb: unbar, Model: u.ID, Piece: gate}, "The barricade is in its way."), tactics.Value(d.Weights.Fortify))
	}
	for i, s := range g.steps(u) {
		d.Step(gamecore.Answer{Verb: climb, Variant: strconv.Itoa(i), Model: u.ID}, s.To, !s.Ladder && !u.Has(catBurglar))
	}
}
