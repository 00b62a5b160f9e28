package mordheim

import (
	"deadair/gamecore"
)

// blow is one attack.
type blow struct {
	name             string
	strength, pierce int
	// stuns is a club's, and magic blows are never critical.
	stuns, magic bool
}

// injury is how badly a model is hurt. A worse one is greater.
type injury int

const (
	unhurt injury = iota
	knockedDown
	stunned
	outOfAction
)

// target is what matters of the model that is hit.
type target struct {
	toughness int
	// armour is the roll that saves before any modifier, and 7 for none.
	armour           int
	helmet, painless bool
	// helpless is set if it is down or feeding, in close combat.
	helpless bool
}

const unarmoured = 7

func (u unit) asTarget(inCombat bool) target {
	t := target{u.Hero.Stats.T, unarmoured, u.carries(helmet), u.Side == undead, inCombat && (!u.Standing() || u.feeding())}
	for _, item := range u.g.book().carried(&u.Hero, armour) {
		if !item.Has(offHand) || !u.wields(twoHands) {
			t.armour -= item.Stats.Save
		}
	}
	return t
}

// toWound is the roll needed, or 7 if none will do.
func toWound(strength, toughness int) int {
	if lead := strength - toughness; lead > -4 {
		return min(max(4-lead, 2), 6)
	}
	return 7
}

// save is the roll that the target needs against a blow. Above 6 there is none.
func (b blow) save(t target) int {
	need := t.armour + max(b.strength-3, 0) + b.pierce
	if b.pierce < 0 && t.armour == unarmoured {
		return 6
	}
	return need
}

// land settles the hits that one attacker has made on one target in a phase.
func land(attacker, defender dice, hits []blow, t target) (worst injury) {
	critical := false
	for _, b := range hits {
		need := toWound(b.strength, t.toughness)
		if need > 6 {
			continue
		}
		face, wounded := attacker.test("wounds", "To wound", need)
		if !wounded {
			continue
		}
		wounds, severity := 1, 0
		if face == 6 && need < 6 && !b.magic && !critical {
			critical = true
			wounds = 2
			severity = attacker.total("critical-hits", "Critical hit", 1)
		}
		if save := b.save(t); severity <= 2 && save <= 6 {
			if _, saved := defender.test("armour", "Armour save", save); saved {
				continue
			}
		}
		if t.helpless {
			return outOfAction
		}
		for range wounds {
			roll := attacker.total("injuries", "Injury", 1)
			if severity >= 5 {
				roll += 2
			}
			worst = max(worst, b.injuryOn(roll))
		}
	}
	if worst != stunned {
		return worst
	}
	if t.painless {
		return knockedDown
	}
	if t.helmet {
		if _, saved := defender.test(gamecore.RuleID(helmet), "Helmet", 4); saved {
			return knockedDown
		}
	}
	return stunned
}

func (b blow) injuryOn(roll int) injury {
	switch {
	case roll >= 5:
		return outOfAction
	case roll >= 3 || roll == 2 && b.stuns:
		return stunned
	}
	return knockedDown
}

// wound lands some hits on a model, and applies the result.
func (u unit) wound(v unit, inCombat bool, hits ...blow) {
	u.inflict(v, land(u.dice(), v.dice(), hits, v.asTarget(inCombat)))
}

func (u unit) inflict(v unit, hurt injury) {
	v.suffer(hurt)
	switch {
	case hurt != outOfAction:
	case u.Side == undead:
		u.Victim = v.ID
	case v.Side == undead:
		u.Kills++
	}
}

func (u unit) suffer(hurt injury) {
	switch {
	case hurt == outOfAction:
		u.Emit(gamecore.Event{Kind: gamecore.Wounded})
		u.Mark(0, u.Tokens)
		u.Pose(gamecore.Removed, "injuries", "{model} is out of action.")
	case hurt == stunned:
		u.Mark(gamecore.Stunned, gamecore.Fleeing)
		u.Pose(gamecore.Prone, "injuries", "{model} is stunned.")
	case hurt == knockedDown && u.Standing():
		u.Mark(0, gamecore.Fleeing)
		u.Pose(gamecore.Prone, "injuries", "{model} is knocked down.")
	}
}

// harmOdds gives the chances of one blow that hits on need, or without a roll if that is zero.
func (u unit) harmOdds(b blow, need int, t target, of string) []gamecore.Chance {
	atLeast := func(hurt injury) float64 {
		return u.chance(func(d dice) bool {
			if need > 0 {
				if _, hit := d.test("", "", need); !hit {
					return false
				}
			}
			return land(d, dice{step: d.step}, []blow{b}, t) >= hurt
		})
	}
	return []gamecore.Chance{{Label: of + "downs it", P: atLeast(knockedDown)}, {Label: of + "puts it out", P: atLeast(outOfAction)}}
}
