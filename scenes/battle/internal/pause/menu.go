// Package pause is the battle's menu.
package pause

import (
	"deadair/gamecore"
	"deadair/scenes/battle/internal/hint"
	"deadair/scenes/battle/internal/player"
	"deadair/scenes/battle/internal/shown"
	"deadair/scenes/internal/app"
	"deadair/scenes/internal/ui"
	"deadair/scenes/reference"
)

// Menu is the pause menu, and the dialogs that it leads to.
type Menu struct {
	App    *app.App
	Shown  *shown.State
	Player *player.Player
	Hint   *hint.Hint

	// Back returns to the battle from another screen.
	Back     func()
	Rulebook *reference.Book
	page     page
	// exit is where the player was going when the autosave was found to have failed.
	exit func()
}

// page is the page of the pause menu that is open.
type page uint8

const (
	menuClosed page = iota
	menuPause
	menuControls
	// menuConcede asks for confirmation before a side gives up.
	menuConcede
	// menuUnsaved asks for confirmation before leaving a game that could not be autosaved.
	menuUnsaved
)

// Open pauses the game.
func (m *Menu) Open() { m.page = menuPause }

// Close goes back to the game.
func (m *Menu) Close() { m.page = menuClosed }

// IsOpen reports whether any page of the menu is.
func (m *Menu) IsOpen() bool { return m.page != menuClosed }

// Show draws the page that is open, if any.
func (m *Menu) Show(f *ui.Frame) {
	switch m.page {
	case menuPause:
		m.showPause(f)
	case menuControls:
		m.showControls(f)
	case menuConcede:
		m.confirmConcede(f)
	case menuUnsaved:
		m.confirmUnsaved(f)
	case menuClosed:
	}
}

func (m *Menu) showPause(f *ui.Frame) {
	a := m.App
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
	load := func() { a.Open.Load(m.Back) }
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
			m.Close()
		}
		if !a.InPlaytest() {
			pair("Save", func() { m.Close(); m.Save() }, "Load", func() { m.Leave(load) })
		} else if f.Button(row(), ui.Button{Label: "Save"}) {
			m.Close()
			m.Save()
		}
		both := row()
		if f.Button(both.Cell(0, 2, 1, 6), ui.Button{Label: "How to play", Help: "The turn, and how to win, on one page."}) {
			m.Close()
			a.Open.Primer(m.Shown.Game(), m.Back)
		}
		if f.Button(both.Cell(1, 2, 1, 6), ui.Button{Label: "The rules", Command: ui.Rules}) {
			m.Rulebook.Open("")
		}
		both = row()
		if f.Button(both.Cell(0, 2, 1, 6), ui.Button{Label: "Watch the replay", Help: "This game so far, from its start."}) {
			m.Leave(func() { a.Open.Replay(m.Shown.Session.Actual(), m.Back) })
		}
		concede := ui.Button{Label: "Concede", Help: "Give the game up. It counts as a loss, whatever the score."}
		if m.Shown.Question() == nil {
			concede.Refusal = "You can concede whenever you have a decision to make."
		}
		if f.Button(both.Cell(1, 2, 1, 6), concede) {
			m.page = menuConcede
		}
		pair("Settings", func() { a.Open.Settings(m.Back) }, "Controls", func() { m.page = menuControls })
		r.CutTop(16)
		pair(home, func() { m.Leave(goHome) }, "Quit", func() { m.Leave(func() { a.Closing = true }) })
	})
	f.Text(r, footnote, ui.Quiet(13).To(ui.Middle))
}

func (m *Menu) confirmConcede(f *ui.Frame) {
	r := f.Dialog("Concede?", 480, 220)
	footer := r.CutBottom(44)
	f.Paragraph(&r, "The "+m.Shown.Sides[m.Shown.Viewer].Name+" lose the game, whatever the score. This cannot be undone.", ui.Plain(14))
	f.Menu("conceding", func() {
		m.showBack(f, footer.Cell(0, 2, 1, 6))
		if f.Button(footer.Cell(1, 2, 1, 6), ui.Button{Label: "Give up"}) {
			m.Close()
			m.Player.Answer(gamecore.Answer{Verb: gamecore.Concede})
		}
	})
}

// Save saves the game under a new name, and says where.
func (m *Menu) Save() {
	if path, err := m.App.Folder.Save(m.Shown.Session.Actual()); err != nil {
		m.App.NotifyError("The game could not be saved", err)
	} else {
		m.App.Notify("Saved as " + path)
	}
}

// Leave calls exit, but asks first if the game could not be autosaved.
func (m *Menu) Leave(exit func()) {
	m.Shown.Session.StopComputer()
	m.Hint.Drop()
	if m.App.InPlaytest() || m.App.Autosaver.Flush() == nil {
		exit()
		return
	}
	m.page, m.exit = menuUnsaved, exit
}

func (m *Menu) confirmUnsaved(f *ui.Frame) {
	r := f.Dialog("This game is not saved", 560, 280)
	footer := r.CutBottom(44)
	if err := m.App.Autosaver.Err(); err != nil {
		f.Paragraph(&r, err.Error(), ui.Plain(14))
	}
	f.Menu("leaving", func() {
		if f.Button(footer.Cell(0, 3, 1, 6), ui.Button{Label: "Try again", Main: true}) {
			m.App.Autosaver.Save(m.Shown.Session.Actual())
			m.Leave(m.exit)
		}
		if f.Button(footer.Cell(1, 3, 1, 6), ui.Button{Label: "Leave anyway"}) {
			m.exit()
		}
		m.showBack(f, footer.Cell(2, 3, 1, 6))
	})
}

func (m *Menu) showBack(f *ui.Frame, r ui.Rect) {
	if f.Button(r, ui.Button{Label: "Back", Command: ui.Cancel}) {
		m.page = menuPause
	}
}
