// Package editor is the screen on which episodes are made.
package editor

import (
	"slices"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/physics"
	"deadair/render"
	"deadair/render/sound"
	"deadair/scenes/editor/internal/draft"
	"deadair/scenes/internal/app"
	"deadair/scenes/internal/ui"
)

// Scene is the editor.
type Scene struct {
	app   *app.App
	draft *draft.Draft
	// selected is always in the draft by the time that a tab or a tool sees it.
	selected []draft.Ref
	tool     tool
	tab      tab
	camera   render.Camera
	panels   panels
	// dialog, while it is set, is described over all else and takes all input.
	dialog func(*ui.Frame)

	canvas  canvas
	forms   forms
	checks  liveChecks
	balance balanceRun
	files   files
}

// New returns the editor, open on an episode, or on an empty table if that is nil.
func New(a *app.App, e *maps.Episode) *Scene {
	scene := &Scene{app: a, canvas: newCanvas(a.Frame.Wake)}
	if e == nil {
		e = scene.blank()
	}
	scene.load(e)
	return scene
}

// blank returns an empty table.
func (s *Scene) blank() *maps.Episode {
	const side = 48 * physics.Inch
	return &maps.Episode{Table: maps.Table{Width: side, Depth: side, Ground: maps.Grounds()[0]}}
}

// load puts another episode in place of the open one, with a new draft.
func (s *Scene) load(e *maps.Episode) {
	s.draft = draft.New(e)
	s.selected = nil
	s.canvas.size = physics.Point{}
	s.take(nil)
	s.app.ResetJournal(app.Journal{Episode: s.episode()})
}

// episode returns the episode as it stands, read-only.
func (s *Scene) episode() *maps.Episode { return s.draft.Episode() }

// rules returns the episode's ruleset, or the first if it names none that is known.
func (s *Scene) rules() gamecore.Ruleset {
	if rules, err := s.app.Rulesets.For(s.episode()); err == nil {
		return rules
	}
	return s.app.Rulesets[0]
}

// Music implements [app.MusicChooser]: the editor is for long, quiet work.
func (*Scene) Music() sound.Loop { return sound.Silence }

// Update describes the screen and acts on the input.
func (s *Scene) Update(f *ui.Frame) {
	dialog := s.dialog
	f.InputBlocked = dialog != nil
	s.panels = layOut(f.Window)
	if f.Primary.Pressed {
		s.draft.EndRun()
	}
	s.prune()
	s.tendFiles(f)
	s.tendChecks(f)
	s.tendBalance(f)
	s.showTable(f)
	s.palette(f)
	s.prune()
	s.sidePanel(f)
	s.prune()
	s.toolbar(f)
	s.prune()
	s.work(f)
	if dialog != nil && s.dialog != nil {
		f.InputBlocked = false
		s.dialog(f)
	}
}

// prune drops from the selection whatever an edit has taken away.
func (s *Scene) prune() {
	s.selected = slices.DeleteFunc(s.selected, func(r draft.Ref) bool { return !r.In(s.episode()) })
}

// show selects a thing and brings it into view.
func (s *Scene) show(r draft.Ref) {
	if r.In(s.episode()) {
		s.take(nil)
		s.choose(r)
		if !s.canvas.fitted { // or else it is in view already
			s.camera.Reveal(r.Extent(s.episode())...)
		}
		s.app.Frame.Redraw()
	}
}
