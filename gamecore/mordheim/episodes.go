package mordheim

import (
	"deadair/gamecore"
	"deadair/gamecore/internal/move"
	"deadair/gamecore/internal/skirmish"
	"deadair/physics"
)

// These are the rules' readings of what an episode says.

var oneAction = skirmish.Action[unit]{
	Price: "In place of shooting, and it ends the move",
	May: func(u unit) gamecore.Refusal {
		switch {
		case !u.able() || u.engaged():
			return "It must be on its feet, and out of combat."
		case u.ThisTurn.Winded:
			return "It has run, charged or been busy this turn."
		}
		return ""
	},
	Spend: func(u unit) {
		u.ThisTurn.Halted = true
		u.ThisTurn.Winded = true
	},
}

var ladders = skirmish.Ladders[unit]{
	May: func(u unit, _ physics.Base) gamecore.Refusal {
		if !u.Standing() {
			return "It must be on its feet."
		}
		return u.mayMove()
	},
	Spend: func(u unit, height physics.Length) {
		u.ThisTurn.Moved += height
		u.ThisTurn.Winded = u.ThisTurn.Moved > u.pace()+physics.Contact
		u.Fought = false
	},
}

// Hurt implements [scenario.Host]. Most models have one Wound, so any injury counts.
func (g *game) Hurt(id gamecore.ModelID) bool {
	return g.Board.Model(id).Posture == gamecore.Prone || g.Game.Hurt(id)
}

// Blast implements [scenario.Host].
func (g *game) Blast(id gamecore.ModelID) {
	v := g.Unit(id)
	v.suffer(land(dice{step: g.Step, by: id, against: id, side: v.Side}, v.dice(), []blow{{name: "The blast", strength: 5, magic: true}}, v.asTarget(false)))
}

// follow takes a zombie toward the ladder to a traveller on another level, or along it. It reports whether there is one.
func (z unit) follow(prey unit, pace physics.Length) bool {
	ladder := z.LadderToward(prey.Base)
	if step, ok := z.RungToward(prey.Base); ok {
		z.Climb(step)
	} else if ladder != 0 {
		if r, ok := z.WayToLadder(ladder); ok {
			m := &move.Mover{Terms: &terms, Base: z.Base, Scene: z.scene(pace, 0), Allowance: pace}
			z.walk(z.shortOfFights(m, m.Trim(r)))
		}
	}
	return ladder != 0
}
