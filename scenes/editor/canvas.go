package editor

import (
	"deadair/physics"
	"deadair/render"
	"deadair/render/paint"
	"deadair/scenes/internal/ui"
)

// canvas is the picture of the table.
type canvas struct{ size physics.Point }

// showTable moves the camera and draws the table, under all else.
func (s *Scene) showTable(f *ui.Frame) {
	size := physics.Point{X: s.episode().Table.Width, Y: s.episode().Table.Depth}
	if size != s.canvas.size {
		s.canvas.size, s.camera = size, render.NewCamera(size)
	}
	s.camera.Window, s.camera.Scale, s.camera.Clear = f.Window.Max(), f.Scale, s.panels.table
	s.camera.Overview()
	s.camera.Cut()
	f.Bar(f.Window, paint.Panel)
	f.Clip(s.panels.table, func() {
		f.Bar(render.Span(s.camera.Screen(physics.Point{}), s.camera.Screen(size)), paint.PanelLight)
		s.markBalance(f)
		s.markChecks(f)
	})
}
