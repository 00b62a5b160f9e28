package battle

import (
	"deadair/scenes/battle/internal/bar"
	"deadair/scenes/battle/internal/clicks"
	"deadair/scenes/battle/internal/coaching"
	"deadair/scenes/battle/internal/columns"
	"deadair/scenes/battle/internal/hand"
	"deadair/scenes/battle/internal/hint"
	"deadair/scenes/battle/internal/marks"
	"deadair/scenes/battle/internal/pause"
	"deadair/scenes/battle/internal/player"
	"deadair/scenes/battle/internal/pointer"
	"deadair/scenes/battle/internal/popup"
	"deadair/scenes/battle/internal/prompts"
	"deadair/scenes/battle/internal/selection"
	"deadair/scenes/battle/internal/shown"
)

// parts make up the screen. Each uses only some of those above it.
type parts struct {
	// These draw nothing.
	shown     shown.State
	selection selection.Selection
	clicks    clicks.Reader
	player    player.Player

	mouse    pointer.Mouse
	cursor   pointer.Cursor
	hint     hint.Hint
	prompts  prompts.Prompts
	marks    marks.Marker
	popups   popup.Popups
	hand     hand.Hand
	bar      bar.Bar
	menu     pause.Menu
	coaching coaching.Coaching
	columns  columns.Columns
}

// connectParts hands each part those that it uses.
func (s *Scene) connectParts() {
	s.selection = selection.Selection{Notify: s.app.Notify, Shown: &s.shown}
	s.clicks = clicks.Reader{Shown: &s.shown, Selection: &s.selection}
	s.player = player.Player{App: s.app, Shown: &s.shown, Selection: &s.selection}
	s.mouse = pointer.Mouse{Panels: &s.panels, Shown: &s.shown, Selection: &s.selection, Clicks: &s.clicks, Player: &s.player}
	s.cursor = pointer.Cursor{
		Panels: &s.panels, Notify: s.app.Notify, Shown: &s.shown, Selection: &s.selection,
		Clicks: &s.clicks, Player: &s.player, Mouse: &s.mouse,
	}
	s.hint = hint.Hint{App: s.app, Panels: &s.panels, Shown: &s.shown, Selection: &s.selection, Player: &s.player}
	s.prompts = prompts.Prompts{
		Panels: &s.panels, App: s.app, Shown: &s.shown, Selection: &s.selection,
		Player: &s.player, Mouse: &s.mouse, Cursor: &s.cursor, Hint: &s.hint,
	}
	s.marks = marks.Marker{
		App: s.app, Panels: &s.panels, Shown: &s.shown, Selection: &s.selection,
		Clicks: &s.clicks, Mouse: &s.mouse, Hint: &s.hint, Prompts: &s.prompts,
	}
	threat := &marks.Threat{Panels: &s.panels, Shown: &s.shown}
	s.popups = popup.Popups{
		Panels: &s.panels, Shown: &s.shown, Selection: &s.selection, Clicks: &s.clicks,
		Player: &s.player, Mouse: &s.mouse, Prompts: &s.prompts, Marks: &s.marks,
	}
	s.hand = hand.Hand{
		Panels: &s.panels, Shown: &s.shown, Selection: &s.selection, Player: &s.player,
		Mouse: &s.mouse, Hint: &s.hint, Prompts: &s.prompts, Marks: &s.marks,
	}
	s.connectBar()
	s.menu = pause.Menu{App: s.app, Shown: &s.shown, Player: &s.player, Hint: &s.hint}
	s.coaching = coaching.Coaching{
		Panels: &s.panels, Shown: &s.shown, Selection: &s.selection, Clicks: &s.clicks,
		Mouse: &s.mouse, Hint: &s.hint, Prompts: &s.prompts, Menu: &s.menu,
	}
	s.columns = columns.Columns{
		Panels: &s.panels, Shown: &s.shown, Selection: &s.selection, Player: &s.player, Mouse: &s.mouse,
		Cursor: &s.cursor, Hint: &s.hint, Marks: &s.marks, Threat: threat, Hand: &s.hand,
	}
}

func (s *Scene) connectBar() {
	heading := &bar.Heading{Shown: &s.shown, Selection: &s.selection, Mouse: &s.mouse, Cursor: &s.cursor}
	actions := &bar.Actions{
		Panels: &s.panels, Shown: &s.shown, Selection: &s.selection, Player: &s.player,
		Mouse: &s.mouse, Cursor: &s.cursor, Hint: &s.hint,
	}
	questions := &bar.Questions{
		Panels: &s.panels, App: s.app, Shown: &s.shown, Selection: &s.selection, Clicks: &s.clicks, Player: &s.player,
		Mouse: &s.mouse, Hint: &s.hint, Prompts: &s.prompts, Hand: &s.hand, Heading: heading,
	}
	s.bar = bar.Bar{
		Panels: &s.panels, App: s.app, Shown: &s.shown, Selection: &s.selection, Player: &s.player, Mouse: &s.mouse,
		Cursor: &s.cursor, Hint: &s.hint, Hand: &s.hand, Heading: heading, Actions: actions, Questions: questions,
	}
}

// hookParts has the scene act on what a part must tell those that it does not know.
func (s *Scene) hookParts() {
	s.selection.OnArm = func() {
		s.mouse.DropCard()
		s.cursor.Aim()
	}
	s.player.OnClear = func() {
		s.mouse.Reset()
		s.hint.Drop()
		s.columns.Reset()
	}
	s.player.OnDoubt = s.hint.Drop
	s.mouse.OnCancel = func() { s.cancel() }
	s.cursor.OnActivate = func() { s.fitWindow(s.app.Frame) }
	s.menu.Back = func() { s.app.Show(s) }
}
