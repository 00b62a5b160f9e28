package zombietv

import (
	"deadair/gamecore"
	"deadair/gamecore/internal/skirmish"
	"deadair/gamecore/internal/tactics"
	"deadair/gamecore/zombietv/internal/catalogue"
	"deadair/physics"
)

// These put a figure on each melee attack that a survivor could make.

// mostTargets are weighed for each kind of attack, besides any that is worth points.
const mostTargets = 4

// ratedSwing is a swing and what is likely to come of it.
type ratedSwing struct {
	swing
	wounds, backlash tactics.Wounds
	net              worth
}

// rate weighs a swing that is made from a spot.
func (g *game) rate(s swing, from physics.Base) ratedSwing {
	worked := g.aimBlowFrom(s, from)
	return g.rateWorked(s, from, &worked)
}

func (g *game) rateWorked(s swing, from physics.Base, worked *blow) ratedSwing {
	u, target := g.Unit(s.by), g.Unit(s.at)
	r := ratedSwing{swing: s, wounds: g.likelyWounds(worked)}
	felled := r.wounds / tactics.Wounds(target.Hits)
	if target.Has(unstableInnards) && !worked.harm.canStun(target) {
		// It would burst, so the blow will only push it away.
		dice, each := g.likelyHits(worked)
		r.wounds = atLeastOnce(each, dice) / 8
		felled = 0
	}
	if s.allOut && !target.stunned() {
		r.backlash = both(g.likelyStrikeBack(target, u, from), certain-felled)
	}
	const afterLuck = certain * 3 / 5 // of the wounds that a strike back does
	r.net = g.worthOfHit(target).by(r.wounds) - g.worthOfHit(u).by(both(r.backlash, afterLuck))
	return r
}

// bestSwing returns the best of a model's melee attacks on a target from a spot, on any of some grounds. Its wounds are zero if there is none.
func (g *game) bestSwing(u, target unit, from physics.Base, grounds ...swingGround) (best ratedSwing) {
	best.at = target.ID
	for i, at := range u.working() {
		for _, ground := range grounds {
			if !at.IsMelee() || ground != paidSwing && at.Is(catalogue.Unwieldy) {
				continue
			}
			s := swing{by: u.ID, at: target.ID, slot: i, ground: ground}
			worked := g.aimBlowFrom(s, from)
			plain := g.rateWorked(s, from, &worked)
			s.allOut = true
			worked.toHit.dice++
			for _, r := range [...]ratedSwing{plain, g.rateWorked(s, from, &worked)} {
				if r.net > best.net {
					best = r
				}
			}
		}
	}
	return best
}

// blow describes a swing for the shared player.
func (r *ratedSwing) blow(a gamecore.Answer, why string) tactics.Blow {
	return tactics.Blow{Advice: skirmish.Advise(a, why), Victim: r.at, Wounds: r.wounds, Backlash: r.backlash}
}

func (r *ratedSwing) why() string {
	if r.allOut {
		return "The extra die is worth the risk of a strike back."
	}
	return "This blow does the most harm for the risk."
}

func (g *game) offerBlows(d *tactics.Decision, u unit) {
	for foe := range g.inContact(u) {
		best := g.bestSwing(u, g.Unit(foe), u.Base, paidSwing)
		if effort := g.bestEffort(u, g.Unit(foe)); effort.Wounds > 2*best.wounds {
			d.Attack(effort)
		} else if best.wounds > 0 {
			d.Attack(best.blow(g.swingOption(best.swing).Answer, best.why()))
		}
	}
}

// bestEffort is the best way to spend one action on making the blow of the next stronger. Its wounds are zero if there is none.
func (g *game) bestEffort(u, foe unit) (best tactics.Blow) {
	strong, heroics := u.Has(greatStrength) && !u.ThisTurn.Mighty, g.mayBeHeroic(u)
	if !strong && !heroics || g.actionsLeft(u) < fullActions || foe.Has(unstableInnards) {
		return best
	}
	weigh := func(b blow, verb gamecore.Verb, variant testKind) {
		if wounds := g.likelyWounds(&b); wounds > best.Wounds {
			a := gamecore.Answer{Verb: verb, Variant: string(variant), Model: u.ID}
			best = tactics.Blow{Advice: skirmish.Advise(a, "Against so tough an enemy, one great blow does more than two plain ones."), Victim: foe.ID, Wounds: wounds, Final: true}
		}
	}
	for _, i := range u.meleeByMerit() {
		worked := g.aimBlow(swing{by: u.ID, at: foe.ID, slot: i})
		worked.toHit.dice++ // all or nothing
		if strong && u.Attacks[i].Str == 0 {
			mighty := worked
			mighty.harm.str += greatStrengthValue - u.strength()
			weigh(mighty, flex, "")
		}
		if heroics {
			worked.harm.heroic = true
			weigh(worked, heroic, woundRoll)
		}
	}
	return best
}

func (g *game) mayBeHeroic(u unit) bool { return u.Rank != catalogue.Extra && !g.HeroicBy[u.Side] }

// targetsWithin lists the nearest few zombies within some distance, and any other there that is worth points.
func (g *game) targetsWithin(d *tactics.Decision, u unit, reach physics.Length) (targets []unit) {
	for i, z := range g.Near(u.Model, zombies, reach) {
		if z.ID == d.Errand.Model || g.isQuarry(z) || i < mostTargets && !d.Blunt {
			targets = append(targets, z)
		}
	}
	return targets
}

func (g *game) offerCharges(d *tactics.Decision, u unit) {
	scene := g.surroundings(u)
	for _, z := range g.targetsWithin(d, u, g.allowance(u)) {
		beside := z.Base.At.Toward(u.Base.At, z.Base.Radius+u.Base.Radius+physics.Contact)
		if z.Base.Level != u.Base.Level || g.touching(u, z) {
			continue
		}
		sure := scene.Straight(u.Base, beside, sureGait(u))
		if !sure && z.ID != d.Errand.Model && !scene.Straight(u.Base, beside, physics.Gait{}) {
			continue
		}
		best := g.bestSwing(u, z, u.baseAt(beside), chargeToHit, chargeToHurt)
		charge := best.blow(gamecore.Answer{Verb: gamecore.Move, Model: u.ID, Target: z.ID}, "A charge earns a free attack, and this one is worth the risk.")
		charge.Charge = true
		if !sure {
			charge.Wounds = both(charge.Wounds, tactics.OnD6(int(physics.Gap(u.Base, z.Base)/physics.Inch)+1))
		}
		d.Attack(charge)
		if sure && best.wounds > 0 && !d.Blunt {
			g.offerChargeToRear(d, u, z, best.swing)
		}
	}
}

// offerChargeToRear offers a move to just behind a zombie's shoulder, where it is easier to hit and to wound.
func (g *game) offerChargeToRear(d *tactics.Decision, u, z unit, s swing) {
	const detour = 3 * physics.Inch / 4
	if z.Has(sixthSense) || physics.Behind(z.Base, z.Facing, u.Base) {
		return
	}
	scene := g.surroundings(u)
	for _, side := range [...]physics.Point{{X: -z.Facing.Y, Y: z.Facing.X}, {X: z.Facing.Y, Y: -z.Facing.X}} {
		flank := z.Base.At.Toward(z.Base.At.Add(side), 5*physics.Inch)
		spot := u.baseAt(z.Base.At.Toward(flank.Toward(flank.Sub(z.Facing), physics.Inch), z.Base.Radius+u.Base.Radius+physics.Contact/2))
		if u.Base.At.Dist(spot.At)+detour > g.allowance(u) || !scene.Fits(spot) {
			continue
		}
		rear := g.rate(s, spot)
		charge := rear.blow(moveTo(u, spot.At), "A charge earns a free attack, and from behind it is easier to hit and to wound.")
		charge.Charge = true
		charge.From = spot.At
		d.Attack(charge)
	}
}

// bestFreeAttack picks the attack that does most for what it risks.
func (g *game) bestFreeAttack(q *gamecore.Question) gamecore.Answer {
	best := q.Options[len(q.Options)-1].Answer
	g.explain("No attack here would do any good.")
	var most worth
	for _, o := range q.Options {
		var r ratedSwing
		switch u := g.Unit(q.Model); o.Verb {
		case gamecore.Decline:
		case sureShot:
			r.net = g.worthOfSureShot(u, o.Answer)
		default:
			s, _ := g.swingOf(o.Answer)
			r = g.rate(s, u.Base)
		}
		if r.net > most {
			best = o.Answer
			most = r.net
			g.explain(r.why())
		}
	}
	return best
}
