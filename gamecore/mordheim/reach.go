package mordheim

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/design"
	"deadair/gamecore/internal/move"
)

// reach is where the rest of a move can end, with a band for a walk and one for a run.
func (u unit) reach() gamecore.Reach {
	missiles := u.g.book().carried(&u.Hero, design.Missile)
	walk, run := "A walk", "A run"
	switch {
	case !u.Standing():
		walk = "A crawl"
	case slices.ContainsFunc(missiles, u.firesOnTheMove):
		walk, run = "A walk: can shoot, at −1", "A run: no shooting"
	case len(missiles) > 0:
		walk, run = "A walk: its weapon cannot move and fire", "A run: no shooting"
	}
	return u.mover(u.allowance(), berth).Reach(move.Tier{Within: u.pace() - u.ThisTurn.Moved, Cost: walk}, move.Tier{Within: move.Anywhere, Cost: run})
}
