package battle

import (
	"deadair/gamecore"
	"deadair/scenes/internal/ui"
)

// menuPage is the page of the pause menu that is open.
type menuPage uint8

const (
	menuClosed menuPage = iota
	menuPause
	menuControls
	// menuConcede asks for confirmation before a side gives up.
	menuConcede
	// menuUnsaved asks for confirmation before leaving a game that could not be autosaved.
	menuUnsaved
)

func (s *Scene) showMenu(f *ui.Frame) {
	switch s.menu {
	case menuPause:
		s.showPause(f)
	case menuControls:
		s.showControls(f)
	case menuConcede:
		s.confirmConcede(f)
	case menuUnsaved:
		s.confirmUnsaved(f)
	case menuClosed:
	}
}

func (s *Scene) showPause(f *ui.Frame) {
	a := s.app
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
	back := func() { a.Show(s) }
	load := func() { a.Open.Load(back) }
	home := "Title screen"
	goHome := a.Open.Title
	footnote := "The game saves itself after every decision."
	if a.InPlaytest() {
		home = "Back to the editor"
		goHome = a.EndPlaytest
		footnote = "A playtest does not save itself."
	}
	f.Menu("pause", func() {
		if f.Button(row(), ui.Button{Label: "Resume", Main: true, Command: ui.Cancel, Size: 16}) {
			s.menu = menuClosed
		}
		if !a.InPlaytest() {
			pair("Save", func() { s.menu = menuClosed; s.save() }, "Load", func() { s.leave(load) })
		} else if f.Button(row(), ui.Button{Label: "Save"}) {
			s.menu = menuClosed
			s.save()
		}
		both := row()
		if f.Button(both.Cell(0, 2, 1, 6), ui.Button{Label: "How to play", Help: "The turn, and how to win, on one page."}) {
			s.menu = menuClosed
			a.Open.Primer(s.game(), back)
		}
		if f.Button(both.Cell(1, 2, 1, 6), ui.Button{Label: "The rules", Command: ui.Rules}) {
			s.rulebook.Open("")
		}
		both = row()
		if f.Button(both.Cell(0, 2, 1, 6), ui.Button{Label: "Watch the replay", Help: "This game so far, from its start."}) {
			s.leave(func() { a.Open.Replay(s.session.Actual(), back) })
		}
		concede := ui.Button{Label: "Concede", Help: "Give the game up. It counts as a loss, whatever the score."}
		if s.question() == nil {
			concede.Refusal = "You can concede whenever you have a decision to make."
		}
		if f.Button(both.Cell(1, 2, 1, 6), concede) {
			s.menu = menuConcede
		}
		pair("Settings", func() { a.Open.Settings(back) }, "Controls", func() { s.menu = menuControls })
		r.CutTop(16)
		pair(home, func() { s.leave(goHome) }, "Quit", func() { s.leave(func() { a.Closing = true }) })
	})
	f.Text(r, footnote, ui.Quiet(13).To(ui.Middle))
}

func (s *Scene) confirmConcede(f *ui.Frame) {
	r := f.Dialog("Concede?", 480, 220)
	footer := r.CutBottom(44)
	f.Paragraph(&r, "The "+s.sides[s.viewer].Name+" lose the game, whatever the score. This cannot be undone.", ui.Plain(14))
	f.Menu("conceding", func() {
		s.showBack(f, footer.Cell(0, 2, 1, 6))
		if f.Button(footer.Cell(1, 2, 1, 6), ui.Button{Label: "Give up"}) {
			s.menu = menuClosed
			s.answer(gamecore.Answer{Verb: gamecore.Concede})
		}
	})
}

// leave calls exit, but asks first if the game could not be autosaved.
func (s *Scene) leave(exit func()) {
	s.session.StopComputer()
	s.dropHint()
	if s.app.InPlaytest() || s.app.Autosaver.Flush() == nil {
		exit()
		return
	}
	s.menu, s.exit = menuUnsaved, exit
}

func (s *Scene) confirmUnsaved(f *ui.Frame) {
	r := f.Dialog("This game is not saved", 560, 280)
	footer := r.CutBottom(44)
	if err := s.app.Autosaver.Err(); err != nil {
		f.Paragraph(&r, err.Error(), ui.Plain(14))
	}
	f.Menu("leaving", func() {
		if f.Button(footer.Cell(0, 3, 1, 6), ui.Button{Label: "Try again", Main: true}) {
			s.app.Autosaver.Save(s.session.Actual())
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
		s.menu = menuPause
	}
}
