package mordheim

import (
	"deadair/gamecore"
	"deadair/gamecore/design"
	"deadair/internal/words"
)

// blow is one attack.
type blow struct {
	name             string
	strength, pierce int
	// stuns is a club's, and magic blows are never critical.
	stuns, magic bool
	// cruel adds one to the injury roll.
	cruel bool
}

// injury is how badly a model is hurt. A worse one is greater.
type injury int

const (
	unhurt injury = iota
	knockedDown
	stunned
	outOfAction
)

// harm is what some hits have done: the spare Wounds that they took, and the worst injury past those.
type harm struct {
	wounds int
	injury injury
}

// target is what matters of the model that is hit.
type target struct {
	// spare is the number of Wounds that it can lose before it rolls for injury.
	toughness, spare int
	// armour is the roll that saves before any modifier, and 7 for none.
	armour           int
	helmet, painless bool
	// helpless is set if it is down or feeding, in close combat.
	helpless bool
	// resilient and sidesteps are skills, which count only in close combat.
	resilient, sidesteps bool
}

const unarmoured, bestSave = 7, 2

func (u unit) asTarget(inCombat bool) target {
	t := target{toughness: u.Hero.Stats.T, spare: max(u.Hits-1, 0), armour: unarmoured, helmet: u.carries(helmet), painless: u.Side == undead}
	if inCombat {
		t.helpless = !u.Standing() || u.feeding()
		t.resilient = u.hasSkill(resilient)
		t.sidesteps = u.hasSkill(stepAside) && !t.helpless
	}
	for _, item := range u.g.book().carried(&u.Hero, design.Armour) {
		if !item.Has(offHand) || !u.wields(twoHands) {
			t.armour -= item.Stats.Save
		}
	}
	t.armour = max(t.armour, bestSave)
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
func land(attacker, defender dice, hits []blow, t target) (h harm) {
	critical := false
	for _, b := range hits {
		need := toWound(b.strength, t.toughness)
		if t.resilient {
			need = toWound(b.strength-1, t.toughness)
		}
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
		if t.sidesteps {
			if _, saved := defender.test(skillsRule, "Step Aside", stepAsideNeed); saved {
				continue
			}
		}
		spent := min(wounds, t.spare-h.wounds)
		h.wounds += spent
		if t.helpless && wounds > spent {
			return harm{h.wounds, outOfAction}
		}
		for range wounds - spent {
			roll := attacker.total("injuries", "Injury", 1)
			if severity >= 5 {
				roll += 2
			}
			if b.cruel {
				roll++
			}
			h.injury = max(h.injury, b.injuryOn(roll))
		}
	}
	if h.injury == stunned {
		h.injury = t.stun(defender)
	}
	return h
}

// stun is what a stunning blow does to the target.
func (t target) stun(defender dice) injury {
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
	u.inflict(v, land(u.diceAgainst(v), v.diceAgainst(u), hits, v.asTarget(inCombat)))
}

func (u unit) inflict(v unit, h harm) {
	v.suffer(h)
	switch {
	case h.injury != outOfAction:
	case u.Side == undead:
		u.Victim = v.ID
	case v.Side == undead:
		u.Kills++
	}
}

func (u unit) suffer(h harm) {
	if left := u.Hits - h.wounds; h.wounds > 0 {
		u.Emit(gamecore.Event{Kind: gamecore.Wounded, Value: left, Rule: "wounds", Text: "{model} has " + words.Count(left, "Wound") + " left."})
	}
	switch hurt := h.injury; {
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
	chance := func(enough func(harm) bool) float64 {
		return u.chance(func(d dice) bool {
			if need > 0 {
				if _, hit := d.test("", "", need); !hit {
					return false
				}
			}
			return enough(land(d, dice{step: d.step}, []blow{b}, t))
		})
	}
	if t.spare > 0 {
		return []gamecore.Chance{{Label: of + "wounds it", P: chance(func(h harm) bool { return h.wounds > 0 }), Worth: 1}}
	}
	atLeast := func(hurt injury) float64 { return chance(func(h harm) bool { return h.injury >= hurt }) }
	return []gamecore.Chance{{Label: of + "downs it", P: atLeast(knockedDown), Worth: 1}, {Label: of + "puts it out", P: atLeast(outOfAction), Worth: 0.5}}
}
