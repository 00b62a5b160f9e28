package zombietv

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/skirmish"
	"deadair/gamecore/zombietv/internal/catalogue"
	"deadair/physics"
)

// Enemies implements [skirmish.Dangers].
func (g *game) Enemies(a, b gamecore.ModelID) bool { return g.Unit(a).Side != g.Unit(b).Side }

// Menace implements [skirmish.Dangers], for a model that is given a token. A zombie
// must keep an action for its attack, but a survivor's charge brings a free one.
func (g *game) Menace(id gamecore.ModelID) skirmish.Menace {
	u := g.Unit(id)
	if !u.able() {
		return skirmish.Menace{}
	}
	terrain := g.terrain()
	stride := g.allowance(u)
	m := skirmish.Menace{Terrain: &terrain, Furthest: stride}
	if !u.Undead {
		terrain.Barred = g.currentWays().barred[survivors]
		if !u.Has(slow) || u.Has(fast) {
			m.Furthest = fullActions * stride
		}
	}
	m.Chance = func(way skirmish.Approach) float64 {
		last := way.Cost
		if last > stride {
			last -= stride
		}
		chance := 1.0
		if u.lurches() {
			chance *= chanceToCover(last)
		}
		if way.Obstacle || way.Rough && sureGait(u).AvoidRough {
			chance *= chanceToCover(last)
		}
		return chance
	}
	m.Blows = func(way skirmish.Approach) int {
		if way.Cost == 0 || !u.Undead && way.Cost <= stride {
			return fullActions
		}
		return 1
	}
	for _, at := range u.working() {
		if at.IsRanged() {
			m.Range = max(m.Range, at.Reach(u.strength()))
		}
	}
	return m
}

// chanceToCover is the chance that 1D6" is at least some length.
func chanceToCover(walk physics.Length) float64 {
	need := (walk + physics.Inch - 1) / physics.Inch
	return min(float64(max(7-need, 0))/6, 1)
}

// Unspent implements [skirmish.Dangers].
func (*game) Unspent() string { return "no Luck or cards spent, and none from behind" }

// unharmed is a way that a mauling can have gone so far without a wound, and its chance.
type unharmed struct {
	*game
	chance float64
}

// Mauling implements [skirmish.Dangers]. Each attacker adds its weight for those that follow, and
// no more attack than their side has tokens for.
func (g *game) Mauling(victim gamecore.ModelID, attackers []skirmish.Attacker) float64 {
	side := opponent(g.Unit(victim).Side)
	tokens := (g.count(side, unit.able)+1)/2 + g.count(side, func(u unit) bool { return u.Tokens.Has(gamecore.Ready) })
	ways := []unharmed{{g.bareStage(victim), 1}}
	for i, a := range attackers {
		if side == zombies && i < len(attackers)-tokens {
			continue
		}
		for range a.Blows {
			ways = survive(ways, victim, func(trial *game) { trial.plainBlow(a.ID, victim, i) })
		}
	}
	wounded := 1.0
	for _, way := range ways {
		wounded -= way.chance
	}
	return max(wounded, 0)
}

// bareStage returns a copy of the game with no cards in any hand, and no enemy touching a model.
func (g *game) bareStage(id gamecore.ModelID) *game {
	trial := g.clone()
	trial.Board.Cards = slices.Clone(g.Board.Cards)
	for i := range trial.Board.Cards {
		if card := &trial.Board.Cards[i]; card.Place == gamecore.InHand {
			card.Place = gamecore.Discarded
		}
	}
	trial.Unit(id).Base.At = physics.Point{X: -everywhere / 2, Y: -everywhere / 2}
	return trial
}

// survive plays a blow after each way, and returns the ways in which the victim is still unharmed.
// Those that leave it alike, as with its Dodge used, are one.
func survive(ways []unharmed, victim gamecore.ModelID, blow func(*game)) (next []unharmed) {
	for _, way := range ways {
		way.forecast(victim, blow, func(trial *game, chance float64) {
			v := trial.Unit(victim)
			if v.Hits < way.Unit(victim).Hits {
				return
			}
			i := slices.IndexFunc(next, func(other unharmed) bool { return other.Unit(victim).ThisTurn == v.ThisTurn })
			if i < 0 {
				i = len(next)
				next = append(next, unharmed{game: trial})
			}
			next[i].chance += way.chance * chance
		})
	}
	return next
}

// plainBlow is a model's deadliest attack from the front, with some friends in contact too.
func (g *game) plainBlow(by, at gamecore.ModelID, friends int) {
	u, victim := g.Unit(by), g.Unit(at)
	weapons := slices.DeleteFunc(u.meleeByMerit(), func(i slot) bool { return u.Attacks[i].Is(catalogue.Stuns) && !u.Attacks[i].Is(catalogue.Unarmed) })
	if len(weapons) == 0 {
		return
	}
	weapon := &u.Attacks[weapons[0]]
	b := g.newBlow(u, victim, weapon)
	b.toHit.dice = weapon.Dice
	b.harm.melee = true
	g.applyEffects(u, weapon, &b)
	if u.Has(weightInNumbers) {
		b.harm.addStr("Weight in Numbers", friends)
	}
	if b.harm.stuns && !b.harm.canKill() {
		return
	}
	b.harm.stuns = false
	g.inflict(b.harm, g.rollToHit(u, weapon, &b.toHit).passes)
}
