// Package editor is the screen on which episodes are made.
//
// Its parts are packages under internal, each given only what it needs. To add a tab,
// see [tab]; to add a tool, see the tools package.
package editor

import (
	"cmp"

	"deadair/maps"
	"deadair/render/sound"
	"deadair/scenes/editor/internal/canvas"
	"deadair/scenes/editor/internal/dialog"
	"deadair/scenes/editor/internal/draft"
	"deadair/scenes/editor/internal/files"
	"deadair/scenes/editor/internal/tools"
	"deadair/scenes/editor/internal/widgets"
	"deadair/scenes/editor/internal/workspace"
	"deadair/scenes/internal/app"
	"deadair/scenes/internal/store"
	"deadair/scenes/internal/ui"
)

// Scene is the editor. It lays out the parts and connects them.
type Scene struct {
	app       *app.App
	workspace *workspace.Workspace
	canvas    *canvas.Canvas
	tools     *tools.Toolbox
	dialogs   *dialog.Host
	files     *files.Manager
	playtest  playtest
	tabs      tabs
	panels    panels
}

// New returns the editor, open on an episode, or on an empty table if that is nil.
func New(a *app.App, e *maps.Episode) *Scene {
	swatches := widgets.NewSwatches()
	s := &Scene{app: a, workspace: workspace.New(a.Rulesets), dialogs: dialog.NewHost(a.Frame)}
	s.canvas = canvas.New(s.workspace, swatches, a.Frame.Wake)
	s.tools = tools.New(s.workspace, s.canvas, swatches, a.Frame, a)
	s.files = files.New(a, s.workspace, s.dialogs, s.load)
	s.playtest = playtest{workspace: s.workspace}
	s.makeTabs(swatches)
	s.load(cmp.Or(e, workspace.EmptyTable()))
	return s
}

// Open returns the editor, open on a document, or on an empty table if that has no episode.
// It offers any unsaved work that was left behind.
func Open(a *app.App, doc store.Document) *Scene {
	s := New(a, nil)
	s.files.Start(doc)
	return s
}

// Receive opens a file of any kind, as if it had been dropped on the window.
func (s *Scene) Receive(path string) { s.files.Receive(path) }

// load replaces the open episode, and starts a new draft.
func (s *Scene) load(e *maps.Episode) {
	s.workspace.Draft = draft.New(e)
	s.tools.Selection.Clear()
	s.tools.UseSelector()
	s.canvas.ResetCamera()
	s.app.ResetJournal(app.Journal{Episode: s.workspace.Episode()})
}

// Music implements [app.MusicChooser]: the editor is for long, quiet work.
func (*Scene) Music() sound.Loop { return sound.Silence }

// Leave implements [app.Leaver]: it stops any games that are being played.
func (s *Scene) Leave() { s.tabs.balance.Stop() }

// Update describes the screen and acts on the input.
func (s *Scene) Update(f *ui.Frame) {
	// A dialog that opens during this frame waits for the next, so that it misses the click that opened it.
	inDialog := s.dialogs.IsOpen()
	f.InputBlocked = inDialog
	s.panels = layOut(f.Window)
	if f.Primary.Pressed {
		s.workspace.Draft.EndRun()
	}
	// Any part may delete what is selected, so the selection is pruned between them.
	selection := s.tools.Selection
	selection.Prune()
	s.files.Update(f)
	s.tabs.update(f)

	s.canvas.Show(f, s.panels.table, s.drawUnderlay, s.tabs.drawOverlay)
	if s.tools.ShowPalette(f, s.panels.palette) {
		s.tabs.current = s.tabs.terrain
	}
	selection.Prune()
	s.tabs.show(f, s.panels.side)
	selection.Prune()
	s.showToolbar(f)
	selection.Prune()
	s.tools.Update(f, s.panels.prompt)
	s.canvas.HandleKeys(f, selection.Refs)
	if inDialog {
		s.dialogs.Show(f)
	}
}

// drawUnderlay lets the current tab draw on the terrain, unless that would hide the probe's picture.
func (s *Scene) drawUnderlay(f *ui.Frame) {
	if t, ok := s.tabs.current.(underlayTab); ok && !s.tools.Probing() {
		t.Underlay(f)
	}
}
