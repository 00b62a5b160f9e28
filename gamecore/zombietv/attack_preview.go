package zombietv

import (
	"deadair/gamecore"
	"deadair/gamecore/zombietv/internal/catalogue"
	"deadair/maps"
)

// previewAttack adds an attack's odds to its preview, with all that they count and what it costs.
func (g *game) previewAttack(p *gamecore.Preview, u, target unit, at *catalogue.Attack, play func(trial *game) int) {
	used := map[maps.EffectID]bool{}
	p.Odds = g.oddsOf(u, target, func(trial *game) int {
		hits := play(trial)
		for _, v := range [...]unit{u, target} {
			trial.Unit(v.ID).noteUsesSince(v, used)
		}
		return hits
	}).chances(u, target, at)
	for i := range g.book().abilities {
		switch ab := &g.book().abilities[i]; {
		case used[ab.id] && ab.reroll != nil:
			p.Counted = append(p.Counted, "a free re-roll ("+g.book().Term(ab.id).Text+")")
		case used[ab.id], ab.hit != nil && ab.id != dodge && target.Has(ab.id):
			p.Counted = append(p.Counted, g.book().Term(ab.id).Text)
		}
	}
	if at.Is(catalogue.Firearm) {
		p.Attack.Costs = append(p.Attack.Costs, "noise")
	}
}

// noteUsesSince notes the once-a-turn effects that a model has used since it was as before.
func (u unit) noteUsesSince(before unit, used map[maps.EffectID]bool) {
	if u.ThisTurn.Used == before.ThisTurn.Used {
		return
	}
	for i := range u.g.book().abilities {
		if id := u.g.book().abilities[i].id; before.canUse(id) && !u.canUse(id) {
			used[id] = true
		}
	}
}

// describe adds what sets a swing apart from the others.
func (s swing) describe(at *catalogue.Attack, attack *gamecore.Attack) {
	attack.Weapon = at.Name
	attack.Tweaks = s.tweaks()
	if s.allOut {
		attack.Costs = append(attack.Costs, "return blow")
	}
}

func (s swing) tweaks() (tweaks []string) {
	switch s.ground {
	case chargeToHit:
		tweaks = append(tweaks, "+1 to hit")
	case chargeToHurt:
		tweaks = append(tweaks, "+1 Str")
	case freeSwing, sureSwing, breachSwing:
		tweaks = append(tweaks, "free")
	}
	if s.allOut {
		tweaks = append(tweaks, "all or nothing")
	}
	return tweaks
}
