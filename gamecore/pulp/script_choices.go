package pulp

import (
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
	if gain, why := u.grudge(d, v, wounds); gain > 0 {
		d.Offer(skirmish.Advise(a, why), gain-tactics.Value(d.Weights.Noise))
	} else if d.Opposes(v.model()) && v.record().Attitude != neutral || d.Errand.Model == v.id {
		d.Attack(tactics.Blow{Advice: skirmish.Advise(a, "This shot is worth the noise."), Victim: v.id, Wounds: wounds, Loud: true})
	}
}

// grudge is the value of some wounds to a rival, and the reason: for what he holds, or for what he keeps the character from.
func (u unit) grudge(d *tactics.Decision, v unit, wounds tactics.Wounds) (tactics.Value, string) {
	const near = 2 * berth
	points, why := u.g.pointsOf(v.plots()), "A rival who goes down drops his plot points."
	switch e := d.Errand; {
	case v.zombie() || d.Blunt:
		return 0, ""
	case points == 0 && (e.Deed == scenario.PickUp || e.Deed == scenario.Attack) && v.base().At.Dist(e.At) <= near+v.base().Radius:
		points, why = 1, "This rival is in the way."
	}
	return tactics.Value(d.Weights.Bounty * points * int(wounds) / int(tactics.Wound) / v.model().Hits), why
}

// offerRush offers a brawl only with the enemy that the character is after, or a rival. A zombie would pin it down.
func (u unit) offerRush(d *tactics.Decision) {
	rushAt := func(id gamecore.ModelID) gamecore.Answer { return gamecore.Answer{Verb: rush, Model: u.id, Target: id} }
	if id := d.Errand.Model; d.Errand.Deed == scenario.Attack && !u.g.Unit(id).laden() {
		d.Attack(tactics.Blow{
			Advice: skirmish.Advise(rushAt(id), "This is the one that it is after."),
			Victim: id, Wounds: u.g.Harm(u.id, id), Backlash: u.g.Harm(id, u.id), Charge: true, Final: true,
		})
	}
	if v, ok := u.nearestEnemy(far, unit.standing); ok && v.person() && !u.laden() {
		if gain, why := u.grudge(d, v, u.g.Harm(u.id, v.id)-u.g.Harm(v.id, u.id)/4); gain > 0 {
			d.Offer(skirmish.Advise(rushAt(v.id), why), gain)
		}
	}
}
