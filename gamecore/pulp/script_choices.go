package pulp

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/move"
	"deadair/gamecore/internal/scenario"
	"deadair/gamecore/internal/skirmish"
	"deadair/gamecore/internal/tactics"
	"deadair/physics"
)

// These tell the shared player what a character can do.

// Fighter implements [tactics.Rules].
func (g *game) Fighter(id gamecore.ModelID) tactics.Fighter {
	switch u := g.Unit(id); {
	case !u.standing() || u.distracted():
		return tactics.Fighter{Strike: -1}
	case u.zombie():
		return tactics.Fighter{Pace: short, Strike: far}
	}
	return tactics.Fighter{Pace: far, Strike: far}
}

// Harm implements [tactics.Rules]. It supposes that about half of the defender's successes block one.
func (g *game) Harm(by, to gamecore.ModelID) tactics.Wounds {
	v := g.Unit(to)
	attack := g.Unit(by).throwOf(brawl, "").mean()
	defence := max(v.throwOf(brawl, "").mean(), v.throwOf(dodge, "").mean())
	return v.injuryFrom(max(attack-defence/2, attack/4))
}

// injuryFrom is roughly the chance that some hits, in hundredths, injure the model.
func (u unit) injuryFrom(hits int) tactics.Wounds {
	failures := tactics.Wounds(10 * hits * int(success-1) / int(u.health()))
	return failures * tactics.Wound / (tactics.Wound + failures/2)
}

// Tolls implements [tactics.Rules]. Difficult ground slows nobody, but it may be perilous.
func (g *game) Tolls(gamecore.ModelID) physics.Tolls {
	prices := move.Prices{Hurdle: hurdle}
	if len(g.perils) > 0 {
		prices.Rough = 200
	}
	return g.TollsAt(prices)
}

// Leads implements [tactics.Rules]. The ablest character goes for a major plot point, and whoever is best placed for each of the rest.
func (g *game) Leads(mind *tactics.Mind, leads []scenario.Lead) []scenario.Lead {
	league := move.Ranked(g.which(func(u unit) bool { return u.side() == mind.Side }), func(u unit) int { return -u.record().Character.Level })
	for _, it := range g.loosePlots() {
		if slices.ContainsFunc(leads, func(l scenario.Lead) bool { return l.Item == it.ID }) {
			continue
		}
		l := scenario.Lead{Deed: scenario.PickUp, Item: it.ID, Heads: 1, Mark: gamecore.Mark{At: it.At, Label: it.Name}, Level: it.Level}
		if g.Plots[it.ID-1].Major && len(league) > 0 {
			l.By = league[0].id
			league = league[1:]
		}
		leads = append(leads, l)
	}
	return leads
}

// Choices implements [tactics.Rules].
func (g *game) Choices(d *tactics.Decision) {
	u := g.Unit(d.Model.ID)
	if u.mayAttack() == "" {
		u.offerShot(d)
		u.offerRush(d)
	}
	if u.mayMove() != "" {
		return
	}
	g.OfferLadder(d)
	// What is left of a move is worth using only either side of a ladder.
	if u.record().ThisTurn.Moved == 0 || len(g.Ladders()) > 0 {
		walk := g.Stride(gamecore.Answer{Verb: gamecore.Move}, u.allowance(), u.waryScene())
		walk.Sure.AvoidRough = len(g.perils) > 0
		d.Move(walk)
		u.offerDash(d)
	}
}

// offerDash offers the rules' own best way to an item that the character is after. It counts every hurdle, as a stride does not.
func (u unit) offerDash(d *tactics.Decision) {
	if e := d.Errand; e.Role == tactics.Doer && e.Item != 0 && e.Level == u.base().Level && !d.Arrived() {
		if r, refusal := u.wayTo(e.At); refusal == "" {
			_, perilous := u.perilOn(r)
			d.Step(u.moveTo(e.At), u.figure().After(r), perilous)
		}
	}
}

// offerShot offers the one enemy that the rules let it shoot.
func (u unit) offerShot(d *tactics.Decision) {
	v, ok := u.nearestEnemy(longRange, unit.unengaged)
	if !ok {
		return
	}
	a := gamecore.Answer{Verb: fire, Model: u.id, Target: v.id}
	f := u.fightWith(v, stance{skill: shoot}, 0)
	wounds := v.injuryFrom(f.throw(&f.attacker).mean())
	if d.Opposes(v.model()) && v.record().Attitude != neutral || d.Errand.Model == v.id {
		d.Attack(tactics.Blow{Advice: skirmish.Advise(a, "This shot is worth the noise."), Victim: v.id, Wounds: wounds, Loud: true})
	} else if v.laden() {
		gain := d.Weights.Bounty*u.g.worth(v.plots())*int(wounds)/int(tactics.Wound)/v.model().Hits - d.Weights.Noise
		d.Offer(skirmish.Advise(a, "A rival who goes down drops his plot points."), tactics.Value(gain))
	}
}

// offerRush offers a brawl only with the enemy that the character is after. Any other would pin it down.
func (u unit) offerRush(d *tactics.Decision) {
	if id := d.Errand.Model; d.Errand.Deed == scenario.Attack {
		d.Attack(tactics.Blow{
			Advice: skirmish.Advise(gamecore.Answer{Verb: rush, Model: u.id, Target: id}, "This is the one that it is after."),
			Victim: id, Wounds: u.g.Harm(u.id, id), Backlash: u.g.Harm(id, u.id), Charge: true, Final: true,
		})
	}
}
