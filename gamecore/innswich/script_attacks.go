package innswich

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/skirmish"
	"deadair/gamecore/internal/tactics"
	"deadair/physics"
)

// These put a figure on each attack that a soldier could make. They leave out cover and mobs.

func likelyWounds(w *weapon, v unit) tactics.Wounds {
	wounds := tactics.Wounds(w.Stats.Attacks) * tactics.OnD6(w.Stats.Hit, w.Stats.Wound)
	if save := v.Kit.save(); save > 0 {
		wounds -= wounds * tactics.OnD6(save+w.Stats.Rend) / tactics.Wound
	}
	return wounds
}

// Harm implements [tactics.Rules].
func (g *game) Harm(by, to gamecore.ModelID) tactics.Wounds {
	return likelyWounds(g.book().Weapon(g.Unit(by).Kit.Melee), g.Unit(to))
}

// targets lists the nearest few zombies that he sees within some distance, and the one that his errand is about.
func (u unit) targets(d *tactics.Decision, within physics.Length) (targets []unit) {
	const most = 3
	for _, z := range u.enemies(within) {
		if (z.ID == d.Errand.Model || len(targets) < most && !d.Blunt) && u.sees(z) {
			targets = append(targets, z)
		}
	}
	return targets
}

func (u unit) offerShots(d *tactics.Decision) {
	for _, gun := range slices.DeleteFunc(u.Kit.guns(), u.fired) {
		w := u.g.book().Weapon(gun)
		for _, z := range u.targets(d, reachOf(w)) {
			advice := skirmish.Advise(gamecore.Answer{Verb: shoot, Variant: string(gun), Model: u.ID, Target: z.ID}, "This is the most promising shot.")
			d.Attack(tactics.Blow{Advice: advice, Victim: z.ID, Wounds: likelyWounds(w, z)})
		}
		u.offerBetrayals(d, w)
	}
	if !u.Kit.Bomb {
		return
	}
	each := tactics.OnD6(int(bombRoll.Need))
	for _, z := range u.targets(d, bombRange) {
		if caught := u.g.blasted(z.Base.At); len(caught) > 1 && caught[len(caught)-1].Risen {
			advice := skirmish.Advise(gamecore.Answer{Verb: throw, Model: u.ID, At: z.Base.At}, "They are bunched together.")
			d.Attack(tactics.Blow{Advice: advice, Victim: z.ID, Wounds: each, Splash: each * tactics.Wounds(len(caught)-1)})
		}
	}
}

// offerBetrayals offers a shot at each rival who is likelier to get away than he is, where treachery is allowed.
func (u unit) offerBetrayals(d *tactics.Decision, w *weapon) {
	if d.Blunt || !u.g.Plays(treachery) || len(u.g.Escaped) > 0 {
		return
	}
	for _, v := range u.marks(reachOf(w)) {
		if !v.Risen && v.promise() > u.promise() {
			a := gamecore.Answer{Verb: shoot, Variant: string(w.ID), Model: u.ID, Target: v.ID}
			gain := d.Weights.Bounty * int(likelyWounds(w, v)) / int(tactics.Wound) / v.Hits
			d.Offer(skirmish.Advise(a, "Only one can be first, and this rival is ahead."), tactics.Value(gain))
		}
	}
}

// offerCharges offers one at his errand's zombie or, where kills decide the game, at one that is alone.
func (u unit) offerCharges(d *tactics.Decision) {
	near := u.enemies(2 * zone)
	for _, z := range u.targets(d, chargeRange) {
		if z.ID == d.Errand.Model || u.g.Plays(actionFilm) && len(near) == 1 && near[0].ID == z.ID {
			advice := skirmish.Advise(gamecore.Answer{Verb: charge, Model: u.ID, Target: z.ID}, "This kill counts.")
			d.Attack(tactics.Blow{Advice: advice, Victim: z.ID, Wounds: u.g.Harm(u.ID, z.ID), Charge: true})
		}
	}
	if id := u.blocker(d.Errand); id != 0 && !d.Blunt {
		advice := skirmish.Advise(gamecore.Answer{Verb: charge, Model: u.ID, Target: id}, "A charge takes him on his way, and he strikes first.")
		d.Attack(tactics.Blow{Advice: advice, Victim: id, Wounds: u.g.Harm(u.ID, id), Charge: true})
	}
}

// blocker is the nearest zombie that he sees on the way to his errand, and could walk up to and charge. Otherwise it is zero.
func (u unit) blocker(e *tactics.Errand) gamecore.ModelID {
	for _, z := range u.enemies(2 * u.pace()) {
		gained := u.Base.At.Dist(e.At) - z.Base.At.Dist(e.At)
		if e.Role != tactics.Idler && gained > u.Base.At.Dist(z.Base.At)*3/4 && u.sees(z) {
			return z.ID
		}
	}
	return 0
}
