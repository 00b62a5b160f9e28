package mordheim

import (
	"deadair/gamecore"
	"deadair/gamecore/design"
	"deadair/gamecore/internal/move"
	"deadair/gamecore/internal/skirmish"
	"deadair/physics"
)

// Menace implements [skirmish.Dangers]. One who is down or in a fight charges nobody, but strikes those in contact.
func (g *game) Menace(id gamecore.ModelID) skirmish.Menace {
	u := g.Unit(id)
	if u.stunned() || u.fleeing() || u.Victim != 0 {
		return skirmish.Menace{}
	}
	m := skirmish.Menace{Terrain: g.Terrain(), Terms: &terms, Furthest: physics.Contact}
	if !u.Standing() || u.engaged() {
		return m
	}
	m.Furthest = 2 * u.pace()
	for _, w := range g.book().carried(&u.Hero, design.Missile) {
		m.Range = max(m.Range, min(move.Inches(w.Stats.Range), u.vision()))
	}
	return m
}

// Unspent implements [skirmish.Dangers].
func (*game) Unspent() string { return "no parry, and none struck down first" }

// Mauling implements [skirmish.Dangers].
func (g *game) Mauling(victim gamecore.ModelID, attackers []skirmish.Attacker) float64 {
	v := g.Unit(victim)
	unharmed := 1.0
	for _, a := range attackers {
		u := g.Unit(a.ID)
		for _, b := range u.blows() {
			unharmed *= 1 - u.chance(func(d dice) bool {
				hit := u.toHit(v) == 0
				if !hit {
					_, hit = d.test("", "", u.toHit(v))
				}
				return hit && land(d, dice{step: d.step}, []blow{b}, v.asTarget(true)) != harm{}
			})
		}
	}
	return 1 - unharmed
}
