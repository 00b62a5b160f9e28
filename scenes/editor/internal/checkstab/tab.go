// Package checkstab is the editor's Checks tab, which lists what would spoil the episode as it is edited.
package checkstab

import (
	"fmt"

	"deadair/gamecore/checks"
	"deadair/maps"
	"deadair/render/task"
	"deadair/scenes/editor/internal/canvas"
	"deadair/scenes/editor/internal/draft"
	"deadair/scenes/editor/internal/workspace"
	"deadair/scenes/internal/ui"
)

// Env is what the tab needs from the editor.
type Env struct {
	Workspace *workspace.Workspace
	Canvas    *canvas.Canvas
	// Select selects a thing and brings it into view.
	Select func(draft.Ref)
	// OpenTerrainTab and OpenEpisodeTab switch to the tab that has a finding's form.
	OpenTerrainTab, OpenEpisodeTab func()
	// OpenAt opens the Story or the Characters tab at a path in the file, and reports whether either has it.
	OpenAt func(key string) bool
	// Footer fills the row at the bottom of the tab.
	Footer func(*ui.Frame, ui.Rect)
}

// Tab is the Checks tab.
type Tab struct {
	Env
	// result is the latest to have finished, which may be an edit or two behind.
	result
	running *task.Task[result]
	// chosen is the finding that was last clicked.
	chosen checks.Finding
	pane   ui.ScrollState
}

// New returns the tab, with nothing checked yet.
func New(env Env) *Tab { return &Tab{Env: env} }

// result is what is wrong with one state of the draft.
type result struct {
	of       *maps.Episode
	findings []checks.Finding
}

func (r result) blocked() bool { return len(r.findings) > 0 && r.findings[0].Blocking }

// Update checks the episode in the background whenever it has changed, except during a drag.
func (t *Tab) Update(f *ui.Frame) {
	if v, ok := t.running.Result(); ok {
		t.result, t.running = v, nil
	}
	if e, rules := t.Workspace.Episode(), t.Workspace.Rules(); t.running == nil && t.of != e && (!f.Primary.Down || !f.Primary.Dragged) {
		t.running = task.Go(f.Wake, func() result { return result{e, checks.Episode(rules, e)} })
	}
}

// Findings returns the latest to have been made, which may be an edit or two behind.
func (t *Tab) Findings() []checks.Finding { return t.findings }

// Button returns the tab's button, with the number of findings.
func (t *Tab) Button() ui.Button {
	b := ui.Button{Label: "Checks", Help: "What would keep the episode from playing well."}
	if t.of != nil {
		b.Label = fmt.Sprintf("Checks (%d)", len(t.findings))
	}
	return b
}

// goTo brings a finding's place into view, or opens its form if it has no place.
func (t *Tab) goTo(f *ui.Frame, finding checks.Finding) {
	t.chosen = finding
	if r, ok := draft.RefAt(t.Workspace.Episode(), finding.Key); ok {
		t.Select(r)
	}
	if finding.At == nil {
		t.openForm(finding)
		return
	}
	t.Canvas.GoTo(*finding.At)
	f.Redraw()
}

// openForm opens the form for the value that a finding is about.
func (t *Tab) openForm(finding checks.Finding) {
	if r, ok := draft.RefAt(t.Workspace.Episode(), finding.Key); ok {
		t.Select(r)
		t.OpenTerrainTab()
		return
	}
	if !t.OpenAt(finding.Key) {
		t.OpenEpisodeTab()
	}
}

// Unplayable says why the episode cannot be played, as far as the checks have got.
func (t *Tab) Unplayable() string {
	switch {
	case t.Workspace.Episode().IsMap():
		return "This is only a map. Give it sides and an objective in the Episode tab."
	case t.of == t.Workspace.Episode() && t.blocked():
		return "It cannot be played yet: " + t.findings[0].Cause + "."
	}
	return ""
}
