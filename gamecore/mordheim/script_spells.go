package mordheim

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/move"
	"deadair/gamecore/internal/skirmish"
	"deadair/gamecore/internal/tactics"
	"deadair/physics"
)

// These tell the shared player what a caster can do.

// ifCast is what is left of a spell's wounds, given that it may fail.
func ifCast(spell gamecore.RuleID, wounds tactics.Wounds) tactics.Wounds {
	const faces = int(gamecore.D6)
	var chance tactics.Wounds
	for first := 1; first <= faces; first++ {
		chance += tactics.OnD6(difficulty[spell] - first)
	}
	return wounds * chance / tactics.Wounds(faces) / tactics.Wound
}

// offerSpells offers those that would harm a zombie.
func (u unit) offerSpells(d *tactics.Decision, z unit) {
	const usualArrows = 5
	blow := func(spell gamecore.RuleID, wounds tactics.Wounds) tactics.Blow {
		a := gamecore.Answer{Verb: cast, Variant: string(spell), Model: u.ID, Target: z.ID}
		return tactics.Blow{Advice: skirmish.Advise(a, whyShoot), Victim: z.ID, Wounds: ifCast(spell, wounds)}
	}
	if u.knows(fireball) && u.firstInLine(z).Side == undead {
		d.Attack(blow(fireball, likelyWounds(fireBlow, 0, z, false)))
	}
	if u.knows(silverArrows) && !z.engaged() {
		d.Attack(blow(silverArrows, usualArrows*likelyWounds(silverBlow, 7-u.Hero.Stats.BS, z, false)))
	}
	if u.knows(flight) && !z.able() && !u.engaged() {
		swoop := blow(flight, u.woundsInCombat(z))
		swoop.Variant += swoopOrder.Variant
		swoop.Why = "A zombie that is down is easily finished."
		swoop.Charge = true
		d.Attack(swoop)
	}
}

// offerFlights offers landings all round, near and far, and on the caster's errand.
func (u unit) offerFlights(d *tactics.Decision) {
	const bearings = 12
	reach := min(flightRange, u.vision()) - physics.Contact
	spots := slices.Concat(move.Ring(u.Base.At, reach, bearings), move.Ring(u.Base.At, reach/2, bearings))
	if d.Errand.Role != tactics.Idler {
		spots = append(spots, u.Base.At.Toward(d.Errand.At, min(reach, u.Base.At.Dist(d.Errand.At))))
	}
	mayLand := u.landings(berth)
	for _, at := range spots {
		at = u.g.Inside(at)
		if u.Base.Level == 0 && mayLand(at) {
			d.Step(gamecore.Answer{Verb: cast, Variant: string(flight), Model: u.ID, At: at}, u.On(at), false)
		}
	}
}

// bestCharm is a spell that helps the caster.
func (u unit) bestCharm() (gamecore.Advice, bool) {
	charm := func(spell gamecore.RuleID) gamecore.Advice {
		return skirmish.Advise(gamecore.Answer{Verb: cast, Variant: string(spell), Model: u.ID}, "It will fight the better for it.")
	}
	if u.Burning {
		return u.g.FirstAllowed(charm(luck))
	}
	return u.g.FirstAllowed(charm(burningSword), charm(luck))
}
