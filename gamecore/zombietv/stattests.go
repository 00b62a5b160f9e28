package zombietv

import (
	"strconv"

	"deadair/gamecore"
	"deadair/gamecore/zombietv/internal/catalogue"
)

// statTargets is the Statistic test table: the roll needed, and for a stat of 6
// or more the one needed at a second try.
func statTargets(value int) (first, second gamecore.Face) {
	value = min(max(value, 1), 10)
	if value <= 5 {
		return gamecore.Face(7 - value), 0
	}
	return 2, gamecore.Face(12 - value)
}

func statTest(u unit, s catalogue.Stat, value int) test {
	first, _ := statTargets(value)
	t := newTest(statRoll, u, gamecore.Term{Rule: "stat-tests", Text: catalogue.StatNames[s] + " " + strconv.Itoa(max(value, 1)) + " test,"}, first)
	t.nerve = s == catalogue.Morale
	return t
}

// testStat tests a stat, less a penalty. It returns how far the roll fell
// short, which is zero for a pass.
func (g *game) testStat(u unit, s catalogue.Stat, penalty int) (shortfall int) {
	return g.testStatWith(u, s, penalty, func(*test) {})
}

// testStatWith is testStat for a rule that alters the test first.
func (g *game) testStatWith(u unit, s catalogue.Stat, penalty int, alter func(*test)) (shortfall int) {
	if s == catalogue.Morale && u.Stats[catalogue.Morale] == 0 {
		return 0
	}
	shortfall = g.rollStat(u, s, u.Stats[s]-penalty, alter)
	if s == catalogue.Morale && shortfall > 0 && g.nerveHolds(u) {
		return 0
	}
	return shortfall
}

// nerveHolds is the window after a failed Morale test. It reports whether the
// test has been turned into a pass.
func (g *game) nerveHolds(u unit) bool {
	if g.offerItem(u, dollsHead, gamecore.Question{Habit: dollHabit, Prompt: u.Name + "'s nerve fails."}) {
		return true
	}
	g.condition(u)
	return false
}

func (g *game) rollStat(u unit, s catalogue.Stat, value int, alter func(*test)) (shortfall int) {
	t := statTest(u, s, value)
	alter(&t)
	o := g.roll(&t)
	if o.passed() {
		return 0
	}
	_, second := statTargets(value)
	if second == 0 {
		return int(t.Need) - o.total
	}
	t.Roll = t.forReroll()
	t.Need, t.intro = second, "{model} tries again:"
	if g.roll(&t).passed() {
		return 0
	}
	return 1
}

func (g *game) passes(u unit, s catalogue.Stat) bool { return g.testStat(u, s, 0) == 0 }

// outdoes makes an opposed test, which the defender wins on a tie. Once both dice
// are thrown, either can be changed.
func (g *game) outdoes(u, defender unit, s catalogue.Stat) bool {
	defence, attack := opposedTest(defender, u, s), opposedTest(u, defender, s)
	defence.worth = func(int) int { return 0 } // every pip counts, but there is nothing to beat yet
	theirs := g.throwFor(&defence)
	attack.Need = gamecore.Face(theirs.dice[0].total() + 1)
	attack.worth = func(total int) int { return min(max(total-theirs.dice[0].total(), 0), 1) }
	mine := g.throwFor(&attack)
	defence.worth = func(total int) int { return 1 - min(max(mine.dice[0].total()-total, 0), 1) }
	won := func() bool { return mine.dice[0].total() > theirs.dice[0].total() }
	for {
		attack.Need = gamecore.Face(theirs.dice[0].total() + 1)
		g.contest(&mine)
		was := won()
		defence.Need = gamecore.Face(mine.dice[0].total())
		g.contest(&theirs)
		if won() == was {
			return was
		}
	}
}

func opposedTest(u, opponent unit, s catalogue.Stat) test {
	t := newTest(statRoll, u, gamecore.Term{Rule: "stat-tests", Text: "Opposed " + catalogue.StatNames[s]}, 0)
	t.modify("profile", catalogue.StatNames[s], u.Stats[s])
	t.against, t.nerve = opponent.ID, s == catalogue.Morale
	t.pass, t.fail = "won", "lost"
	return t
}
