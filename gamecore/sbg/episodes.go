package sbg

import (
	"deadair/gamecore"
	"deadair/gamecore/internal/skirmish"
)

// These are the rules' readings of what an episode says.

var oneAction = skirmish.Action[unit]{
	Price: "Half of a Move",
	May: func(u unit) gamecore.Refusal {
		if refusal := u.mayMove(); refusal != "" || u.ThisTurn.Left >= u.pace()/2 {
			return refusal
		}
		return "It has less than half of its Move left."
	},
	Spend: func(u unit) { u.spend(u.pace() / 2) },
}

// Blast implements [scenario.Host].
func (g *game) Blast(id gamecore.ModelID) {
	const strength = 6
	if v := g.Unit(id); v.scoreOn(strength).rolledBy(v.Throw().Unwanted(), nil, "The blast") {
		v.wound()
	}
}
