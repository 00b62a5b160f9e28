package battle

import (
	"cmp"
	"time"

	"deadair/gamecore"
	"deadair/render"
	"deadair/scenes/internal/app"
	"deadair/scenes/internal/readout"
	"deadair/scenes/internal/ui"
)

// play moves the game and its animation on.
func (s *Scene) play(f *ui.Frame) {
	s.collect()
	s.collectHint()
	phase := phaseOf(&s.reel.Board)
	if s.reel.Play(s.game.Events(), time.Duration(float64(f.Elapsed)*s.stage.Settings.Speed)) {
		f.Again()
	}
	if phase != phaseOf(&s.reel.Board) {
		s.notes = notes{}
	}
	if s.caughtUp() || phaseOf(&s.reel.Board) == phaseOf(s.game.Board()) {
		s.think(s.reel.Progress())
	}
	if s.caughtUp() && s.shown != s.revision {
		s.shown, s.notes = s.revision, notes{}
		s.present()
		s.mark()
	}
	err := s.stage.Autosaver.Err()
	if err != nil && !s.unsaved {
		s.stage.Fail("The game could not be autosaved", err)
	}
	s.unsaved = err != nil
}

// mark starts the stage's journal afresh at each question to a person.
func (s *Scene) mark() {
	if s.recalled != (render.Vantage{}) {
		s.camera.Take(s.recalled)
		s.recalled = render.Vantage{}
	}
	if s.humanToPlay() {
		s.stage.Mark(app.Journal{Game: s.game.Clone(), Camera: s.camera.Vantage()})
	}
}

// SeenFrom has the camera take a vantage at the first question, and returns the scene.
func (s *Scene) SeenFrom(v render.Vantage) *Scene {
	s.recalled = v
	return s
}

func (s *Scene) caughtUp() bool { return s.reel.CaughtUp(s.game.Events()) }

// asking returns the question that a person can answer now, or nil.
func (s *Scene) asking() *gamecore.Question {
	if s.shown != s.revision || !s.humanToPlay() {
		return nil
	}
	return s.game.Question()
}

// answer gives the player's answer, or shows why it cannot be given.
func (s *Scene) answer(a gamecore.Answer) {
	if err := s.decide(a); err != nil {
		s.stage.Say(err.Error())
		return
	}
	s.withdraw()
	s.last = cmp.Or(a.Model, s.last)
	s.placed = a.Verb == gamecore.Place
}

// withdraw takes away the controls of a question that is no longer being asked.
func (s *Scene) withdraw() {
	s.choice, s.notes = choice{last: s.last}, notes{}
	s.hand = hand{}
	s.dropHint()
	s.view.Shade(&s.camera, gamecore.Reach{})
	s.reel.Throws = nil
	s.log = readout.Log{}
}

func (s *Scene) takeBack() {
	if err := s.undo(); err != nil {
		s.stage.Say(err.Error())
		return
	}
	s.withdraw()
	s.reel.Rewind(s.game.Events())
}

func (s *Scene) save() {
	if path, err := s.stage.Folder.Save(s.game); err != nil {
		s.stage.Fail("The game could not be saved", err)
	} else {
		s.stage.Say("Saved as " + path)
	}
}

func (s *Scene) takeKeys(f *ui.Frame) {
	s.moveCursor(f)
	switch {
	case f.Pressed(ui.Save):
		s.save()
	case f.Pressed(ui.Skip):
		s.reel.Skip(s.game.Events())
	case f.Pressed(ui.Ruler):
		s.hand = hand{measuring: !s.hand.measuring}
	case f.Pressed(ui.Next):
		s.selectNext(f.Shift())
		s.homeCursor()
	case f.Pressed(ui.Cancel) && !s.cancel():
		s.menu = pause
	}
}
