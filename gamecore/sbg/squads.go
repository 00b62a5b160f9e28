package sbg

import (
	"deadair/gamecore"
	"deadair/physics"
)

// besideQuarry is how near to a squad's target another enemy must be, to be charged in its place.
const besideQuarry = 2 * physics.Inch

// stepFor returns the order by which a man follows his squad's: a charge at its target or an enemy
// beside that, or else a march toward it.
func (u unit) stepFor(share gamecore.Answer) (*order, gamecore.Answer) {
	if share.Target != 0 && u.mayCharge() == "" {
		a, ok := u.chargeFor(share)
		if ok && physics.Within(u.g.Unit(a.Target).Base, u.g.Unit(share.Target).Base, besideQuarry) {
			return &chargeOrder, a
		}
	}
	return &moveOrder, gamecore.Answer{Verb: gamecore.Move, Model: u.ID, At: share.At}
}

// squadOrder is a man's share of his squad's standing order. Any other order that he has had this turn comes first.
var squadOrder = order{
	May: func(u unit) gamecore.Refusal {
		if u.ThisTurn.Used > 0 {
			return "He has moved already."
		}
		return u.mayMove()
	},
	Check: func(u unit, share gamecore.Answer) gamecore.Refusal {
		step, a := u.stepFor(share)
		return step.Check(u, a)
	},
	Do: func(u unit, share gamecore.Answer) {
		step, a := u.stepFor(share)
		step.Do(u, a)
	},
	Preview: func(u unit, share gamecore.Answer, p *gamecore.Preview) {
		step, a := u.stepFor(share)
		step.Preview(u, a, p)
	},
}
