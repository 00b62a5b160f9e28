package sbg

import (
	"deadair/gamecore"
	"deadair/gamecore/internal/move"
	"deadair/gamecore/internal/skirmish"
)

// Menace implements [skirmish.Dangers]. Only a 6 takes a charge on past a jump.
func (g *game) Menace(id gamecore.ModelID) skirmish.Menace {
	u := g.Unit(id)
	if u.isPit() || u.feeding() {
		return skirmish.Menace{}
	}
	m := skirmish.Menace{Terrain: g.Terrain(), Terms: &terms, Furthest: u.pace(), Sighted: true}
	if u.Posture == gamecore.Prone {
		m.Furthest /= 2
	}
	m.Chance = func(way skirmish.Approach) float64 {
		if way.Obstacle {
			return chanceOf(int(gamecore.D6))
		}
		return 1
	}
	if u.missile() != nil {
		m.Range = move.Inches(u.missile().Stats.Range)
	}
	return m
}

// Unspent implements [skirmish.Dangers].
func (*game) Unspent() string { return "no help, Might or Fate, and room to back away" }

// Mauling implements [skirmish.Dangers]: the attackers must win the duel, and then wound.
func (g *game) Mauling(victim gamecore.ModelID, attackers []skirmish.Attacker) float64 {
	v := g.Unit(victim)
	var f fight
	f.sides[v.Side] = []unit{v}
	for _, a := range attackers {
		f.sides[1-v.Side] = append(f.sides[1-v.Side], g.Unit(a.ID))
	}
	loses := f.duelOdds()
	if v.Side == living {
		loses = 1 - loses
	}
	return loses * blows{strikers: f.sides[1-v.Side], losers: f.sides[v.Side]}.chance()
}
