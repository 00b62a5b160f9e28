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
		attack := tactics.Blow{Victim: z.ID, Charge: true}
		attack.Advice = skirmish.Advise(gamecore.Answer{Verb: charge, Model: u.ID, Target: z.ID}, "Whoever charges strikes first, and a zombie that is down is easily finished.")
		for _, b := range u.blows() {
			attack.Wounds += likelyWounds(b, u.toHit(z), z, true)
		}
		d.Attack(attack)
	}
}

// bestShot falls back on a spell that helps the caster.
func (u unit) bestShot(mind *tactics.Mind) (gamecore.Advice, bool) {
	if u.ThisTurn.Shot || !u.able() || u.g.GapTo(undead, u.Base) > u.vision() {
		return gamecore.Advice{}, false
	}
	if advice, ok := mind.Decide(u.ID).Best(); ok || mind.Blunt {
		return advice, ok
	}
	charm := func(spell gamecore.RuleID) gamecore.Advice {
		return skirmish.Advise(gamecore.Answer{Verb: cast, Variant: string(spell), Model: u.ID}, "It will fight the better for it.")
	}
	if u.Burning {
		return u.g.FirstAllowed(charm(luck))
	}
	return u.g.FirstAllowed(charm(burningSword), charm(luck))
}

func (u unit) offerShots(d *tactics.Decision) {
	const usualArrows = 5
	for _, z := range u.targets(d, u.vision()) {
		offer := func(verb gamecore.Verb, variant string, wounds tactics.Wounds) {
			a := gamecore.Answer{Verb: verb, Variant: variant, Model: u.ID, Target: z.ID}
			d.Attack(tactics.Blow{Advice: skirmish.Advise(a, "Every zombie that is down is one that cannot charge."), Victim: z.ID, Wounds: wounds})
		}
		for _, w := range u.g.book().carried(&u.Hero, design.Missile) {
			if shootOrder.May(u) == "" && u.gapTo(z) <= move.Inches(w.Stats.Range) && !z.engaged() {
				need, _ := u.shotAt(z, w)
				offer(shoot, string(w.ID), likelyWounds(missileBlow(w), need, z, false))
			}
		}
		for _, spell := range u.Spells {
			switch {
			case spell == fireball && u.firstInLine(z).Side == undead:
				offer(cast, string(spell), likelyWounds(fireBlow, 0, z, false))
			case spell == silverArrows && !z.engaged():
				offer(cast, string(spell), usualArrows*likelyWounds(silverBlow, 7-u.Hero.Stats.BS, z, false))
			}
		}
	}
}
