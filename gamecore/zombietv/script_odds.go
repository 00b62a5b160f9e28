package zombietv

import (
	"deadair/gamecore"
	"deadair/gamecore/internal/tactics"
	"deadair/gamecore/zombietv/internal/catalogue"
	"deadair/physics"
)

// These are quick odds in whole numbers, for scripts. A chance is the share of a wound that it would bring.

const (
	certain = tactics.Wound
	// stunShare is how much of a kill it is to put an enemy out of action until it rolls a 6.
	stunShare = certain * 3 / 4
)

// both is the chance of two things together.
func both(a, b tactics.Wounds) tactics.Wounds { return a * b / certain }

// atLeastOnce is the chance of something in several tries.
func atLeastOnce(chance tactics.Wounds, tries int) tactics.Wounds {
	never := certain
	for range tries {
		never = both(never, certain-chance)
	}
	return certain - never
}

// statChance is that of passing a test of a stat.
func statChance(value int) tactics.Wounds {
	first, _ := statTargets(value)
	return tactics.OnD6(int(first))
}

// woundChance is that of one hit on the Damage table, with the best of some dice.
func woundChance(str, def, dice int) tactics.Wounds {
	first, second := woundTargets(str, def)
	if first == 0 {
		return 0
	}
	return both(atLeastOnce(tactics.OnD6(int(first)), dice), tactics.OnD6(int(second)))
}

// chanceOn is that of a wound, after any Body Armour. A heroic effort counts as Strength.
func (h *harm) chanceOn(victim unit) tactics.Wounds {
	str := h.str
	if h.heroic {
		str += heroicBonus
	}
	chance := woundChance(str, h.def, h.dice)
	if save := armourSave(h.str); save != 0 && victim.Has(bodyArmour) {
		return both(chance, certain-tactics.OnD6(int(save)))
	}
	return chance
}

// likelyHits returns the dice of an attack that count, and the chance that each hits.
func (g *game) likelyHits(b *blow) (dice int, each tactics.Wounds) {
	t := &b.toHit
	dice = t.dice - t.spare
	if t.sure {
		return dice, certain
	}
	each = tactics.OnD6(max(int(t.Need)-t.Bonus(), 2))
	if t.spare > 0 || g.Unit(t.by).canUse(aGoodOffense) {
		each += both(atLeastOnce(certain-each, dice), each) / tactics.Wounds(dice)
	}
	return dice, each
}

// likelyWounds is what an attack takes from its victim.
func (g *game) likelyWounds(b *blow) tactics.Wounds {
	h := &b.harm
	victim := g.Unit(h.victim)
	life := tactics.Wounds(victim.Hits)
	dice, each := g.likelyHits(b)
	each = both(each, h.chanceOn(victim))
	var wounds, stuns tactics.Wounds
	if !h.stuns || h.canKill() {
		wounds = min(each*tactics.Wounds(dice), atLeastOnce(each, dice)*life)
	}
	if h.canStun(victim) {
		stuns = both(atLeastOnce(each, dice)*life, stunShare)
	}
	return max(wounds, stuns)
}

// Harm implements [tactics.Rules].
func (g *game) Harm(by, to gamecore.ModelID) tactics.Wounds {
	return likelyBite(g.Unit(by), g.Unit(to), 0)
}

// likelyBite is what a model's best melee attack does, with some Strength added.
// Dodge counts for half, since it serves only once a turn.
func likelyBite(u, victim unit, bonus int) (most tactics.Wounds) {
	for _, at := range u.working() {
		if at.IsMelee() {
			h := harm{str: at.Strength(u.strength()) + bonus, def: victim.defence(), dice: 1}
			most = max(most, tactics.Wounds(at.Dice)*both(tactics.OnD6(max(int(at.Hit), 2)), h.chanceOn(victim)))
		}
	}
	if victim.Has(dodge) && !victim.stunned() {
		most = both(most, certain-statChance(victim.Stats[catalogue.Agility])/2)
	}
	return most
}

// likelyStrikeBack is what a zombie's answer does to an attacker on a spot, with the Weight in Numbers there.
func (g *game) likelyStrikeBack(z, attacker unit, spot physics.Base) tactics.Wounds {
	others := 0
	if z.Has(weightInNumbers) {
		others = g.count(zombies, func(v unit) bool { return !v.is(z) && v.Undead && physics.Within(v.Base, spot, physics.Contact) })
	}
	return likelyBite(z, attacker, others)
}

// worth weighs the outcomes of small choices against each other. A survivor's Hit is the measure.
type worth int

const aHit worth = 1000

// by returns what a worth comes to with some chance.
func (w worth) by(chance tactics.Wounds) worth { return w * worth(chance) / worth(certain) }

// worthOfHit is that of a model's next Hit, to the survivors.
func (g *game) worthOfHit(u unit) worth {
	switch {
	case u.Side == zombies && g.isQuarry(u):
		return 3 * aHit / 2
	case u.Side == zombies:
		return aHit / 4
	case u.Hits > 1:
		return aHit
	case u.Rank == catalogue.Extra && g.burden(u) == 0:
		return 3 * aHit / 2
	}
	return 3 * aHit
}
