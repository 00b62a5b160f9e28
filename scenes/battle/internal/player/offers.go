package player

import "deadair/gamecore"

// Take answers the open offer in one of its ways.
func (pl *Player) Take(way int) {
	var kept []gamecore.ModelID
	if way != pl.Shown.Session.Offer().Usual {
		pl.TakeBackAhead()
		pl.Shown.Animator.StopSkipping()
	} else if pl.Shown.Session.Ahead() {
		kept = pl.Selection.Models // the game that is on the screen comes true
	}
	if err := pl.Shown.Session.Take(way); err != nil {
		pl.App.Notify(err.Error())
	}
	pl.ClearControls()
	pl.Selection.Kept = kept
	pl.App.Frame.CancelClick()
	pl.App.Frame.Redraw()
}

// TakeBackAhead takes off the screen whatever has been shown of going on from the offer.
func (pl *Player) TakeBackAhead() {
	if events := pl.Shown.Session.Actual().Events(); pl.Shown.Animator.Progress() > len(events) {
		pl.Shown.Animator.Rewind(events)
	}
}

// Reconsider applies the standing answers afresh.
func (pl *Player) Reconsider() {
	if pl.Shown.Question() != nil {
		pl.TakeBackAhead()
		pl.ClearControls()
		pl.Shown.Session.Reconsider()
	}
}
