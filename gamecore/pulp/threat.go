package pulp

import (
	"deadair/gamecore"
	"deadair/gamecore/internal/move"
	"deadair/gamecore/internal/skirmish"
	"deadair/physics"
)

// Enemies implements [skirmish.Dangers].
func (g *game) Enemies(a, b gamecore.ModelID) bool { return g.Unit(a).enemy(g.Unit(b)) }

// Menace implements [skirmish.Dangers]. A rush is straight, at someone in sight, and a zombie's crosses nothing.
// One who is in a brawl stays in it.
func (g *game) Menace(id gamecore.ModelID) skirmish.Menace {
	u := g.Unit(id)
	if !u.standing() || u.distracted() {
		return skirmish.Menace{}
	}
	m := skirmish.Menace{Terrain: g.Terrain(), Terms: &terms, Furthest: far, Sighted: true}
	if u.engaged() {
		m.Furthest = physics.Contact
		return m
	}
	if !u.zombie() {
		m.Range = move.Anywhere / 4
		return m
	}
	m.Chance = func(way skirmish.Approach) float64 {
		if way.Obstacle {
			return 0
		}
		return 1
	}
	return m
}

// Unspent implements [skirmish.Dangers].
func (*game) Unspent() string { return "its best brawl or dodge and no cards" }

// Mauling implements [skirmish.Dangers]. Each brawl leaves the victim a die fewer for the next.
func (g *game) Mauling(victim gamecore.ModelID, attackers []skirmish.Attacker) float64 {
	trial := g.Clone().(*game)
	v := trial.Unit(victim)
	unharmed := 1.0
	for _, a := range attackers {
		f := trial.Unit(a.ID).fightWith(v, stance{skill: brawl}, 0)
		f.defender.stance = f.defences()[0]
		unharmed *= 1 - f.outlook()[1]
		v.record().ThisTurn.Fights++
	}
	return 1 - unharmed
}
