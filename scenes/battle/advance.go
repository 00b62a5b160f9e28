package battle

import (
	"time"

	"deadair/physics"
	"deadair/render"
	"deadair/scenes/battle/internal/session"
	"deadair/scenes/internal/app"
	"deadair/scenes/internal/ui"
)

// advance moves the game and its animation on.
func (s *Scene) advance(f *ui.Frame) {
	if err := s.shown.Session.CollectComputer(); err != nil {
		s.app.NotifyError("The computer cannot go on", err)
	}
	s.hint.Collect(s.mouse.Down())
	s.player.GiveSequel()
	s.reopenPick(f)
	s.player.StopForWish()
	phase := session.PhaseOf(s.shown.Board())
	if s.shown.Animator.PlayAt(s.app.Settings.Speed, s.shown.Game().Events(), f.Elapsed) {
		f.Redraw()
	}
	s.app.Speaker.Loop(s.Music())
	if phase != session.PhaseOf(s.shown.Board()) {
		s.shown.Forget()
	}
	s.shown.Standing.Follow(s.shown.Game(), s.shown.Session.Revision(), s.shown.Animator.Progress())
	if s.shown.CaughtUp() || session.PhaseOf(s.shown.Board()) == session.PhaseOf(s.shown.Game().Board()) {
		if s.shown.Session.StartComputer(s.shown.Animator.Progress()) {
			s.bar.ThinkingSince = f.Now
		}
	}
	if s.shown.CaughtUp() && s.shown.Stale() {
		s.shown.Revision = s.shown.Session.Revision()
		s.shown.Forget()
		s.columns.UpdateStoryPanel()
		s.columns.UpdateReport()
		s.prepareControls()
		s.prompts.IntroduceQuestion()
		s.prompts.UncoverOwn()
		s.resetJournal()
	}
	err := s.app.Autosaver.Err()
	if err != nil && !s.autosaveFailing {
		s.app.NotifyError("The game could not be autosaved", err)
	}
	s.autosaveFailing = err != nil
}

// resetJournal starts a new crash journal at each question to a person.
func (s *Scene) resetJournal() {
	if s.startView != (render.Viewpoint{}) {
		s.shown.Camera.MoveTo(s.startView)
		s.startView = render.Viewpoint{}
	}
	if s.shown.Session.HumanToPlay() {
		s.app.ResetJournal(app.Journal{Game: s.shown.Session.Actual().Clone(), Camera: s.shown.Camera.Viewpoint()})
	}
}

// prepareControls makes the controls for the game's question.
func (s *Scene) prepareControls() {
	q := s.shown.Question()
	if q == nil {
		return
	}
	s.shown.Viewer = s.shown.Session.Seat().Side
	s.fitWindow(s.app.Frame) // this viewer's cards may cover more of the table
	s.ignoreStaleInput()
	fresh := s.announceHandover(q)
	concerned := s.selection.Begin(q)
	switch {
	case fresh, !s.shown.Framed:
		s.shown.FrameSide(s.shown.Viewer)
	case q.TakesOrders && s.shown.Viewer != s.shown.Board().Acting && s.shown.Camera.Units(physics.Inch) < render.ReadableZoom:
		s.shown.Camera.FitTo(s.shown.SpotsOf(concerned), render.ReadableZoom)
	}
	spots := s.shown.SpotsOf(concerned)
	if !q.TakesOrders && q.Pick == nil {
		spots = append(spots, s.shown.PiecesOf(q)...)
	}
	s.shown.Camera.Reveal(spots...)
	s.cursor.Reset()
}

// ignoreStaleInput stops a key or a click meant for the previous question from answering one
// that has just appeared.
func (s *Scene) ignoreStaleInput() {
	s.player.AcceptKeysAt = s.app.Frame.Now + 500*time.Millisecond
	if !s.mouse.Down() {
		s.app.Frame.CancelClick()
	}
}

// reopenPick turns the offer of a suggested pick into a plain question, once the
// player means to change it. A coach teaches the picking, so there it always does.
func (s *Scene) reopenPick(f *ui.Frame) {
	o := s.shown.Session.Offer()
	if o == nil || o.Pick == nil {
		return
	}
	changing := !s.shown.Session.Ahead() && f.Primary.Pressed && s.shown.Selectable(s.mouse.Over)
	if !changing && o != s.shown.Dismissed && !s.coaching.Active() {
		return
	}
	if s.shown.Session.Ahead() {
		s.player.TakeBackAhead()
		s.player.ClearControls()
	}
	s.shown.Session.Withdraw()
}
