package sbg

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/move"
	"deadair/gamecore/internal/skirmish"
)

// reach is where the rest of a move can end, with a band for what leaves a shot, and the control zones.
func (u unit) reach() gamecore.Reach {
	var tiers []move.Tier
	if u.missile() != nil {
		tiers = []move.Tier{{Within: u.mayStray() - u.ThisTurn.Used, Cost: "Can still shoot"}, {Within: move.Anywhere, Cost: "Too far to shoot this turn"}}
	}
	if len(tiers) > 0 && u.mayStray() == 0 {
		tiers[1].Cost = "Any move loses its shot"
	}
	reach := u.mover(everyZone).Reach(tiers...)
	holders := slices.DeleteFunc(u.enemies(u.ThisTurn.Left+zone), func(v unit) bool { return !v.controls() })
	reach.Zones = skirmish.ZonesOf(&u.g.Board, holders, zone)
	reach.ZoneRule = "Control zone: only a charge enters"
	return reach
}
