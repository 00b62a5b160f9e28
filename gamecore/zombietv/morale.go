package zombietv

import (
	"fmt"
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/zombietv/internal/catalogue"
)

const askDeserters gamecore.QuestionID = "deserters"

// losses counts the starting survivors who are out of play or stunned. Those who
// got away are not lost, and those who joined later do not count either way.
func (g *game) losses() (lost int) {
	starters := g.Scenario.Starting[survivors]
	for u := range g.everyone(survivors) {
		if starters == 0 {
			break
		}
		starters--
		if u.stunned() || !u.cameThrough() {
			lost++
		}
	}
	return lost
}

// testNerve makes the end phase's test for being Shaken or Wiped Out. Zombies
// never take either. It reports whether there was a test.
func (g *game) testNerve() bool {
	lost, start := g.losses(), g.Scenario.Starting[survivors]
	if 2*lost < start || g.count(survivors, unit.InPlay) == 0 {
		return false
	}
	wipedOut := 4*lost >= 3*start
	rule := gamecore.RuleID("shaken")
	penalty := 1
	chooser := survivors
	if wipedOut {
		rule = "wiped-out"
		penalty = 2
		g.note(0, rule, "The survivors are all but wiped out.")
	} else {
		g.note(0, rule, "The survivors are shaken by their losses.")
	}
	var leaving int
	if voice := g.steadiest(wipedOut); voice != 0 {
		leaving = g.testStat(g.Unit(voice), catalogue.Morale, penalty)
	} else {
		leaving = g.rollNumber(rule, "With nobody to lead them, the number who flee")
		if wipedOut {
			chooser = zombies
		}
	}
	g.desert(chooser, leaving, rule)
	return true
}

// steadiest returns the Star or Co-Star with the highest Morale, or zero if there
// is none. A stunned one serves when Wiped Out, or when there is no other.
func (g *game) steadiest(wipedOut bool) gamecore.ModelID {
	leads := g.which(survivors, func(u unit) bool { return u.Rank != catalogue.Extra })
	if len(leads) == 0 {
		return 0
	}
	g.sortBy(leads, func(u unit) int {
		if u.stunned() && !wipedOut {
			return 100 - u.Stats[catalogue.Morale]
		}
		return -u.Stats[catalogue.Morale]
	})
	return leads[0]
}

// desert removes survivors whose nerve has failed.
func (g *game) desert(chooser gamecore.Side, n int, rule gamecore.RuleID) {
	among := g.which(survivors, unit.InPlay)
	g.sortBy(among, func(u unit) int {
		worth := int(u.Ratings)
		if g.Scenario.Carried(u.ID) != nil {
			worth += 100
		}
		if u.stunned() {
			worth /= 4
		}
		if chooser == zombies {
			return -worth
		}
		return worth
	})
	// A Fanatic goes only when nobody else is left to.
	if meek := slices.DeleteFunc(slices.Clone(among), func(id gamecore.ModelID) bool { return g.Unit(id).Has(fanatic) }); len(meek) > 0 && len(meek) < len(among) {
		if n > len(meek) {
			defer g.desert(chooser, n-len(meek), rule)
		}
		among = meek
	}
	q := gamecore.Question{ID: askDeserters, Prompt: fmt.Sprintf("Nerves fail. Choose %d to flee the table.", n)}
	for _, id := range g.pick(chooser, q, among, n) {
		g.takeOut(g.Unit(id), gamecore.Removed, rule, "{model} flees, and is never seen again.")
	}
}
