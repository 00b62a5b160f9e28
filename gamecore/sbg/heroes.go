package sbg

import (
	"fmt"
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/tabletop"
)

const (
	askMight gamecore.QuestionID = "might"
	askWill  gamecore.QuestionID = "will"
	askFate  gamecore.QuestionID = "fate"

	spend gamecore.Verb = "spend"

	fateNeed = 4
)

// offer asks whether a hero is to spend something on a roll.
// Its purpose is what that would do, as in "win the fight".
func (u unit) offer(q gamecore.Question, rule gamecore.RuleID, label, purpose string) bool {
	q.Model = u.ID
	if q.Roll != nil {
		q.Other = q.Roll.Against
	}
	u.g.pending = pending{purpose: purpose}
	q.Options = []gamecore.Option{tabletop.Option(spend, "", label, rule), tabletop.Option(gamecore.Decline, "", "Keep it", rule)}
	return u.g.Ask(living, q).Verb == spend
}

// boost offers to raise the hero's die by some points of Might, to some purpose. It reports whether they were spent.
func (u unit) boost(r *gamecore.Roll, points int, purpose string) bool {
	if points > u.Might {
		return false
	}
	q := gamecore.Question{ID: askMight, Habit: mightHabit, Roll: new(*r), Prompt: fmt.Sprintf("%s has %d Might to turn this roll.", u.Name, u.Might)}
	if !u.offer(q, "might", fmt.Sprintf("Spend %d Might", points), purpose) {
		return false
	}
	u.Might -= points
	r.Modifiers = append(slices.Clip(r.Modifiers), tabletop.Modifier("might", "Might", points))
	return true
}

// steel offers to make up what a Courage test is short by: with Will, and with Might when that runs out.
func (u unit) steel(r *gamecore.Roll, short int) bool {
	will := min(short, u.Will)
	might := short - will
	if will == 0 {
		return u.boost(r, might, "pass")
	}
	cost := fmt.Sprintf("%d Will", will)
	if might > 0 {
		cost += fmt.Sprintf(" and %d Might", might)
	}
	q := gamecore.Question{ID: askWill, Habit: willHabit, Roll: new(*r), Prompt: fmt.Sprintf("%s has %d Will. With %s he passes.", u.Name, u.Will, cost)}
	if might > u.Might || !u.offer(q, "will", "Spend "+cost, "pass") {
		return false
	}
	u.Will -= will
	u.Might -= might
	r.Modifiers = append(r.Modifiers, tabletop.Modifier("will", "Will", will))
	if might > 0 {
		r.Modifiers = append(r.Modifiers, tabletop.Modifier("might", "Might", might))
	}
	return true
}

// booster may raise a die, as [unit.boost] does. Nil never does.
type booster func(r *gamecore.Roll, points int, purpose string) bool

// attempt throws one die for a need, and words the outcome.
func attempt(d tabletop.Dice, boost booster, r gamecore.Roll, purpose, passes, fails string) bool {
	short := int(r.Need) - d.Fall(&r, 1)
	r.Success = short <= 0 || boost != nil && int(r.Faces[0])+short <= int(r.Die) && boost(&r, short, purpose)
	r.Outcome = fails
	if r.Success {
		r.Outcome = passes
	}
	d.Report(r)
	return r.Success
}

// spared offers a hero his Fate against a wound, for as long as it fails and he has any.
func (u unit) spared() bool {
	for u.Fate > 0 {
		q := gamecore.Question{ID: askFate, Habit: fateHabit, Prompt: fmt.Sprintf("%s is wounded. He has %d Fate, and a point cancels the wound on 4+.", u.Name, u.Fate)}
		if !u.offer(q, "fate", "Spend 1 Fate", "cancel the wound") {
			break
		}
		u.Fate--
		if attempt(u.Throw(), u.boost, tabletop.D6("fate", "Fate", fateNeed), "cancel the wound", "no wound", "the wound stands") {
			return true
		}
	}
	return false
}
