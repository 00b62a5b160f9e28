package editor

import (
	"deadair/gamecore"
	"deadair/scenes/editor/internal/balancetab"
	"deadair/scenes/editor/internal/charactertab"
	"deadair/scenes/editor/internal/checkstab"
	"deadair/scenes/editor/internal/episodetab"
	"deadair/scenes/editor/internal/form"
	"deadair/scenes/editor/internal/inspector"
	"deadair/scenes/editor/internal/storytab"
	"deadair/scenes/editor/internal/widgets"
	"deadair/scenes/internal/lineup"
	"deadair/scenes/internal/ui"
)

// tab is a page of the side panel. To add one, implement this and list it in [Scene.makeTabs].
type tab interface {
	// Button returns the button that opens the tab.
	Button() ui.Button
	// Show fills the panel while the tab is open.
	Show(*ui.Frame, ui.Rect)
}

// A tab may implement any of these as well.
type (
	// backgroundTab is updated in every frame, whether or not it is open.
	backgroundTab interface{ Update(*ui.Frame) }
	// underlayTab draws on the table while it is open, under the zones, items and posts.
	underlayTab interface{ Underlay(*ui.Frame) }
	// overlayTab draws over them.
	overlayTab interface{ Overlay(*ui.Frame) }
)

// tabs is the side panel.
type tabs struct {
	all     []tab
	current tab

	terrain    *inspector.Tab
	episode    *episodetab.Tab
	story      *storytab.Tab
	characters *charactertab.Tab
	checks     *checkstab.Tab
	balance    *balancetab.Tab
}

func (s *Scene) makeTabs(swatches *widgets.Swatches) {
	t := &s.tabs
	t.episode = episodetab.New(s.formEnv)
	t.terrain = inspector.New(inspector.Env{
		Workspace:     s.workspace,
		Selection:     s.tools.Selection,
		Toolbox:       s.tools,
		Swatches:      swatches,
		InvalidPieces: s.canvas.InvalidPieces,
		Form:          t.episode.ShowForm,
	})
	t.checks = checkstab.New(checkstab.Env{
		Workspace:      s.workspace,
		Canvas:         s.canvas,
		Select:         s.tools.Select,
		OpenTerrainTab: func() { t.current = t.terrain },
		OpenEpisodeTab: func() { t.current = t.episode },
		OpenAt:         t.openAt,
		Footer:         s.playtest.showTester,
	})
	t.balance = balancetab.New(s.workspace, &s.canvas.Camera, t.checks.Unplayable)
	t.story = storytab.New(storytab.Env{Form: s.formEnv, Canvas: s.canvas, StopPicking: s.tools.UseSelector, Findings: t.checks.Findings})
	t.characters = charactertab.New(charactertab.Env{Form: s.formEnv, Table: func() ui.Rect { return s.canvas.Area }, PostForm: t.episode.ShowForm})
	t.all = []tab{
		t.terrain,
		t.episode,
		t.story,
		t.characters,
		t.checks,
		t.balance,
	}
	t.current = t.terrain
}

// formEnv returns what the forms of a tab need in this frame.
func (s *Scene) formEnv() form.Env {
	return form.Env{
		Draft:      s.workspace.Draft,
		Rules:      s.workspace.Rules(),
		Rulesets:   s.app.Rulesets,
		Names:      s.workspace.Names(),
		Selected:   s.tools.Selection.Refs,
		Select:     s.tools.Select,
		Deselect:   s.tools.Deselect,
		ViewCentre: s.canvas.Camera.ToTable(s.canvas.Area.Centre()),
		DrawZone:   s.tools.DrawZone,
		PickSpot:   s.tools.PickSpot,
		PickThing:  s.tools.PickThing,
		Notify:     s.app.Notify,
		Explain:    s.app.NotifyLong,
		Episodes:   s.readEpisodes,
		OpenStory:  func(key string) { s.tabs.openAt(key) },
		EditCast: func(l *lineup.Lineup, side gamecore.Side, done func()) {
			s.app.Open.Cast(l, side, func() {
				done()
				s.app.Show(s)
			})
		},
	}
}

// openAt opens the Story or the Characters tab at a path in the file, and reports whether either has it.
func (t *tabs) openAt(key string) bool {
	switch {
	case t.story.Open(key):
		t.current = t.story
	case t.characters.Open(key):
		t.current = t.characters
	default:
		return false
	}
	return true
}

func (t *tabs) update(f *ui.Frame) {
	for _, page := range t.all {
		if page, ok := page.(backgroundTab); ok {
			page.Update(f)
		}
	}
}

func (t *tabs) show(f *ui.Frame, r ui.Rect) {
	const rows, height, gap = 2, 28, 4
	widgets.Panel(f, r)
	r = r.Inset(12, 10)
	grid := r.CutTop(rows*(height+gap) - gap)
	columns := (len(t.all) + rows - 1) / rows
	was := t.current
	for i, page := range t.all {
		button := page.Button()
		button.On = page == was
		if f.Button(grid.Cell(i, columns, rows, gap), button) {
			t.current = page
		}
	}
	r.CutTop(10)
	t.current.Show(f, r)
}

func (t *tabs) drawOverlay(f *ui.Frame) {
	if page, ok := t.current.(overlayTab); ok {
		page.Overlay(f)
	}
}
