// Package balancetab is the editor's Balance tab, in which the computer plays the episode many times.
package balancetab

import (
	"deadair/render"
	"deadair/scenes/editor/internal/workspace"
	"deadair/scenes/internal/ui"
)

// Tab is the Balance tab.
type Tab struct {
	workspace *workspace.Workspace
	camera    *render.Camera
	// unplayable says why no game can be played, or is empty.
	unplayable func() string

	// run is the latest run of games, or nil.
	run *Run
	// size indexes [runSizes].
	size int
	// layer is the side whose losses the heat map shows, or one past the last for none.
	layer int
	heat  heatMap
	pane  ui.ScrollState
}

func runSizes() []int { return []int{100, 400, 2000} }

// New returns the tab, with no games played. unplayable says why the episode cannot be played, or is empty.
func New(w *workspace.Workspace, camera *render.Camera, unplayable func() string) *Tab {
	return &Tab{workspace: w, camera: camera, unplayable: unplayable}
}

// Button returns the tab's button.
func (*Tab) Button() ui.Button {
	return ui.Button{Label: "Balance", Help: "Let the computer play both sides, and see who wins."}
}

// Run returns the latest run of games, or nil.
func (t *Tab) Run() *Run { return t.run }

// Stop stops any games that are being played.
func (t *Tab) Stop() { t.run.stop() }

// Update stops a run once the episode has been edited.
func (t *Tab) Update(*ui.Frame) {
	if t.run == nil {
		return
	}
	t.run.task.Result() // raises any panic in the games
	if t.run.episode != t.workspace.Episode() {
		t.Stop()
	}
}

func (t *Tab) start(f *ui.Frame) {
	t.Stop()
	t.run = startRun(t.workspace.Episode(), t.workspace.Rules(), runSizes()[t.size], f.Wake)
}
