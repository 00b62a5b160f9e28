package battle

import (
	"cmp"

	"deadair/gamecore"
	"deadair/render"
	"deadair/scenes/battle/internal/session"
	"deadair/scenes/internal/app"
	"deadair/scenes/internal/ui"
)

// advance moves the game and its animation on.
func (s *Scene) advance(f *ui.Frame) {
	if err := s.session.CollectComputer(); err != nil {
		s.app.NotifyError("The computer cannot go on", err)
	}
	s.collectHint()
	s.giveSequel()
	s.reopenPick(f)
	s.stopForWish()
	phase := session.PhaseOf(&s.animator.Board)
	if s.animator.PlayAt(s.app.Settings.Speed, s.game().Events(), f.Elapsed) {
		f.Redraw()
	}
	s.app.Speaker.Loop(s.Music())
	if phase != session.PhaseOf(&s.animator.Board) {
		s.cache = guideCache{}
	}
	s.standing.Follow(s.game(), s.session.Revision(), s.animator.Progress())
	if s.caughtUp() || session.PhaseOf(&s.animator.Board) == session.PhaseOf(s.game().Board()) {
		if s.session.StartComputer(s.animator.Progress()) {
			s.thinkingSince = f.Now
		}
	}
	if s.caughtUp() && s.shownRevision != s.session.Revision() {
		s.shownRevision, s.cache = s.session.Revision(), guideCache{}
		s.updateStoryPanel()
		s.updateReport()
		s.prepareControls()
		s.introduceQuestion()
		s.uncoverOwn()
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
		s.camera.MoveTo(s.startView)
		s.startView = render.Viewpoint{}
	}
	if s.session.HumanToPlay() {
		s.app.ResetJournal(app.Journal{Game: s.session.Actual().Clone(), Camera: s.camera.Viewpoint()})
	}
}

// WithViewpoint makes the camera move to a viewpoint at the first question, and returns the scene.
func (s *Scene) WithViewpoint(v render.Viewpoint) *Scene {
	s.startView = v
	return s
}

func (s *Scene) caughtUp() bool { return s.animator.CaughtUp(s.game().Events()) }

// question returns the question that a person can answer now, or nil.
func (s *Scene) question() *gamecore.Question {
	if s.shownRevision != s.session.Revision() || !s.session.HumanToPlay() {
		return nil
	}
	return s.game().Question()
}

// answer gives the player's answer, or shows why it cannot be given.
func (s *Scene) answer(a gamecore.Answer) {
	if err := s.session.Answer(a); err != nil {
		s.app.Notify(err.Error())
		return
	}
	s.clearControls()
	s.animator.StopSkipping()
	s.last = cmp.Or(a.Model, s.last)
	s.placed = a.Verb == gamecore.Place
}

// clearControls takes away the controls of a question that is no longer being asked.
func (s *Scene) clearControls() {
	s.answerState, s.cache = answerState{last: s.last}, guideCache{}
	s.mouse = mouseState{}
	s.dropHint()
	s.view.ShowReach(&s.camera, gamecore.Reach{})
	s.animator.Rolls = nil
	s.dash.log.ToEnd()
	s.dash.reporter.Dismiss()
}

func (s *Scene) undoDecision() {
	if err := s.session.Undo(); err != nil {
		s.app.Notify(err.Error())
		return
	}
	s.clearControls()
	s.passed = passedOver{}
	s.animator.Rewind(s.game().Events())
}

func (s *Scene) save() {
	if path, err := s.app.Folder.Save(s.session.Actual()); err != nil {
		s.app.NotifyError("The game could not be saved", err)
	} else {
		s.app.Notify("Saved as " + path)
	}
}

func (s *Scene) handleKeys(f *ui.Frame) {
	s.moveCursor(f)
	switch {
	case f.Pressed(ui.Save):
		s.save()
	case f.Pressed(ui.Skip):
		s.skipAhead()
	case s.animator.Announcement != nil && f.Pressed(ui.Cancel):
		s.animator.Skip(s.game().Events())
	case f.Pressed(ui.Ruler):
		s.mouse = mouseState{measuring: !s.mouse.measuring}
	case f.Pressed(ui.SelectAll):
		s.selectAll()
	case f.Pressed(ui.Next):
		s.selectNext(f.Shift())
		s.resetCursor()
	case f.Pressed(ui.Cancel) && !s.cancel():
		s.menu = menuPause
	}
}
