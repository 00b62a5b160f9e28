// Package player gives the session a person's answers, and puts away the controls that they were given with.
package player

import (
	"cmp"
	"time"

	"deadair/gamecore"
	"deadair/scenes/battle/internal/orders"
	"deadair/scenes/battle/internal/selection"
	"deadair/scenes/battle/internal/shown"
	"deadair/scenes/internal/app"
)

// Player gives the answers of the person at the screen.
type Player struct {
	App       *app.App
	Shown     *shown.State
	Selection *selection.Selection

	// OnClear is called once a question is no longer being asked, and OnDoubt as the player is asked to think again.
	OnClear, OnDoubt func()
	// sequel is the answer that was chosen together with the last order, until its question comes.
	sequel *gamecore.Answer
	// AcceptKeysAt is when Enter starts to answer a new prompt.
	AcceptKeysAt time.Duration
	// AcceptClicksAt is when a click on the table starts to count again, after an announcement.
	AcceptClicksAt time.Duration
}

// Answer gives the player's answer, or shows why it cannot be given.
func (pl *Player) Answer(a gamecore.Answer) {
	if err := pl.Shown.Session.Answer(a); err != nil {
		pl.App.Notify(err.Error())
		return
	}
	pl.ClearControls()
	pl.Shown.Animator.StopSkipping()
	pl.Selection.Last = cmp.Or(a.Model, pl.Selection.Last)
	pl.Selection.Placed = a.Verb == gamecore.Place
}

// ClearControls takes away the controls of a question that is no longer being asked.
func (pl *Player) ClearControls() {
	pl.Selection.Reset()
	pl.Shown.Forget()
	pl.Shown.View.ShowReach(&pl.Shown.Camera, gamecore.Reach{})
	pl.Shown.Animator.Rolls = nil
	pl.OnClear()
}

// Undo takes back the last decision, or shows why it cannot be.
func (pl *Player) Undo() {
	if err := pl.Shown.Session.Undo(); err != nil {
		pl.App.Notify(err.Error())
		return
	}
	pl.ClearControls()
	pl.Selection.RecallPassed()
	pl.Shown.Animator.Rewind(pl.Shown.Game().Events())
}

// AnswerOrDoubt gives an answer, but asks first if it would waste actions.
func (pl *Player) AnswerOrDoubt(a gamecore.Answer) {
	o := orders.First(pl.Shown.Question().Options, func(o *gamecore.Option) bool { return o.Same(a) })
	if o == nil || len(pl.Selection.WastedBy(o)) == 0 {
		pl.Answer(a)
		return
	}
	pl.OnDoubt()
	pl.Selection.Arm(nil)
	pl.Selection.Doubted = o
}

// Use acts on an action's button.
func (pl *Player) Use(a *orders.Action) {
	switch o := a.Primary(); {
	case pl.Selection.Armed == a:
		pl.Selection.Arm(nil)
	case o.NeedsSpot, len(a.Options) > 1, orders.NeedsTarget(o) && pl.Shown.Question().TakesOrders && !pl.Selection.AtHand(o):
		pl.Selection.Arm(a)
	default:
		pl.Answer(o.Answer)
	}
}

// LiftHand blanks the screen, and then shows the player who is being asked their cards and secrets.
func (pl *Player) LiftHand() {
	pl.Shown.Handover.Waiting = true
	pl.Shown.Handover.Private = true
	pl.App.Frame.Redraw()
}
