package player

import (
	"slices"

	"deadair/gamecore"
	"deadair/scenes/battle/internal/orders"
)

// Give carries out an intent, or says why it cannot be.
func (pl *Player) Give(in *orders.Intent) {
	if in.Preview.Refusal != "" {
		pl.App.Notify(string(in.Preview.Refusal))
		return
	}
	if in.GroupTarget != 0 {
		pl.attackTogether(in.GroupTarget)
		return
	}
	pl.Answer(in.Answer)
	pl.sequel = in.Sequel
}

// GiveSequel gives the answer that an order was chosen together with, when its question
// comes. That is at the player's next orders, or never.
func (pl *Player) GiveSequel() {
	if pl.sequel == nil || !pl.Shown.Session.HumanToPlay() || pl.Shown.Session.Ahead() {
		return
	}
	a := *pl.sequel
	switch q := pl.Shown.Game().Question(); {
	case slices.ContainsFunc(q.Options, func(o gamecore.Option) bool { return o.Same(a) }):
		pl.sequel = nil
		pl.Answer(a)
	case q.TakesOrders && !q.Aside:
		pl.sequel = nil
		if !pl.Shown.Session.DroppedOrder() && pl.Shown.Game().Check(a) == "" {
			pl.Answer(a)
		}
	}
}

// attackTogether sends the selected group at an enemy.
func (pl *Player) attackTogether(enemy gamecore.ModelID) {
	if err := pl.Shown.Session.AnswerSeries(orders.NewGroupAttack(pl.Shown.Game().Board(), pl.Selection.Models, enemy)); err != nil {
		pl.App.Notify(err.Error())
		return
	}
	pl.ClearControls()
	pl.Shown.Animator.StopSkipping()
	pl.Selection.Placed = false
}

// MustWait reports whether an answer sends a pack that cannot act now.
func (pl *Player) MustWait(a gamecore.Answer) bool {
	return a.Verb == gamecore.Send && pl.Shown.Game().Check(a) != ""
}

// Assign gives a pack an order to follow later.
func (pl *Player) Assign(p gamecore.Pack) {
	pl.Shown.Session.Assign(p)
	pl.ClearControls()
}
