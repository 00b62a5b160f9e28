package innswich

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/move"
	"deadair/gamecore/internal/skirmish"
	"deadair/gamecore/internal/tabletop"
	"deadair/physics"
)

// Menace implements [skirmish.Dangers]. A model that is engaged only piles in. Any other moves, and then charges.
func (g *game) Menace(id gamecore.ModelID) skirmish.Menace {
	u := g.Unit(id)
	m := skirmish.Menace{Terrain: g.Terrain(), Terms: &terms, Furthest: pileInRange}
	for _, gun := range u.Kit.guns() {
		m.Range = max(m.Range, reachOf(g.book().Weapon(gun)))
	}
	if u.engaged() {
		return m
	}
	m.Furthest = u.pace() + chargeRange
	m.Chance = func(way skirmish.Approach) float64 { return u.chanceToClose(max(way.Cost-u.pace(), zone)) }
	return m
}

// chanceToClose is the chance that a charge over a gap ends in a fight. A zombie that falls short
// goes half as far, which may be near enough to pile in.
func (u unit) chanceToClose(gap physics.Length) float64 {
	const faces = int(gamecore.D6)
	closes := 0
	for throw := range faces * faces {
		roll := throw/faces + throw%faces + 2
		if gap <= move.Inches(roll)+armsLength || u.Risen && gap <= move.Inches(roll/2)+zone {
			closes++
		}
	}
	return float64(closes) / float64(faces*faces)
}

// Unspent implements [skirmish.Dangers].
func (*game) Unspent() string { return "no cover, and none struck down first" }

// Mauling implements [skirmish.Dangers]. The attackers are put on the victim, so that a mob drags him down.
func (g *game) Mauling(victim gamecore.ModelID, attackers []skirmish.Attacker) float64 {
	trial := g.Clone().(*game)
	v := trial.Unit(victim)
	for _, other := range v.enemies(physics.Inch) {
		other.Posture = gamecore.Waiting
	}
	for _, a := range attackers {
		u := trial.Unit(a.ID)
		u.Base = v.Base
		u.Posture = gamecore.Standing
	}
	unharmed := 1.0
	for _, a := range attackers {
		u := trial.Unit(a.ID)
		w := g.book().Weapon(u.Kit.Melee)
		blow := u.attackOn(v, w, 1, true)
		blow.save.Modifiers = slices.DeleteFunc(blow.save.Modifiers, func(m gamecore.Modifier) bool { return m.Rule == "cover" })
		each := tabletop.Chance(func(d tabletop.Dice) bool { return blow.damage(d, d) > 0 })
		for range w.Stats.Attacks {
			unharmed *= 1 - each
		}
	}
	return 1 - unharmed
}
