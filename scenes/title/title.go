// Package title is the first screen.
package title

import (
	"image/color"
	"slices"

	"deadair/render"
	"deadair/render/paint"
	"deadair/scenes/internal/app"
	"deadair/scenes/internal/store"
	"deadair/scenes/internal/ui"
	"deadair/scenes/reference"
)

// Scene is the title screen.
type Scene struct {
	app      *app.App
	resume   menuItem
	editor   ui.Button
	rulebook *reference.Book
}

// New returns the title screen.
func New(a *app.App) *Scene {
	t := &Scene{app: a, resume: continuation(a), editor: ui.Button{Label: "Episode editor"}}
	a.ResetJournal(app.Journal{})
	t.rulebook = reference.New(a.Rulesets.Reference())
	// A playtest can end here without the editor having asked about unsaved work.
	if err := a.DraftSaver.Close(); err != nil {
		a.NotifyError("The editor's unsaved work could not be kept", err)
	}
	if drafts, _ := a.Folder.Drafts(); len(drafts) > 0 { // the editor reports a failure
		t.editor.Detail = "Unsaved work is waiting"
	}
	return t
}

// Update describes the screen and acts on the input.
func (t *Scene) Update(f *ui.Frame) {
	f.InputBlocked = t.rulebook.IsOpen()
	t.app.DrawBackdrop(1)
	f.Gradient(ui.Rect{W: 640, H: f.Window.H}, color.RGBA{A: 150}, color.RGBA{})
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
	t.rulebook.Update(f)
	if path, ok := f.Dropped(); ok {
		t.app.Open.File(path)
	}
}

// menuItem is a button of the menu.
type menuItem struct {
	button ui.Button
	open   func()
}

// rows returns the menu, with the likeliest choice first.
func (t *Scene) rows() [][]menuItem {
	a := t.app
	fresh := []menuItem{
		{ui.Button{Label: "New game"}, a.Open.NewGame},
		{ui.Button{Label: "Quick game", Help: "A new table and a new story, every time."}, a.Open.QuickGame},
	}
	serial := []menuItem{{ui.Button{Label: "Play the serial", Detail: "One story, one cast, and not all of them will make it"}, func() { a.Open.NewSeason("") }}}
	tutorial := []menuItem{{ui.Button{Label: "Play the pilot", Detail: "Learn the game in five minutes"}, a.Open.Tutorial}}
	rows := [][]menuItem{tutorial, serial, fresh}
	if a.Settings.TutorialDone {
		slices.Reverse(rows)
	}
	if t.resume.open != nil {
		rows = slices.Insert(rows, 0, []menuItem{t.resume})
	} else {
		rows = append(rows, []menuItem{t.resume})
	}
	return append(rows, [][]menuItem{{
		{ui.Button{Label: "Seasons", Help: "Those that you have begun, and others to begin."}, a.Open.Seasons},
		{ui.Button{Label: "Load", Help: "Carry on a saved game, or watch its replay."}, func() { a.Open.Load(a.Open.Title) }},
	}, {
		{t.editor, func() { a.Open.Editor(store.Document{}) }},
		{ui.Button{Label: "The rules", Command: ui.Rules}, func() { t.rulebook.Open("") }},
	}, {
		{ui.Button{Label: "Settings"}, func() { a.Open.Settings(func() { a.Show(t) }) }},
		{ui.Button{Label: "Quit"}, func() { a.Closing = true }},
	}}...)
}

func (t *Scene) menu(f *ui.Frame, column ui.Rect) {
	for i, entries := range t.rows() {
		row := column.CutTop(46)
		for j, e := range entries {
			e.button.Main = i == 0 && j == 0
			e.button.Size = 18
			e.button.AlignLeft = true
			if f.Button(row.Cell(j, len(entries), 1, 6), e.button) {
				e.open()
			}
		}
		column.CutTop(6)
	}
}
