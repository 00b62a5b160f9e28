package prompts

import (
	"deadair/gamecore"
	"deadair/gamecore/offer"
	"deadair/scenes/battle/internal/orders"
	"deadair/scenes/battle/internal/session"
	"deadair/scenes/battle/internal/tray"
	"deadair/scenes/internal/app"
	"deadair/scenes/internal/standing"
	"deadair/scenes/internal/ui"
)

// noteHurry remembers that the player is skipping the enemy's phase.
func (pr *Prompts) noteHurry(f *ui.Frame) {
	if board := pr.Shown.Board(); f.Held(ui.Skip) && !pr.Shown.CaughtUp() && board.Acting != pr.Shown.Viewer {
		pr.hurried = session.PhaseOf(board)
	}
}

// showOffer shows an offer beside its dice, and acts on it.
func (pr *Prompts) showOffer(f *ui.Frame, o *offer.Offer) {
	p := &tray.Prompt{Offer: o, Ahead: pr.Shown.Session.Ahead(), FaceDown: pr.Shown.ScreenShared()}
	if p.FaceDown {
		pr.shownFaceDown = o
	}
	p.Habit, _ = pr.Shown.Session.Habit()
	if app.ModeOf(pr.Shown.Game().Setup().Seats) == app.Hotseat {
		p.To = pr.Shown.Sides[pr.Shown.Viewer].Name
	}
	if advice := pr.Hint.Advice; advice != nil && !p.Ahead {
		p.Hinted = &advice.Answer
	}
	if pr.Lapses(o) {
		p.TimeLeft = pr.burnFuse(f, o)
		if p.TimeLeft == 0 {
			pr.Player.Take(o.Usual)
			return
		}
	}
	if f.Now < pr.Player.AcceptKeysAt { // these were meant for what came before
		f.Pressed(ui.Skip)
		f.Pressed(ui.Confirm)
	}
	reply := pr.Tray.ShowPrompt(f, pr.trayTable(o.Concerns()), p)
	if reply.Hovered >= 0 {
		way := &o.Ways[reply.Hovered]
		pr.hovered = &way.Preview
		if way.Target != 0 {
			pr.Mouse.HoveredAction = &orders.Action{Options: []gamecore.Option{way.Option}}
		}
	}
	switch {
	case reply.Taken >= 0:
		pr.Player.Take(reply.Taken)
	case reply.Lift:
		pr.Player.LiftHand()
	case reply.Choose:
		pr.Shown.Dismissed = o
	case reply.Policy != "":
		standing.Set(pr.App, pr.Shown.Game().Rules(), p.Habit, reply.Policy)
		pr.Player.Reconsider()
	case pr.clickGoesOn(f, o):
		pr.Player.Take(o.Usual)
	}
}

// Lapses reports whether play goes on from an offer by itself. One that the player can give an order from does not hold play up,
// and one that the player has lifted their hand to answer waits for them.
func (pr *Prompts) Lapses(o *offer.Offer) bool {
	lifted := o == pr.shownFaceDown && !pr.Shown.ScreenShared()
	return o.Lapses() && !pr.Shown.Session.Ahead() && !pr.Patient && !lifted
}

// burnFuse returns the share of an offer's time that is left. The time stands still while the player is attending to it.
func (pr *Prompts) burnFuse(f *ui.Frame, o *offer.Offer) float64 {
	if pr.hurried == session.PhaseOf(pr.Shown.Board()) && pr.Shown.Viewer != pr.Shown.Board().Acting {
		return 0
	}
	pointing := pr.Tray.Rect.Contains(f.Pointer) || pr.Mouse.Intent != nil
	attending := pointing && !f.PointerIdle() || pr.Cursor.OnButton || pr.Hint.IsOpen()
	if attending || f.InputBlocked {
		return pr.fuse.Burn(o, pr.Shown.Board().Turn, 0)
	}
	f.Redraw()
	return pr.fuse.Burn(o, pr.Shown.Board().Turn, f.Elapsed)
}

// clickGoesOn reports whether the player has clicked the table to get past an offer. The keyboard's cursor clicks with the key that goes on.
func (pr *Prompts) clickGoesOn(f *ui.Frame, o *offer.Offer) bool {
	onBareTable := pr.Panels.Viewport.Contains(f.Pointer) && !f.Covered(f.Pointer) && pr.Mouse.Intent == nil && pr.Selection.OptionOn(pr.Mouse.Over) == nil
	idle := o.Lapses() || pr.Cursor.On
	if pr.Shown.Session.Ahead() {
		idle = pr.Cursor.On && pr.Mouse.Over == pr.Selection.Single() // any other click selects or orders
	}
	return idle && onBareTable && !o.TakesOrders && f.Primary.Clicked() && f.Now >= pr.Player.AcceptKeysAt
}
