package zombietv

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/zombietv/internal/catalogue"
	"deadair/physics"
)

const (
	snapShot gamecore.Verb = "snap-shot"
	seduce   gamecore.Verb = "seduce"
	blossom  gamecore.Verb = "death-blossom"

	charmReach                   = 2 * physics.Inch
	blossomRadius physics.Length = 2500
)

func snapShotOrder() order {
	return order{
		verb: snapShot, kind: gamecore.ShootOrder, rule: catalogue.RuleOf(snapShooter), hostile: true,
		offer: func(g *game, u unit, o *offers) {
			if u.Has(snapShooter) {
				g.offerShots(u, o, "Snap ", "No action, but −1 to hit, and it is the turn's one shot. ")
			}
		},
		check: func(g *game, u unit, a gamecore.Answer) gamecore.Refusal {
			switch {
			case !u.Has(snapShooter):
				return "It is not that quick."
			case u.Tokens.Has(gamecore.Aimed):
				return "A snap shot cannot be aimed."
			}
			return checkShot(g, u, a)
		},
		do: (*game).fire, preview: (*game).previewShot,
	}
}

func seduceOrder() order {
	return order{
		verb: seduce, kind: gamecore.SpecialOrder, rule: catalogue.RuleOf(seductive), actions: 1,
		help: "One action: win an opposed Morale test to leave a living enemy within 2\" Confused.",
		offer: func(g *game, u unit, o *offers) {
			for v := range g.inPlay(opponent(u.Side)) {
				if u.Has(seductive) && !v.Undead {
					o.add("Seduce", gamecore.Answer{Target: v.ID})
				}
			}
		},
		check: func(g *game, u unit, a gamecore.Answer) gamecore.Refusal {
			if !u.Has(seductive) || a.Target == 0 {
				return "It has no such charm."
			}
			if v := g.Unit(a.Target); !v.able() || v.Undead || v.Side == u.Side || !physics.Within(u.Base, v.Base, charmReach) {
				return "That needs a living enemy within 2\", with its wits about it."
			}
			return ""
		},
		do: func(g *game, u unit, a gamecore.Answer) {
			if v := g.Unit(a.Target); g.outdoes(u, v, catalogue.Morale) {
				g.note(v.ID, catalogue.RuleOf(seductive), "{model} is smitten.")
				g.mark(v, gamecore.Confused, gamecore.Ready)
			}
		},
		preview: func(g *game, u unit, a gamecore.Answer) gamecore.Preview {
			return gamecore.Preview{Title: "Seduce", Odds: []gamecore.Chance{{Label: "Confused", P: g.chanceThat(u.ID, func(trial *game) bool {
				return trial.outdoes(trial.Unit(u.ID), trial.Unit(a.Target), catalogue.Morale)
			})}}}
		},
	}
}

// wander moves a side's Confused models, as its phase begins.
func (g *game) wander(side gamecore.Side) {
	for u := range g.inPlay(side) {
		if u.Tokens&statuses == gamecore.Confused {
			g.note(u.ID, "confused", "{model} wanders off in a daze.")
			way := g.randomDirection()
			g.walk(u, physics.Route{Points: []physics.Point{u.Base.At, g.scene(u, 0).Push(u.Base, way, g.allowance(u))}}, way)
		}
	}
}

// blossomTargets lists the enemies that touch the template under a model.
func (g *game) blossomTargets(u unit) []gamecore.ModelID {
	return slices.DeleteFunc(g.under(template(u.Base, blossomRadius)), func(id gamecore.ModelID) bool { return g.Unit(id).Side == u.Side })
}

func (u unit) gun() (slot, bool) {
	i := slices.IndexFunc(u.Attacks, func(at catalogue.Attack) bool { return at.Is(catalogue.Firearm) })
	return slot(i), i >= 0
}

func blossomOrder() order {
	return order{
		verb: blossom, kind: gamecore.SpecialOrder, rule: catalogue.RuleOf(deathBlossom), actions: 2,
		help: "Both actions, once a game: shoot at every enemy under a 5\" template centred on her. The gun then jams.",
		offer: func(_ *game, u unit, o *offers) {
			if u.canUse(deathBlossom) {
				o.add("Death Blossom", gamecore.Answer{})
			}
		},
		check: func(g *game, u unit, _ gamecore.Answer) gamecore.Refusal {
			gun, armed := u.gun()
			switch {
			case !u.canUse(deathBlossom) || !armed:
				return "It has no such dance."
			case len(g.blossomTargets(u)) == 0:
				return "No enemy is within the template."
			}
			return u.mayFire(gun)
		},
		do: (*game).blossom,
		preview: func(g *game, u unit, _ gamecore.Answer) gamecore.Preview {
			return gamecore.Preview{Title: "Death Blossom", Template: &gamecore.Template{At: u.Base.At, Radius: blossomRadius, Under: g.blossomTargets(u)}}
		},
	}
}

func (g *game) blossom(u unit, _ gamecore.Answer) {
	gun, _ := u.gun()
	at := &u.Attacks[gun]
	terrain := g.terrain()
	u.useForGame(deathBlossom)
	u.ThisTurn.Fired = true
	g.note(u.ID, catalogue.RuleOf(deathBlossom), "{model} spins, firing all round.")
	for _, id := range g.blossomTargets(u) {
		if target := g.Unit(id); target.InPlay() && u.InPlay() {
			b := g.aimShot(u, target, at, terrain.Sight(u.Base, target.Base))
			g.Emit(gamecore.Event{Kind: gamecore.Shot, Model: u.ID, Target: id, At: target.Base.At, Weapon: at.Look()})
			g.inflict(b.harm, g.rollToHit(u, at, &b.toHit).passes)
		}
	}
	g.stall(u, gun)
	g.react()
}
