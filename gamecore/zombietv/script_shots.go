package zombietv

import (
	"deadair/gamecore"
	"deadair/gamecore/internal/skirmish"
	"deadair/gamecore/internal/tactics"
	"deadair/gamecore/zombietv/internal/catalogue"
	"deadair/physics"
)

// These put a figure on each shot that a survivor could take.

func (g *game) offerShooting(d *tactics.Decision, u unit) {
	for i, at := range u.working() {
		if !at.IsRanged() || u.mayFire(i) != "" {
			continue
		}
		targets := g.targetsWithin(d, u, at.Reach(u.strength()))
		loud := len(targets) > 0 && at.Is(catalogue.Firearm) && g.noiseTells()
		for _, z := range targets {
			if g.mayTarget(u, z, at) == "" {
				g.offerShot(d, u, z, at, loud)
			}
		}
	}
}

// noiseTells reports whether the tokens that a shot gives the dead would be of use to them:
// whether more of them could strike or run than get a token anyway.
func (g *game) noiseTells() bool {
	eager := g.count(zombies, func(z unit) bool {
		return z.able() && (z.Has(fast) || g.GapTo(survivors, z.Base) <= g.allowance(z))
	})
	return eager+1 > g.count(zombies, unit.able)/2
}

// alsoCaught counts the other enemies that a shot at a zombie would catch. It reports false if a friend would be hurt.
func (g *game) alsoCaught(u, z unit, at *catalogue.Attack) (others int, safe bool) {
	if z.Has(unstableInnards) && len(g.splashed(z)) > 0 {
		return 0, false
	}
	if at.Blast == 0 {
		return 0, true
	}
	for _, id := range g.under(template(z.Base, at.BlastRadius())) {
		if g.Unit(id).Side == u.Side {
			return 0, false
		}
		if id != z.ID {
			others++
		}
	}
	return others, true
}

// offerShot offers it as it stands, and with an action spent on making it surer. A long shot is not worth a noise that tells.
func (g *game) offerShot(d *tactics.Decision, u, z unit, at *catalogue.Attack, loud bool) {
	const crowd, aimBonus = 2, 2
	others, safe := g.alsoCaught(u, z, at)
	if !safe || at.Is(catalogue.OneUse) && others < crowd && !g.isQuarry(z) {
		return
	}
	shot := g.aimShot(u, z, at, g.sight(u, z))
	offer := func(a gamecore.Answer, bonus int, why string) {
		modified := shot
		modified.toHit.Need -= gamecore.Face(bonus)
		a.Model = u.ID
		b := tactics.Blow{Advice: skirmish.Advise(a, why), Victim: z.ID, Wounds: g.likelyWounds(&modified), Final: bonus > 0, Loud: loud}
		b.Splash = b.Wounds * tactics.Wounds(others)
		if loud && b.Wounds+b.Splash < certain/3 && !g.isQuarry(z) {
			return
		}
		if at.Is(catalogue.Handgun) && g.touching(u, z) {
			own := shot.harm.to(u)
			b.Backlash = both(tactics.OnD6(6), own.chanceOn(u))
		}
		d.Attack(b)
	}
	if u.Has(snapShooter) {
		// Its penalty is set against the action that it saves.
		offer(gamecore.Answer{Verb: snapShot, Variant: at.Name, Target: z.ID}, 0, "A snap shot costs no action.")
	}
	offer(gamecore.Answer{Verb: shoot, Variant: at.Name, Target: z.ID}, 0, whyShoot(g.isQuarry(z), others))
	switch {
	case g.actionsLeft(u) < fullActions || u.Tokens.Has(gamecore.Aimed):
	case !at.Is(catalogue.NoAim):
		offer(gamecore.Answer{Verb: aim}, aimBonus, "There is time to aim first.")
	case g.mayBeHeroic(u):
		offer(gamecore.Answer{Verb: heroic, Variant: string(hitRoll)}, heroicBonus, "This weapon cannot be aimed, but a heroic effort does as much.")
	}
}

func whyShoot(scores bool, others int) string {
	switch {
	case scores:
		return "This zombie is worth points."
	case others > 0:
		return "The blast would catch more than one of them, and no friend."
	}
	return "Of the shots it has, this one does most to keep the dead off."
}

// worthOfSureShot is that of a shot that cannot miss.
func (g *game) worthOfSureShot(u unit, a gamecore.Answer) worth {
	z := g.Unit(a.Target)
	i, shot := g.shotOf(u, a, physics.Clear)
	others, safe := g.alsoCaught(u, z, &u.Attacks[i])
	if !safe {
		return 0
	}
	return g.worthOfHit(z).by(g.likelyWounds(&shot)) * worth(1+others)
}
