package zombietv

import (
	"deadair/gamecore"
	"deadair/gamecore/internal/skirmish"
	"deadair/gamecore/internal/tactics"
	"deadair/gamecore/zombietv/internal/catalogue"
	"deadair/physics"
)

// These offer the shared player the orders that special effects and unusual weapons give.

func (g *game) offerSpecials(d *tactics.Decision, u unit) {
	if g.mayMove(u) == "" && u.standing() {
		g.offerOtherWays(d, u)
	}
	if u.Has(telekinesis) {
		g.offerTelekinesis(d, u)
	}
	if u.Has(seductive) {
		g.offerSeduction(d, u)
	}
	if u.canUse(deathBlossom) {
		g.offerBlossom(d, u)
	}
	if u.canBury() {
		g.offerBurial(d, u)
	}
	if u.Stalled != 0 {
		g.offerRestart(d, u)
	}
}

// offerTelekinesis offers a strike, and a trip, which is worth a part of a kill to one who is running.
func (g *game) offerTelekinesis(d *tactics.Decision, u unit) {
	for _, z := range g.targetsWithin(d, u, mindReach) {
		offer := func(variant string, wounds tactics.Wounds, why string) {
			a := gamecore.Answer{Verb: mindOver, Variant: variant, Model: u.ID, Target: z.ID}
			if g.Check(a) == "" {
				d.Attack(tactics.Blow{Advice: skirmish.Advise(a, why), Victim: z.ID, Wounds: wounds})
			}
		}
		if h := g.harmBy(u, &catalogue.Weapon{Str: mindStr}).to(z); !z.Has(unstableInnards) || len(g.splashed(z)) == 0 {
			offer(mindStrike, h.chanceOn(z), "Telekinesis cannot miss, and makes no noise.")
		}
		if !g.isQuarry(z) {
			falls := certain - statChance(z.Stats[catalogue.Agility])
			offer(mindTrip, falls*tactics.Wounds(z.Hits)/4, "It is hard to hurt, but on the ground it moves at half rate.")
		}
	}
}

// offerSeduction counts a Confused enemy as a stunned one.
func (g *game) offerSeduction(d *tactics.Decision, u unit) {
	for _, v := range g.Near(u.Model, zombies, charmReach) {
		if v.Undead || !v.able() {
			continue
		}
		var wins tactics.Wounds
		for face := range int(gamecore.D6) {
			wins += tactics.OnD6(face+2+v.Stats[catalogue.Morale]-u.Stats[catalogue.Morale]) / tactics.Wounds(gamecore.D6)
		}
		advice := skirmish.Advise(gamecore.Answer{Verb: seduce, Model: u.ID, Target: v.ID}, "A Confused enemy takes no orders until it recovers.")
		d.Attack(tactics.Blow{Advice: advice, Victim: v.ID, Wounds: both(wins*tactics.Wounds(v.Hits), stunShare)})
	}
}

// offerBlossom keeps Death Blossom for a crowd.
func (g *game) offerBlossom(d *tactics.Decision, u unit) {
	const crowd = 3
	a := gamecore.Answer{Verb: blossom, Model: u.ID}
	targets := g.blossomTargets(u)
	if len(targets) < crowd || g.Check(a) != "" {
		return
	}
	gun, _ := u.gun()
	b := tactics.Blow{Advice: skirmish.Advise(a, "She is surrounded, and can shoot at all of them."), Victim: targets[0], Final: true, Loud: true}
	for i, id := range targets {
		shot := g.aimShot(u, g.Unit(id), &u.Attacks[gun], physics.Clear)
		if i == 0 {
			b.Wounds = g.likelyWounds(&shot)
		} else {
			b.Splash += g.likelyWounds(&shot)
		}
	}
	d.Attack(b)
}

// offerBurial offers to finish off a body in contact. One that is worth points scores only then.
func (g *game) offerBurial(d *tactics.Decision, u unit) {
	for z := range g.everyone(zombies) {
		if !z.livingDead() || !g.touching(u, z) {
			continue
		}
		gain := d.Weights.Kill / 3
		if g.isQuarry(z) {
			gain = 2 * d.Weights.Bounty
		}
		d.Offer(skirmish.Advise(gamecore.Answer{Verb: bury, Model: u.ID, Target: z.ID}, "It will get up again unless it is finished off."), tactics.Value(gain))
	}
}

// offerRestart offers to get a weapon going, for one who has an enemy near to use it on.
func (g *game) offerRestart(d *tactics.Decision, u unit) {
	for i := range u.Attacks {
		if at := &u.Attacks[i]; u.Stalled.has(slot(i)) && g.GapTo(zombies, u.Base) <= 2*near {
			advice := skirmish.Advise(gamecore.Answer{Verb: clearJam, Variant: at.Name, Model: u.ID}, chores[clearJam])
			d.Offer(advice, tactics.Value(d.Weights.Kill))
		}
	}
}

// joinIn returns a free attack that Don't Stop Me Now gives to someone.
func (m mind) joinIn() (gamecore.Answer, bool) {
	if m.interrupted() || m.count(survivors, func(u unit) bool { return u.Has(dontStopMeNow) }) == 0 {
		return gamecore.Answer{}, false
	}
	for u := range m.inPlay(survivors) {
		for foe := range m.inContact(u) {
			if a, ok := m.firstLegal(gamecore.Answer{Verb: spurred, Model: u.ID, Target: foe}); ok {
				m.explain("This attack is free, and only for this turn.")
				return a, true
			}
		}
	}
	return gamecore.Answer{}, false
}
