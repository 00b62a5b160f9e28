package offer

import (
	"slices"

	"deadair/gamecore"
)

// Policies are a player's standing answers to a ruleset's habits. They never change.
type Policies map[gamecore.HabitID]policy

type policy struct{ chosen, usual gamecore.Policy }

// PoliciesOf asks for the standing answer to each of a ruleset's habits.
func PoliciesOf(rules gamecore.Ruleset, chosen func(gamecore.Habit) gamecore.Policy) Policies {
	p := Policies{}
	for _, h := range rules.Habits() {
		p[h.ID] = policy{chosen(h), h.Usual}
	}
	return p
}

// Defaults returns the policies of a player who has changed none.
func Defaults(rules gamecore.Ruleset) Policies {
	return PoliciesOf(rules, func(h gamecore.Habit) gamecore.Policy { return h.Default })
}

// Standing returns the answer that is given without asking, if there is one.
func (p Policies) Standing(q *gamecore.Question) (gamecore.Answer, bool) {
	return q.Standing(func(id gamecore.HabitID) gamecore.Policy { return p[id].chosen })
}

// Habits lists those of a question, or else those of its options.
func Habits(q *gamecore.Question) (ids []gamecore.HabitID) {
	if q.Habit != "" {
		return []gamecore.HabitID{q.Habit}
	}
	for _, o := range q.Options {
		if o.Habit != "" && !slices.Contains(ids, o.Habit) {
			ids = append(ids, o.Habit)
		}
	}
	return ids
}

// optional reports whether a question has a usual answer. One that takes orders is left as it is for a player who wants to be asked.
func (p Policies) optional(q *gamecore.Question) bool {
	ids := Habits(q)
	required := slices.ContainsFunc(ids, func(id gamecore.HabitID) bool { return p[id].usual == "" })
	return len(ids) > 0 && !required && (!q.TakesOrders || !p.insists(q))
}

func (p Policies) insists(q *gamecore.Question) bool {
	return slices.ContainsFunc(Habits(q), func(id gamecore.HabitID) bool { return p[id].chosen == gamecore.Ask })
}

// usual returns the answer to an optional question from a player who goes on.
func (p Policies) usual(q *gamecore.Question) gamecore.Answer {
	a, _ := q.Standing(func(id gamecore.HabitID) gamecore.Policy {
		if chosen := p[id].chosen; chosen.Answers() {
			return chosen
		}
		return p[id].usual
	})
	return a
}
