// Package title is the first screen.
package title

import (
	"errors"
	"image/color"
	"io/fs"
	"slices"

	"deadair/gamecore"
	"deadair/render"
	"deadair/render/paint"
	"deadair/scenes/internal/app"
	"deadair/scenes/internal/store"
	"deadair/scenes/internal/ui"
	"deadair/scenes/reference"
)

// Scene is the title screen.
type Scene struct {
	stage *app.Stage
	// last is the autosaved game, if it can be carried on.
	last   *gamecore.Game
	resume ui.Button
	editor ui.Button
	book   *reference.Book
}

// New returns the title screen.
func New(s *app.Stage) *Scene {
	t := &Scene{stage: s, resume: ui.Button{Label: "Continue"}, editor: ui.Button{Label: "Episode editor"}}
	s.Mark(app.Journal{})
	t.book = reference.New(s.Rulesets.Reference())
	// A playtest can lead here without the editor's asking about its work.
	if err := s.Drafter.Close(); err != nil {
		s.Fail("The editor's unsaved work could not be kept", err)
	}
	if drafts, _ := s.Folder.Drafts(); len(drafts) > 0 { // the editor reports a failure
		t.editor.Detail = "Unsaved work is waiting"
	}
	switch g, err := s.Autosaver.Resume(); {
	case errors.Is(err, fs.ErrNotExist):
		t.resume.Refusal = "There is no game to carry on yet."
	case g == nil:
		t.resume.Refusal = err.Error()
	case g.Board().Result.Over:
		t.resume.Refusal = "The last game was played to its end."
	default:
		t.last = g
		t.resume.Detail = app.Summary(g)
		if err != nil {
			s.Fail("The autosave is damaged, so Continue goes back one step", err)
		}
	}
	return t
}

// Update describes the screen and acts on the input.
func (t *Scene) Update(f *ui.Frame) {
	f.Deaf = t.book.IsOpen()
	t.stage.Backdrop(1)
	f.Wash(ui.Rect{W: 640, H: f.Window.H}, color.RGBA{A: 150}, color.RGBA{})
	column := ui.Rect{X: 84, Y: (f.Window.H - 662) / 2, W: 520, H: 668}
	f.Text(column.CutTop(26), ui.Spaced("The late late show presents"), ui.Strong(13).In(paint.Amber))
	for _, word := range []string{"DEAD", "AIR"} {
		line := column.CutTop(112)
		line.X -= 8 // the letters' own margin
		f.Text(ui.Rect{X: line.X + 5, Y: line.Y + 5, W: line.W, H: line.H}, word, ui.Strong(136).In(render.Mix(paint.BloodRed, paint.Panel, 0.1)))
		f.Text(line, word, ui.Strong(136))
	}
	f.Text(column.CutTop(40), "Stay tuned. Stay together. Stay alive.", ui.Style{Font: ui.Italic, Size: 20, Colour: paint.Cream})
	column.CutTop(14)
	column.W = 370
	f.Menu("title", func() { t.menu(f, column) })
	footer := f.Window.Inset(84, 16)
	f.Text(footer.CutBottom(20), "An unofficial adaptation of 7ombieTV, by Crooked Dice", ui.Quiet(12).To(ui.End))
	t.book.Update(f)
	if path, ok := f.Dropped(); ok {
		t.stage.Open.File(path)
	}
}

// entry is a button of the menu.
type entry struct {
	button ui.Button
	open   func()
}

// rows returns the menu, with the likeliest choice first.
func (t *Scene) rows() [][]entry {
	s := t.stage
	resume := []entry{{t.resume, func() { s.Open.Battle(t.last) }}}
	fresh := []entry{{ui.Button{Label: "New game"}, s.Open.NewGame}}
	pilot := []entry{{ui.Button{Label: "Play the pilot", Detail: "Learn the game in five minutes"}, s.Open.Pilot}}
	rows := [][]entry{fresh, pilot}
	if !s.Settings.Taught {
		slices.Reverse(rows)
	}
	if t.last != nil {
		rows = slices.Insert(rows, 0, resume)
	} else {
		rows = append(rows, resume)
	}
	return append(rows, [][]entry{{
		{ui.Button{Label: "Quick game", Help: "A new table and a new story, every time."}, s.Open.QuickGame},
		{ui.Button{Label: "Season", Help: "Episodes in a row, with one cast."}, func() { s.Open.Season(0) }},
	}, {
		{ui.Button{Label: "Load", Help: "Carry on a saved game, or watch its replay."}, func() { s.Open.Load(s.Open.Title) }},
		{t.editor, func() { s.Open.Editor(store.Document{}) }},
	}, {
		{ui.Button{Label: "The rules", Command: ui.Rules}, func() { t.book.Open("") }},
		{ui.Button{Label: "Settings"}, func() { s.Open.Settings(func() { s.Show(t) }) }},
	}, {
		{ui.Button{Label: "Quit"}, func() { s.Closing = true }},
	}}...)
}

func (t *Scene) menu(f *ui.Frame, column ui.Rect) {
	for i, entries := range t.rows() {
		row := column.CutTop(46)
		for j, e := range entries {
			e.button.Main = i == 0
			e.button.Size = 18
			e.button.Flush = true
			if f.Button(row.Cell(j, len(entries), 1, 6), e.button) {
				e.open()
			}
		}
		column.CutTop(6)
	}
}
