package mordheim

import (
	"deadair/gamecore"
	"deadair/gamecore/design"
	"deadair/gamecore/internal/move"
	"deadair/gamecore/internal/skirmish"
	"deadair/gamecore/internal/tactics"
	"deadair/physics"
)

// These put a figure on each attack that a traveller could make. They leave out armour, parries and critical hits.

// Harm implements [tactics.Rules].
func (g *game) Harm(by, to gamecore.ModelID) tactics.Wounds {
	mine, theirs := g.Unit(by).fighting(), g.Unit(to).fighting()
	return tactics.Wounds(mine.A) * tactics.OnD6(hitNeeds(mine.WS, theirs.WS), toWound(mine.S, theirs.T))
}

// likelyWounds counts one that needs an injury roll as half.
func likelyWounds(b blow, need int, v unit, inCombat bool) tactics.Wounds {
	wounds := tactics.OnD6(need, toWound(b.strength, v.Hero.Stats.T))
	if v.Hits > 1 || inCombat && (!v.Standing() || v.feeding()) {
		return wounds
	}
	return wounds / 2
}

func (u unit) woundsInCombat(z unit) (wounds tactics.Wounds) {
	for _, b := range u.blows() {
		wounds += likelyWounds(b, u.toHit(z), z, true)
	}
	return wounds
}

// targets lists the nearest few zombies within some distance, and the one that its errand is about.
func (u unit) targets(d *tactics.Decision, within physics.Length) (targets []unit) {
	const most = 3
	for i, z := range u.enemies(within) {
		if z.ID == d.Errand.Model || i < most && !d.Blunt {
			targets = append(targets, z)
		}
	}
	return targets
}

func (u unit) offerCharges(d *tactics.Decision) {
	for _, z := range u.targets(d, 2*u.pace()) {
		if _, reached := u.chargeRoute(z); !reached {
			continue
		}
		attack := tactics.Blow{Victim: z.ID, Wounds: u.woundsInCombat(z), Charge: true}
		attack.Advice = skirmish.Advise(gamecore.Answer{Verb: charge, Model: u.ID, Target: z.ID}, "Whoever charges strikes first, and a zombie that is down is easily finished.")
		d.Attack(attack)
	}
}

// bestShot falls back on a spell that helps the caster.
func (u unit) bestShot(mind *tactics.Mind) (gamecore.Advice, bool) {
	if u.ThisTurn.Shot || !u.able() || !u.is(caster) && u.g.GapTo(undead, u.Base) > u.vision() {
		return gamecore.Advice{}, false
	}
	if advice, ok := mind.Decide(u.ID).Best(); ok || mind.Blunt {
		return advice, ok
	}
	return u.bestCharm()
}

const whyShoot = "Every zombie that is down is one that cannot charge."

func (u unit) offerShots(d *tactics.Decision) {
	for _, z := range u.targets(d, u.vision()) {
		for _, w := range u.g.book().carried(&u.Hero, design.Missile) {
			if shootOrder.May(u) == "" && u.gapTo(z) <= move.Inches(w.Stats.Range) && !z.engaged() {
				need, _ := u.shotAt(z, w)
				a := gamecore.Answer{Verb: shoot, Variant: string(w.ID), Model: u.ID, Target: z.ID}
				d.Attack(tactics.Blow{Advice: skirmish.Advise(a, whyShoot), Victim: z.ID, Wounds: likelyWounds(missileBlow(w), need, z, false)})
			}
		}
		u.offerSpells(d, z)
	}
	if u.knows(flight) && !d.Blunt {
		u.offerFlights(d)
	}
}
