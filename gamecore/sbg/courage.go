package sbg

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/tabletop"
	"deadair/physics"
)

const (
	courageNeed = 10
	// earshot is the range of a drum, of a hero's example and of his heroic actions.
	earshot = 6 * physics.Inch
)

// drum returns the drummer who heartens a model, if any.
func (u unit) drum() (unit, bool) {
	near := u.g.company(func(v unit) bool {
		return v.has(drums) && v.ID != u.ID && physics.Within(u.Base, v.Base, earshot)
	})
	if len(near) == 0 {
		return unit{}, false
	}
	return near[0], true
}

func (u unit) courageTest(rule gamecore.RuleID, what string) gamecore.Roll {
	test := tabletop.D6(rule, what, courageNeed, tabletop.Modifier("courage", "Courage", u.stats().Courage))
	if _, near := u.drum(); near {
		test.Modifiers = append(test.Modifiers, tabletop.Modifier("drum", "the drum", 1))
	}
	return test
}

// brave takes a Courage test.
func (u unit) brave(rule gamecore.RuleID, what string) bool {
	test := u.courageTest(rule, what)
	short := courageNeed - u.Throw().Fall(&test, 2)
	if v, near := u.drum(); near {
		v.sound(noisy)
	}
	test.Success = short <= 0 || u.steel(&test, short)
	test.Outcome = "fails"
	if test.Success {
		test.Outcome = "passes"
	}
	u.Throw().Report(test)
	return test.Success
}

func (g *game) broken() bool { return 2*g.losses() > g.mustered() }

// rally readies some of the company to move. If it is broken each must pass a test or flee, the heroes first.
func (g *game) rally(troops []unit) {
	g.Announce(living, "Move")
	broken := g.broken()
	var examples []unit
	for _, heroes := range [...]bool{true, false} {
		for _, u := range troops {
			if isHero(u.profile()) != heroes || u.ThisTurn.Engaged {
				continue
			}
			led := !heroes && slices.ContainsFunc(examples, func(h unit) bool { return physics.Within(u.Base, h.Base, earshot) && u.sees(h) })
			if broken && !led && !u.brave("broken", "The company is broken") {
				u.Pose(gamecore.Removed, "broken", "{model} flees the field.")
				continue
			}
			u.ThisTurn.Steady, u.ThisTurn.Left = true, u.pace()
			if heroes {
				examples = append(examples, u)
			}
		}
	}
}
