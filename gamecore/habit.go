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
