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
	stage *app.Stage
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
func New(s *app.Stage, e *maps.Episode) *Scene {
	scene := &Scene{stage: s, canvas: newCanvas(s.Frame.Wake)}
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
	s.stage.Mark(app.Journal{Episode: s.episode()})
}

// episode returns the episode as it stands, read-only.
func (s *Scene) episode() *maps.Episode { return s.draft.Episode() }

// rules returns the episode's ruleset, or the first if it names none that is known.
func (s *Scene) rules() gamecore.Ruleset {
	if rules, err := s.stage.Rulesets.For(s.episode()); err == nil {
		return rules
	}
	return s.stage.Rulesets[0]
}

// Score implements [app.Scored]: the editor is for long, quiet work.
func (*Scene) Score() sound.Loop { return sound.Silence }

// Update describes the screen and acts on the input.
func (s *Scene) Update(f *ui.Frame) {
	dialog := s.dialog
	f.Deaf = dialog != nil
	s.panels = layOut(f.Window)
	if f.Primary.Pressed {
		s.draft.Seal()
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
		f.Deaf = false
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
		s.stage.Frame.Again()
	}
}
