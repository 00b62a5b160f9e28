package pulp

import (
	"deadair/gamecore"
	"deadair/gamecore/internal/skirmish"
	"deadair/physics"
)

// These are the rules' readings of what an episode says.

var oneAction = skirmish.Action[unit]{Price: "An action", May: unit.mayAct, Spend: func(u unit) { u.g.Current.Over = true }}

var ladders = skirmish.Ladders[unit]{
	May: func(u unit, _ physics.Base) gamecore.Refusal { return u.mayMove() },
	Spend: func(u unit, height physics.Length) {
		u.record().ThisTurn.Moved += height
		u.record().Search = search{}
	},
}

// Blast implements [scenario.Host].
func (g *game) Blast(id gamecore.ModelID) {
	const hits = 3
	(&fighter{unit: g.Unit(id)}).takeHits(hits, false, false)
}

// follow takes a zombie toward the ladder to someone on another level, or along it. It reports whether there is one.
func (z unit) follow(prey unit) bool {
	f := z.figure()
	ladder := f.LadderToward(prey.base())
	if step, ok := f.RungToward(prey.base()); ok {
		f.Climb(step)
	} else if ladder != 0 {
		if r, ok := f.WayToLadder(ladder); ok {
			z.walk(z.mover(z.scene(), short).Trim(r))
		}
	}
	return ladder != 0
}
