package battle

import (
	"slices"

	"deadair/gamecore"
	"deadair/physics"
	"deadair/scenes/battle/internal/panels"
	"deadair/scenes/internal/ui"
)

// fitWindow lays out the panels, and tells the camera what they leave clear.
func (s *Scene) fitWindow(f *ui.Frame) {
	s.panels = panels.Arrange(f, &s.shown, panels.Extras{
		Legend: s.cursor.On, StoryTabs: s.columns.StoryPanel != nil, Report: s.columns.Reporter.Growth(),
	})
	s.coaching.MakeRoom()
	s.shown.Camera.Window = f.Window.Max()
	s.shown.Camera.Scale = f.Scale
	if s.shown.Camera.Viewport != s.panels.Viewport {
		s.moveViewport()
	}
}

// moveViewport keeps in view those of the player's models that a panel is about to cover.
func (s *Scene) moveViewport() {
	own := s.shown.SpotsOf(s.shown.ModelsWhere(func(m *gamecore.Model) bool {
		return s.shown.IsOwn(m) && s.shown.Camera.InView(m.Base.At)
	}))
	s.shown.Camera.Viewport = s.panels.Viewport
	if slices.ContainsFunc(own, func(at physics.Point) bool { return !s.shown.Camera.InView(at) }) {
		s.shown.Camera.Reveal(own...)
	}
}
