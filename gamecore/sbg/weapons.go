package sbg

import (
	"slices"
	"strings"

	"deadair/gamecore"
	"deadair/gamecore/internal/skirmish"
)

// stance is a way of fighting. Saves hold the names.
type stance string

const (
	shielding    stance = "shield"
	twoHanded    stance = "two-hands"
	heroicCombat stance = "heroic-combat"

	adopt   gamecore.Verb = "adopt"
	support gamecore.Verb = "support"

	// pikeRanks is how many pikemen can stand behind one fighter.
	pikeRanks = 2
)

func stanceOrder(s stance, label, help string, rule gamecore.RuleID, suits func(unit) bool) order {
	return order{
		Verb: adopt, Kind: gamecore.SpecialOrder, Variant: string(s), Rule: rule, Label: label, Help: help, Suits: suits,
		May: func(u unit) gamecore.Refusal {
			switch {
			case !slices.ContainsFunc(u.g.Pairs, func(b pair) bool { return b[living] == u.ID }):
				return "It is in no fight."
			case u.ThisTurn.Stance != "":
				return "It has chosen how to fight."
			}
			return ""
		},
		Do: func(u unit, _ gamecore.Answer) {
			u.ThisTurn.Stance = s
			if s == heroicCombat {
				u.shout("Heroic Combat")
			} else {
				u.Note(rule, "{model}: "+strings.ToLower(label)+".")
			}
		},
		Preview: func(u unit, _ gamecore.Answer, p *gamecore.Preview) {
			then := u.g.clone().Unit(u.ID)
			then.ThisTurn.Stance = s
			then.g.fightOf(then).foresee(living, p)
		},
	}
}

var stanceOrders = []order{
	stanceOrder(shielding, "Shield", "Roll two dice for each Attack to win, but strike no blow and take no support.", "shields",
		func(u unit) bool { return u.has(shields) }),
	stanceOrder(twoHanded, "Two hands", "−1 to win the fight, and +1 to wound.", "two-handed",
		func(u unit) bool { return u.has(greatArms) }),
	stanceOrder(heroicCombat, "Heroic Combat", "For 1 Might this is fought first. If every enemy in it falls, the winners move and may fight again.", "heroic-actions",
		func(u unit) bool { return u.Might > 0 }),
}

func (u unit) couldSupport() bool {
	return u.has(pike) && u.Posture == gamecore.Standing && !u.ThisTurn.Engaged && !u.ThisTurn.Fought
}

// supporters lists the pikemen behind some fighters: for each, one who touches him and one who touches that one.
func supporters(fighters []unit) (pikes []unit) {
	for _, ahead := range fighters {
		for rank := 0; rank < pikeRanks && ahead.ThisTurn.Stance != shielding; rank++ {
			behind := ahead.g.company(func(v unit) bool {
				return v.couldSupport() && v.ID != ahead.ID && v.touches(ahead) && !slices.Contains(skirmish.IDs(pikes), v.ID)
			})
			if len(behind) == 0 {
				break
			}
			ahead = behind[0]
			pikes = append(pikes, ahead)
		}
	}
	return pikes
}

var supportOrder = order{
	Verb: support, Kind: gamecore.MoveOrder, Rule: "pikes", Label: "Support", Help: "Move to touch a friend, and add a die to his fight. A second pikeman can stand behind the first.",
	Suits: func(u unit) bool { return u.has(pike) }, May: unit.mayMove,
	Forms: func(u unit) []gamecore.Answer { return skirmish.Targeting(u.near(living, u.ThisTurn.Left)) },
	Check: func(u unit, a gamecore.Answer) gamecore.Refusal {
		if _, ok := u.wayToContact(u.g.Unit(a.Target), everyZone); !ok {
			return "It cannot get there."
		}
		return ""
	},
	Do: func(u unit, a gamecore.Answer) {
		r, _ := u.wayToContact(u.g.Unit(a.Target), everyZone)
		u.travel(r)
		u.ThisTurn.Left = 0
	},
	Preview: func(u unit, a gamecore.Answer, p *gamecore.Preview) {
		r, _ := u.wayToContact(u.g.Unit(a.Target), everyZone)
		u.foresee(r, p)
		u.foreseeJump(r, p)
	},
}
