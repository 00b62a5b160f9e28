package innswich

import (
	"deadair/gamecore"
	"deadair/gamecore/internal/skirmish"
	"deadair/gamecore/internal/tabletop"
	"deadair/internal/words"
	"deadair/physics"
)

// These are the rules' readings of what an episode says.

var oneAction = skirmish.Action[unit]{
	Price: "In place of shooting and charging, and it ends his move",
	May: func(u unit) gamecore.Refusal {
		if u.engaged() {
			return `He is within 3" of a zombie.`
		}
		return u.mayAttack()
	},
	Spend: func(u unit) {
		u.ThisTurn.Ran = true
		u.ThisTurn.Moved = true
		u.ThisTurn.Left = 0
	},
}

var ladders = skirmish.Ladders[unit]{
	May: func(u unit, to physics.Base) gamecore.Refusal {
		if !u.clearOn(to, zone) {
			return `He must end more than 3" from every zombie on that level.`
		}
		return u.mayMove()
	},
	Spend: func(u unit, height physics.Length) {
		u.ThisTurn.Withdrew = u.ThisTurn.Withdrew || u.engaged()
		u.ThisTurn.Left = max(u.ThisTurn.Left-height, 0)
		u.ThisTurn.Moved = true
	},
}

// Blast implements [scenario.Host].
func (g *game) Blast(id gamecore.ModelID) {
	v := g.Unit(id)
	if v.Throw().Unwanted().Test(tabletop.D6("episode-story", "The blast wounds", 3), 1) {
		v.suffer(v.Throw().D3("episode-story", "Wounds, D3", func(n int) string { return words.Count(n, "wound") }))
	}
}

// chase is a zombie's move after a soldier: by the ladder that it is at, or else on foot.
func (u unit) chase(v unit) {
	if step, ok := u.RungToward(v.Base); ok {
		u.ThisTurn.Moved = true
		u.Climb(step)
		return
	}
	u.stumble(u.toward(v))
}
