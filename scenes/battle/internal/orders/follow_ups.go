package orders

import (
	"slices"

	"deadair/gamecore"
)

// FollowUps returns the choices that give one order, and then another of the same model's that is
// wanted, as in "Aim, then Fire Pistol". There are none if a die or the enemy could come between.
func FollowUps(g *gamecore.Game, first gamecore.Option, wanted func(gamecore.Option) bool) (choices []Choice) {
	then := after(g, first.Answer)
	if then == nil {
		return nil
	}
	before := g.Guide().Preview(first.Answer)
	for _, o := range Allowed(then.Orders(first.Model)) {
		if o.NeedsSpot || o.Card != 0 || !wanted(o) {
			continue
		}
		p := then.Preview(o.Answer)
		if len(p.Odds) == 0 && o.Item == 0 {
			continue
		}
		p.Moves = before.Moves
		p.Warnings = slices.Concat(before.Warnings, p.Warnings)
		p.Attack.Costs = append([]string{"two orders"}, p.Attack.Costs...)
		choices = append(choices, Choice{Option: first, Sequel: &o.Answer, Preview: &p, then: o.Label})
	}
	return choices
}

// after returns the guide to a game as it would be at its player's next orders, or nil if that is in doubt.
func after(g *gamecore.Game, a gamecore.Answer) gamecore.Guide {
	seat := g.Question().Seat
	t := g.Try(false)
	for t.Answer(a) == nil && !t.InDoubt() && t.Question() != nil {
		switch q := t.Question(); {
		case q.Aside:
			a = q.Pass()
		case q.Seat == seat && q.Pick != nil:
			a = gamecore.Answer{Verb: gamecore.Choose, Models: q.Pick.Suggested}
		case q.Seat == seat && q.TakesOrders:
			return t.Guide()
		default:
			return nil
		}
	}
	return nil
}
