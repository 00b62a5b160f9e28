package gamecore

// HabitID names a group of questions that can share a standing answer.
type HabitID string

// Policy is a player's standing answer.
type Policy string

// The policies.
const (
	Ask    Policy = "ask"
	Always Policy = "always" // the first option, or the suggested models
	Never  Policy = "never"  // the last option
)

// Habit describes a group of questions for a settings screen.
type Habit struct {
	ID    HabitID
	Label string
	// Refusable is set if Never makes sense.
	Refusable bool
	Default   Policy
}

// ByPolicy returns the answer that a policy gives, or false if the player must
// be asked.
func (q *Question) ByPolicy(p Policy) (Answer, bool) {
	switch {
	case p == Always && q.Pick != nil:
		return Answer{Verb: Choose, Models: q.Pick.Suggested}, true
	case p == Always && len(q.Options) > 0:
		return q.Options[0].Answer, true
	case p == Never && len(q.Options) > 0:
		return q.Options[len(q.Options)-1].Answer, true
	}
	return Answer{}, false
}

// Standing returns the answer that a player's policies give, or false if the
// player must be asked. Where the options have habits of their own, that is the
// first that is always taken, or the last if all the others are ruled out.
func (q *Question) Standing(policy func(HabitID) Policy) (Answer, bool) {
	if q.Habit != "" {
		return q.ByPolicy(policy(q.Habit))
	}
	if len(q.Options) == 0 || q.Options[0].Habit == "" {
		return Answer{}, false
	}
	last := len(q.Options) - 1
	ruledOut := true
	for _, o := range q.Options[:last] {
		p := policy(o.Habit)
		if p == Always && !o.Debatable {
			return o.Answer, true
		}
		ruledOut = ruledOut && p == Never
	}
	return q.Options[last].Answer, ruledOut
}
