package pulp

import (
	"deadair/gamecore"
	"deadair/gamecore/internal/tabletop"
	"deadair/internal/words"
)

const (
	askSkill gamecore.QuestionID = "skill"
	useSkill gamecore.Verb       = "use"
)

func (u unit) challengeThrow(s skill) throw {
	t := u.throwOf(s, "challenges")
	t.adjust(u.carries(gadget) || u.record().Character.Equipped, 1, "major-plot-point", "gadget")
	t.adjust(u.suffers(rattled), -1, "horror", "horror")
	t.adjust(s <= dodge && u.suffers(fearOf[min(s, dodge)]), -1, "horror", "horror")
	t.Dice = max(t.Dice, 0)
	return t
}

// throwsFor gives the two ways to meet a card, the likelier to score need first.
func (u unit) throwsFor(c card, need int) [2]throw {
	a, b := u.challengeThrow(c.line().skills[0]), u.challengeThrow(c.line().skills[1])
	if x, y := a.atLeast(need), b.atLeast(need); y > x || y == x && b.mean() > a.mean() {
		return [2]throw{b, a}
	}
	return [2]throw{a, b}
}

// attempt rolls one of a card's skills, and returns the successes and the failed dice.
func (u unit) attempt(c card, need int, what string) (scored, failed int) {
	throws := u.throwsFor(c, need)
	q := gamecore.Question{ID: askSkill, Habit: skillHabit, Prompt: u.model().Name + " needs " + words.Count(need, "success") + " for " + what + ". Which skill?"}
	for _, t := range throws {
		q.Options = append(q.Options, tabletop.Option(useSkill, t.term.Text, t.describe().Text, "challenges"))
	}
	u.g.pending = pending{throws: throws, need: need}
	t := throws[0]
	if u.g.ask(u, q).Variant != t.term.Text {
		t = throws[1]
	}
	t.need = need
	scored = len(u.roll(t))
	return scored, t.Dice - scored
}

func (u unit) drawFor(rule gamecore.RuleID, what string) card {
	c := u.g.draw()
	u.g.note(u, rule, "{model} draws for "+what+": "+c.String()+".")
	return c
}

// outcome is how a challenge went.
type outcome struct {
	card       card
	passed     bool
	failedDice int
}

// challenge draws a card, and attempts it.
func (u unit) challenge(rule gamecore.RuleID, what string) outcome {
	c := u.drawFor(rule, what)
	scored, failed := u.attempt(c, c.value(), what)
	return outcome{card: c, passed: scored >= c.value(), failedDice: failed}
}

// challengeChance is that of passing a card drawn from a full deck, with the better skill.
func (u unit) challengeChance() (total int64) {
	for c := range card(deckSize) {
		total += u.throwsFor(c, c.value())[0].atLeast(c.value())
	}
	return total / deckSize
}

func (u unit) challengeOdds() float64 { return float64(u.challengeChance()) / certain }
