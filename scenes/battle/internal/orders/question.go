package orders

import (
	"cmp"
	"slices"

	"deadair/gamecore"
)

// ClosingVerb is that of the option on Enter: the horde's advance if there is one, and otherwise the end of the phase.
func ClosingVerb(q *gamecore.Question) gamecore.Verb { return cmp.Or(q.Advance, gamecore.Done) }

// AttackAsked returns the enemy that a question offers several blows at, or zero if it is of another sort.
func AttackAsked(q *gamecore.Question) gamecore.ModelID {
	blows := OfKind(q.Options, gamecore.FightOrder)
	if q.TakesOrders || len(blows) < 2 || slices.ContainsFunc(blows, func(o gamecore.Option) bool { return o.Target != blows[0].Target }) {
		return 0
	}
	return blows[0].Target
}

// MaxBarAnswers is the most answers that fit in the bar with their odds.
const MaxBarAnswers = 8

// NeedsList reports whether a question has too many answers for the bar, and none that needs the table.
func NeedsList(q *gamecore.Question) bool {
	return !q.TakesOrders && len(q.Options) > MaxBarAnswers && !slices.ContainsFunc(q.Options, func(o gamecore.Option) bool { return NeedsTarget(&o) })
}
