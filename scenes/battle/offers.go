package battle

import (
	"time"

	"deadair/gamecore"
	"deadair/gamecore/offer"
	"deadair/scenes/battle/internal/session"
	"deadair/scenes/battle/internal/tray"
	"deadair/scenes/internal/app"
	"deadair/scenes/internal/standing"
	"deadair/scenes/internal/ui"
)

// prompts is the state of the dice, and of the offers that stand beside them.
type prompts struct {
	tray tray.Tray
	fuse tray.Fuse
	// diceUntil is when the last roll leaves the screen.
	diceUntil time.Duration
	// markTags are the labels of the goal's marks, which the tray keeps clear of.
	markTags []ui.Rect
	// hurried is the enemy's phase that the player has skipped. Its offers lapse at once.
	hurried session.Phase
	// dismissed is an offer whose orders the player has chosen to give.
	dismissed *offer.Offer
	// hovered is the preview of the answer under the pointer.
	hovered *gamecore.Preview
	topic   topic
	// recommended is the bright answer to a question in the bar.
	recommended gamecore.Answer
	standing    standing.Dialog
}

// openOffer returns the offer that is on the screen, or nil.
func (s *Scene) openOffer() *offer.Offer {
	if o := s.session.Offer(); s.question() != nil && o != s.prompts.dismissed {
		return o
	}
	return nil
}

// noteHurry remembers that the player is skipping the enemy's phase.
func (s *Scene) noteHurry(f *ui.Frame) {
	if board := &s.animator.Board; f.Held(ui.Skip) && !s.caughtUp() && board.Acting != s.viewer {
		s.prompts.hurried = session.PhaseOf(board)
	}
}

// showOffer shows an offer beside its dice, and acts on it.
func (s *Scene) showOffer(f *ui.Frame, o *offer.Offer) {
	p := &tray.Prompt{Offer: o, Ahead: s.session.Ahead(), FaceDown: s.screenShared()}
	p.Habit, _ = s.session.Habit()
	if app.ModeOf(s.game().Setup().Seats) == app.Hotseat {
		p.To = s.sides[s.viewer].Name
	}
	if advice := s.hint.advice; advice != nil && !p.Ahead {
		p.Hinted = &advice.answer
	}
	if s.lapses(o) {
		p.TimeLeft = s.burnFuse(f, o)
		if p.TimeLeft == 0 {
			s.take(o.Usual)
			return
		}
	}
	if f.Now < s.acceptKeysAt { // these were meant for what came before
		f.Pressed(ui.Skip)
		f.Pressed(ui.Confirm)
	}
	reply := s.prompts.tray.ShowPrompt(f, s.trayTable(o.Concerns()), p)
	if reply.Hovered >= 0 {
		way := &o.Ways[reply.Hovered]
		s.prompts.hovered = &way.Preview
		if way.Target != 0 {
			s.mouse.hoveredAction = &action{options: []gamecore.Option{way.Option}}
		}
	}
	switch {
	case reply.Taken >= 0:
		s.take(reply.Taken)
	case reply.Lift:
		s.liftHand()
	case reply.Choose:
		s.prompts.dismissed = o
	case reply.Policy != "":
		standing.Set(s.app, s.game().Rules(), p.Habit, reply.Policy)
		s.reconsider()
	case s.clickGoesOn(f, o):
		s.take(o.Usual)
	}
}

// lapses reports whether play goes on from an offer by itself. One that the player can give an order from does not hold play up.
func (s *Scene) lapses(o *offer.Offer) bool {
	return o.Lapses() && !s.session.Ahead() && s.coaching.instruction.Way == nil
}

// burnFuse returns the share of an offer's time that is left. The time stands still while the player is attending to it.
func (s *Scene) burnFuse(f *ui.Frame, o *offer.Offer) float64 {
	if s.prompts.hurried == session.PhaseOf(&s.animator.Board) && s.viewer != s.animator.Board.Acting {
		return 0
	}
	pointing := s.prompts.tray.Rect.Contains(f.Pointer) || s.mouse.intent != nil
	attending := pointing && !f.PointerIdle() || s.cursor.onButton || s.hint != (hint{})
	if attending || s.paused() {
		return s.prompts.fuse.Burn(o, s.animator.Board.Turn, 0)
	}
	f.Redraw()
	return s.prompts.fuse.Burn(o, s.animator.Board.Turn, f.Elapsed)
}

// clickGoesOn reports whether the player has clicked the table to get past an offer. The keyboard's cursor clicks with the key that goes on.
func (s *Scene) clickGoesOn(f *ui.Frame, o *offer.Offer) bool {
	onBareTable := s.panels.viewport.Contains(f.Pointer) && !f.Covered(f.Pointer) && s.mouse.intent == nil && s.optionOn(s.mouse.over) == nil
	idle := o.Lapses() || s.cursor.on
	if s.session.Ahead() {
		idle = s.cursor.on && s.mouse.over == s.single() // any other click selects or orders
	}
	return idle && onBareTable && !o.TakesOrders && f.Primary.Clicked() && f.Now >= s.acceptKeysAt
}

// take answers the open offer in one of its ways.
func (s *Scene) take(way int) {
	var kept []gamecore.ModelID
	if way != s.session.Offer().Usual {
		s.takeBackAhead()
		s.animator.StopSkipping()
	} else if s.session.Ahead() {
		kept = s.selected // the game that is on the screen comes true
	}
	if err := s.session.Take(way); err != nil {
		s.app.Notify(err.Error())
	}
	s.clearControls()
	s.kept = kept
	s.app.Frame.CancelClick()
	s.app.Frame.Redraw()
}

// takeBackAhead takes off the screen whatever has been shown of going on from the offer.
func (s *Scene) takeBackAhead() {
	if events := s.session.Actual().Events(); s.animator.Progress() > len(events) {
		s.animator.Rewind(events)
	}
}

// reconsider applies the standing answers afresh.
func (s *Scene) reconsider() {
	if s.question() != nil {
		s.takeBackAhead()
		s.clearControls()
		s.session.Reconsider()
	}
}

// showStandingAnswers shows the dialog of them, if it is open.
func (s *Scene) showStandingAnswers(f *ui.Frame) {
	s.prompts.standing.Show(f, s.app, s.game().Rules())
	if !s.prompts.standing.IsOpen() {
		s.reconsider()
	}
}
