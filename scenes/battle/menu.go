package battle

import (
	"math"
	"slices"

	"deadair/render/paint"
	"deadair/scenes/internal/ui"
)

// menuPage is the page of the pause menu that is open.
type menuPage uint8

const (
	closed menuPage = iota
	pause
	prompts
	controls
	// leaving asks again before a game that could not be autosaved is left.
	leaving
)

func (s *Scene) showMenu(f *ui.Frame) {
	switch s.menu {
	case pause:
		s.showPause(f)
	case prompts:
		s.showPrompts(f)
	case controls:
		s.showControls(f)
	case leaving:
		s.showLeaving(f)
	case closed:
	}
}

func (s *Scene) showPause(f *ui.Frame) {
	r, st := f.Dialog("Intermission", 480, 536), s.stage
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
	load := func() { st.Open.Load(func() { st.Show(s) }) }
	home, goHome, footnote := "Title screen", st.Open.Title, "The game saves itself after every decision."
	if st.Rehearsing() {
		home, goHome, footnote = "Back to the editor", st.EndRehearsal, "A playtest does not save itself."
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
		pair("Prompts", func() { s.menu = prompts }, "Controls", func() { s.menu = controls })
		r.CutTop(16)
		s.showSetting(f, row(), "Speed", &st.Settings.Speed, []float64{0.6, 1, 2, 4}, "Slow", "Normal", "Fast", "Fastest")
		s.showSetting(f, row(), "Volume", &st.Settings.Volume, []float64{0, 0.25, 0.5, 0.75, 1}, "Off", "25", "50", "75", "100")
		r.CutTop(16)
		pair(home, func() { s.leave(goHome) }, "Quit", func() { s.leave(func() { st.Closing = true }) })
	})
	f.Text(r, footnote, ui.Quiet(13).To(ui.Middle))
}

// showSetting offers a few values of a number.
func (s *Scene) showSetting(f *ui.Frame, r ui.Rect, name string, value *float64, values []float64, labels ...string) {
	f.Text(r.CutLeft(76), name, ui.Quiet(15))
	was, buttons := 0, make([]ui.Button, len(values))
	for i, v := range values {
		buttons[i].Label = labels[i]
		if math.Abs(v-*value) < math.Abs(values[was]-*value) {
			was = i
		}
	}
	if i := f.Choice(r, was, buttons...); i != was {
		*value = values[i]
		s.stage.KeepSettings()
	}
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

func (s *Scene) showPrompts(f *ui.Frame) {
	rules, settings := s.game.Rules(), &s.stage.Settings
	habits := rules.Habits()
	rowHeight := min(46, 470/float64(max(len(habits), 1)))
	r := f.Dialog("Prompts", 700, 196+rowHeight*float64(len(habits)))
	f.Text(r.CutTop(24), "A question that is set to Always or Never is answered for you.", ui.Quiet(14))
	r.CutTop(12)
	f.Menu("prompts", func() {
		s.showBack(f, r.CutBottom(44).Middle(160, 44))
		for _, habit := range habits {
			row, policies := r.CutTop(rowHeight).Inset(0, 4), policiesOf(habit)
			buttons := make([]ui.Button, len(policies))
			for i, p := range policies {
				buttons[i].Label = policyName(p)
			}
			cells := row.CutRight(3*92 - 6)
			cells.W = float64(len(policies))*92 - 6
			f.Text(row, habit.Label, ui.Plain(15))
			was := slices.Index(policies, settings.Policy(rules.ID(), habit))
			if i := f.Choice(cells, was, buttons...); i != was {
				settings.SetPolicy(rules.ID(), habit.ID, policies[i])
				s.stage.KeepSettings()
			}
		}
	})
}

func (s *Scene) showControls(f *ui.Frame) {
	key := f.Keys.Name
	rows := [][2]string{
		{"Click", "Select, move, or act on a target"},
		{"Click and drag", "Move, and set the facing"},
		{"Drag a box", "Select several models (Shift forces a box)"},
		{"Right-click, " + key(ui.Cancel), "Cancel"},
		{key(ui.Slot(0)) + " to " + key(ui.Slot(8)), "Choose an action"},
		{key(ui.Confirm), "The red button"},
		{key(ui.Next), "Next model"},
		{key(ui.Skip), "Skip the animation, or hurry the planner"},
		{key(ui.Hint) + ", " + key(ui.Accept), "Ask for a hint, and take it"},
		{key(ui.Undo), "Undo, as far back as the last roll"},
		{key(ui.Save), "Save"},
		{key(ui.Ruler), "Ruler"},
		{key(ui.Rules), "The rule for whatever you point at"},
		{"Wheel, " + key(ui.ZoomIn) + " " + key(ui.ZoomOut), "Zoom"},
		{"Right-drag, " + key(ui.Up) + key(ui.Left) + key(ui.Down) + key(ui.Right), "Pan"},
		{key(ui.Overview), "Show the whole table"},
		{key(ui.Centre), "Close in on the selected model"},
		{key(ui.Fill), "Full screen"},
	}
	r := f.Dialog("Controls", 600, 160+27*float64(len(rows)))
	for _, row := range rows {
		line := r.CutTop(27)
		f.Text(line.CutLeft(190), row[0], ui.Strong(14).In(paint.Amber))
		f.Text(line, row[1], ui.Plain(14))
	}
	f.Menu("controls", func() { s.showBack(f, r.CutBottom(44).Middle(160, 44)) })
}
