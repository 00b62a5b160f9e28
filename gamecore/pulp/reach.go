package pulp

import (
	"deadair/gamecore"
	"deadair/gamecore/internal/move"
	"deadair/gamecore/internal/skirmish"
)

// reach is where the rest of a character's move can end, with a band for the 6" that leave it an action.
func (u unit) reach() gamecore.Reach {
	var tiers []move.Tier
	if !u.activation().Shot {
		tiers = []move.Tier{
			{Within: short - u.record().ThisTurn.Moved, Cost: "Can still search or act"},
			{Within: far, Cost: "No action, and one Shoot die fewer"},
		}
	}
	reach := u.mover(u.waryScene(), u.allowance()).Reach(tiers...)
	near := u.g.which(func(v unit) bool { return u.enemy(v) && u.within(u.allowance()+berth, v) })
	reach.Zones = skirmish.ZonesOf(&u.g.Board, near, berth)
	reach.ZoneRule = `Keep 1" off, unless rushing`
	return reach
}
