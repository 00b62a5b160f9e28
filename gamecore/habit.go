package gamecore

// HabitID names a group of questions that can share a standing answer.
type HabitID string

// Policy is a player's standing answer.
type Policy string

// The policies.
const (
	Ask     Policy = "ask"    // play waits for an answer
	Offered Policy = "offer"  // the question is shown, and gets its usual answer if the player goes on
	Always  Policy = "always" // the first option, the suggested models, or the passing of an aside
	Never   Policy = "never"  // the last option
)

// Answers reports whether a policy answers for the player, unseen.
func (p Policy) Answers() bool { return p == Always || p == Never }

// Habit describes a group of questions for a settings screen.
type Habit struct {
	ID    HabitID
	Label string
	// Refusable is set if Never makes sense.
	Refusable bool
	// Default is Ask or Offered, so that it hides no choice. Only asides are passed unseen.
	Default Policy
	// Usual is Always or Never: what a player who just goes on is taken to mean. It spends
	// nothing that outlasts the turn. Without it, the question cannot be Offered.
	Usual Policy
}

// Allows reports whether a policy makes sense for the habit.
func (h Habit) Allows(p Policy) bool {
	return p == Ask || p == Always || p == Never && h.Refusable || p == Offered && h.Usual != ""
}

// ByPolicy returns the answer that a policy gives, or false if the player must
// be asked.
func (q *Question) ByPolicy(p Policy) (Answer, bool) {
	switch {
	case p == Always && q.Aside:
		return q.Pass(), true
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
		if p == Always && !o.Debatable && !o.Futile {
			return o.Answer, true
		}
		ruledOut = ruledOut && p == Never
	}
	return q.Options[last].Answer, ruledOut
}
