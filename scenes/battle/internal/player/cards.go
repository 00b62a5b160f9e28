package player

import (
	"slices"

	"deadair/gamecore"
	"deadair/scenes/battle/internal/orders"
	"deadair/scenes/battle/internal/session"
)

// PlayCard plays a card at once if there is only one way to, and otherwise arms it.
func (pl *Player) PlayCard(c *gamecore.Card) {
	switch p := pl.Selection.CardPlayOf(c); {
	case p.Refusal != "":
	case len(p.Options) == 1 && !p.NeedsModel && !orders.NeedsTarget(&p.Options[0]):
		pl.Answer(p.Options[0].Answer)
	default:
		pl.Selection.Arm(&p.Action)
	}
}

// PlayCardOn plays the armed card on a model, and reports whether it could be.
func (pl *Player) PlayCardOn(id gamecore.ModelID) bool {
	a := pl.Selection.Armed
	if a == nil || !a.NeedsModel || !slices.ContainsFunc(a.Options, func(o gamecore.Option) bool { return o.Model == id }) {
		return false
	}
	pl.Selection.Select(id)
	pl.PlayCard(pl.Shown.Board().Card(a.Card))
	return true
}

// CutIn goes back to a chance to act out of turn.
func (pl *Player) CutIn(aside session.Aside) {
	if err := pl.Shown.Session.CutIn(aside); err != nil {
		pl.App.Notify(err.Error())
		return
	}
	pl.ClearControls()
}

// StopForWish stops play at the first moment when a card or a power that the player has armed can be used.
func (pl *Player) StopForWish() {
	stopped := pl.Shown.Session.StopForWish(pl.Shown.Animator.Progress())
	if stopped {
		pl.ClearControls()
	}
}

// WishFor uses a card or a power if the open offer allows that, and otherwise arms or disarms it.
func (pl *Player) WishFor(w session.Wish) {
	if way, ok := pl.Shown.WayFor(w); ok {
		pl.Take(way)
		return
	}
	pl.Shown.Session.ToggleWish(w, pl.Shown.Animator.Progress())
	pl.App.Frame.CancelClick() // or it would skip the animation
	pl.App.Frame.Redraw()
}
