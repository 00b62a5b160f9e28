package battle

import (
	"deadair/gamecore"
	"deadair/scenes/internal/ui"
)

// menuPage is the page of the pause menu that is open.
type menuPage uint8

const (
	closed menuPage = iota
	pause
	controls
	// conceding asks again before a side gives up.
	conceding
	// leaving asks again before a game that could not be autosaved is left.
	leaving
)

func (s *Scene) showMenu(f *ui.Frame) {
	switch s.menu {
	case pause:
		s.showPause(f)
	case controls:
		s.showControls(f)
	case conceding:
		s.showConceding(f)
	case leaving:
		s.showLeaving(f)
	case closed:
	}
}

func (s *Scene) showPause(f *ui.Frame) {
	st := s.stage
	r := f.Dialog("Intermission", 480, 456)
	row := func() ui.Rect { return r.CutTop(52).Inset(0, 4) }
	pair := func(left string, onLeft func(), right string, onRight func()) {
		both := row()
		if f.Button(both.Cell(0, 2, 1, 6), ui.Button{Label: left}) {
			onLeft()
		}
		if f.Button(both.Cell(1, 2, 1, 6), ui.Button{Label: right}) {
			onRight()
		}
	}
	back := func() { st.Show(s) }
	load := func() { st.Open.Load(back) }
	home := "Title screen"
	goHome := st.Open.Title
	footnote := "The game saves itself after every decision."
	if st.Rehearsing() {
		home = "Back to the editor"
		goHome = st.EndRehearsal
		footnote = "A playtest does not save itself."
	}
	f.Menu("pause", func() {
		if f.Button(row(), ui.Button{Label: "Resume", Main: true, Command: ui.Cancel, Size: 16}) {
			s.menu = closed
		}
		if !st.Rehearsing() {
			pair("Save", func() { s.menu = closed; s.save() }, "Load", func() { s.leave(load) })
		} else if f.Button(row(), ui.Button{Label: "Save"}) {
			s.menu = closed
			s.save()
		}
		if f.Button(row(), ui.Button{Label: "The rules", Command: ui.Rules}) {
			s.book.Open("")
		}
		both := row()
		if f.Button(both.Cell(0, 2, 1, 6), ui.Button{Label: "Watch the replay", Help: "This game so far, from its start."}) {
			s.leave(func() { st.Open.Replay(s.game, back) })
		}
		concede := ui.Button{Label: "Concede", Help: "Give the game up. It counts as a loss, whatever the score."}
		if s.asking() == nil {
			concede.Refusal = "You can concede whenever you have a decision to make."
		}
		if f.Button(both.Cell(1, 2, 1, 6), concede) {
			s.menu = conceding
		}
		pair("Settings", func() { st.Open.Settings(back) }, "Controls", func() { s.menu = controls })
		r.CutTop(16)
		pair(home, func() { s.leave(goHome) }, "Quit", func() { s.leave(func() { st.Closing = true }) })
	})
	f.Text(r, footnote, ui.Quiet(13).To(ui.Middle))
}

func (s *Scene) showConceding(f *ui.Frame) {
	r := f.Dialog("Concede?", 480, 220)
	footer := r.CutBottom(44)
	f.Paragraph(&r, "The "+s.sides[s.viewer].Name+" lose the game, whatever the score. This cannot be undone.", ui.Plain(14))
	f.Menu("conceding", func() {
		s.showBack(f, footer.Cell(0, 2, 1, 6))
		if f.Button(footer.Cell(1, 2, 1, 6), ui.Button{Label: "Give up"}) {
			s.menu = closed
			s.answer(gamecore.Answer{Verb: gamecore.Concede})
		}
	})
}

// leave goes elsewhere, unless that would lose the game.
func (s *Scene) leave(exit func()) {
	s.abandon()
	s.dropHint()
	if s.stage.Rehearsing() || s.stage.Autosaver.Flush() == nil {
		exit()
		return
	}
	s.menu, s.exit = leaving, exit
}

func (s *Scene) showLeaving(f *ui.Frame) {
	r := f.Dialog("This game is not saved", 560, 280)
	footer := r.CutBottom(44)
	if err := s.stage.Autosaver.Err(); err != nil {
		f.Paragraph(&r, err.Error(), ui.Plain(14))
	}
	f.Menu("leaving", func() {
		if f.Button(footer.Cell(0, 3, 1, 6), ui.Button{Label: "Try again", Main: true}) {
			s.stage.Autosaver.Keep(s.game)
			s.leave(s.exit)
		}
		if f.Button(footer.Cell(1, 3, 1, 6), ui.Button{Label: "Leave anyway"}) {
			s.exit()
		}
		s.showBack(f, footer.Cell(2, 3, 1, 6))
	})
}

func (s *Scene) showBack(f *ui.Frame, r ui.Rect) {
	if f.Button(r, ui.Button{Label: "Back", Command: ui.Cancel}) {
		s.menu = pause
	}
}
