package zombietv

import (
	"deadair/gamecore"
	"deadair/gamecore/internal/skirmish"
	"deadair/gamecore/internal/tactics"
	"deadair/gamecore/zombietv/internal/catalogue"
	"deadair/physics"
)

// These put a figure on each attack that a survivor could make. They leave out re-rolls and saves.

// mostTargets are weighed for each kind of attack, besides any that is worth points.
const mostTargets = 4

// woundChance is that of one hit.
func woundChance(str, def, dice int) tactics.Wounds {
	first, second := woundTargets(str, def)
	if first == 0 {
		return 0
	}
	miss := tactics.Wound
	for range dice {
		miss = miss * (tactics.Wound - tactics.OnD6(int(first))) / tactics.Wound
	}
	if second != 0 {
		return (tactics.Wound - miss) * tactics.OnD6(int(second)) / tactics.Wound
	}
	return tactics.Wound - miss
}

// hitsOf is the number that an attack is likely to score with some bonus, in thousandths.
func (b *blow) hitsOf(bonus int) tactics.Wounds {
	return tactics.Wounds(b.toHit.dice) * tactics.OnD6(max(int(b.toHit.Need)-b.toHit.Bonus()-bonus, 2))
}

// likelyWounds counts a stun as most of a kill.
func (g *game) likelyWounds(b *blow, bonus int) tactics.Wounds {
	h := &b.harm
	wounds := b.hitsOf(bonus) * woundChance(h.str, h.def, h.dice) / tactics.Wound
	switch target := g.Unit(h.victim); {
	case !h.stuns || h.canKill() && target.Hits == 1:
		return wounds
	case h.def-h.str >= unstunnable || target.stunned():
		return 0
	default:
		return wounds * tactics.Wounds(target.Hits) * 2 / 3
	}
}

// Harm implements [tactics.Rules].
func (g *game) Harm(by, to gamecore.ModelID) (most tactics.Wounds) {
	u, def := g.Unit(by), g.Unit(to).Stats[catalogue.Defence]
	for _, at := range u.working() {
		if at.IsMelee() {
			most = max(most, tactics.Wounds(at.Dice)*tactics.OnD6(max(int(at.Hit), 2))*woundChance(at.Strength(u.strength()), def, 1)/tactics.Wound)
		}
	}
	return most
}

// rate describes a swing for the shared player.
func (g *game) rate(s swing) tactics.Blow {
	target := g.Unit(s.at)
	worked := g.aimBlow(s)
	b := tactics.Blow{Victim: s.at, Wounds: g.likelyWounds(&worked, 0)}
	felled := min(b.Wounds/tactics.Wounds(target.Hits), tactics.Wound)
	if s.allOut && !target.stunned() {
		b.Backlash = g.Harm(s.at, s.by) * (tactics.Wound - felled*3/4) / tactics.Wound
	}
	if target.Has(unstableInnards) {
		b.Backlash += felled / 2
	}
	return b
}

func (g *game) offerBlows(d *tactics.Decision, u unit) {
	for foe := range g.inContact(u) {
		for _, i := range u.meleeByMerit() {
			for _, allOut := range [...]bool{false, true} {
				s := swing{by: u.ID, at: foe, slot: i, allOut: allOut}
				b := g.rate(s)
				b.Advice = skirmish.Advise(g.swingOption(s).Answer, "This blow is the likeliest to tell.")
				d.Attack(b)
			}
			if at := &u.Attacks[i]; u.Has(greatStrength) && at.Str == 0 && !u.ThisTurn.Mighty && g.actionsLeft(u) >= fullActions {
				mighty := g.aimBlow(swing{by: u.ID, at: foe, slot: i})
				mighty.harm.str += greatStrengthValue - u.strength()
				advice := skirmish.Advise(gamecore.Answer{Verb: flex, Model: u.ID}, "One great blow will do more than two light ones.")
				d.Attack(tactics.Blow{Advice: advice, Victim: foe, Wounds: g.likelyWounds(&mighty, 0), Final: true})
			}
		}
	}
}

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
		if z.Base.Level != u.Base.Level || g.touching(u, z) || !scene.Straight(u.Base, beside, physics.Gait{}) && z.ID != d.Errand.Model {
			continue
		}
		var best tactics.Blow
		for _, i := range u.meleeByMerit() {
			for _, ground := range [...]swingGround{chargeToHit, chargeToHurt} {
				if b := g.rate(swing{by: u.ID, at: z.ID, slot: i, ground: ground}); b.Wounds > best.Wounds && !u.Attacks[i].Is(catalogue.Unwieldy) {
					best = b
				}
			}
		}
		if !scene.Straight(u.Base, beside, sureGait(u)) {
			best.Wounds = best.Wounds * tactics.OnD6(int(physics.Gap(u.Base, z.Base)/physics.Inch)+1) / tactics.Wound
		}
		best.Advice = skirmish.Advise(gamecore.Answer{Verb: gamecore.Move, Model: u.ID, Target: z.ID}, "A charge earns a free attack, and this one is worth the risk.")
		best.Victim = z.ID
		best.Charge = true
		d.Attack(best)
	}
}

// bestFreeAttack picks the swing that does most, less twice what it risks.
func (g *game) bestFreeAttack(q *gamecore.Question) gamecore.Answer {
	best, most := q.Options[0].Answer, -tactics.Wound
	for _, o := range q.Options {
		if o.Verb == gamecore.Decline {
			continue
		}
		s, _ := g.swingOf(o.Answer)
		b := g.rate(s)
		if net := min(b.Wounds, tactics.Wound*tactics.Wounds(g.Unit(s.at).Hits)) - 6*b.Backlash/tactics.Wounds(g.Unit(s.by).Hits); net > most {
			best = o.Answer
			most = net
		}
	}
	return best
}

func (g *game) offerShooting(d *tactics.Decision, u unit) {
	for i, at := range u.working() {
		if !at.IsRanged() || u.mayFire(i) != "" {
			continue
		}
		for _, z := range g.targetsWithin(d, u, at.Reach(u.strength())) {
			if g.mayTarget(u, z, at) == "" {
				g.offerShot(d, u, z, at)
			}
		}
	}
}

// offerShot offers it as it stands, and with an action spent on making it surer.
func (g *game) offerShot(d *tactics.Decision, u, z unit, at *catalogue.Attack) {
	const crowd, sureBonus = 2, 2
	others := 0
	if at.Blast > 0 {
		for _, id := range g.under(template(z.Base, at.BlastRadius())) {
			if g.Unit(id).Side == u.Side {
				return
			}
			others++
		}
		others--
	}
	if at.Is(catalogue.OneUse) && others < crowd && !g.isQuarry(z) || z.Has(unstableInnards) && len(g.splashed(z)) > 0 {
		return
	}
	shot := g.aimShot(u, z, at, g.sight(u, z))
	offer := func(a gamecore.Answer, bonus int, why string) {
		wounds := g.likelyWounds(&shot, bonus)
		a.Model = u.ID
		d.Attack(tactics.Blow{Advice: skirmish.Advise(a, why), Victim: z.ID, Wounds: wounds, Splash: wounds * tactics.Wounds(max(others, 0)), Final: bonus > 0, Loud: at.Is(catalogue.Firearm)})
	}
	if u.Has(snapShooter) {
		offer(gamecore.Answer{Verb: snapShot, Variant: at.Name, Target: z.ID}, 0, "A snap shot costs no action.")
	}
	offer(gamecore.Answer{Verb: shoot, Variant: at.Name, Target: z.ID}, 0, "This is the most promising shot.")
	switch {
	case g.actionsLeft(u) < fullActions || u.Tokens.Has(gamecore.Aimed):
	case !at.Is(catalogue.NoAim):
		offer(gamecore.Answer{Verb: aim}, sureBonus, "There is time to aim first.")
	case u.Rank != catalogue.Extra && !g.HeroicBy[u.Side]:
		offer(gamecore.Answer{Verb: heroic, Variant: string(hitRoll)}, heroicBonus, "A heroic effort does what aiming would.")
	}
}
