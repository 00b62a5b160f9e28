package battle

import (
	"image/color"

	"deadair/gamecore"
	"deadair/physics"
	"deadair/render"
	"deadair/render/paint"
	"deadair/scenes/internal/app"
	"deadair/scenes/internal/ui"
)

// showMinimap draws a small map of the whole table. A press on it moves the camera.
func (s *Scene) showMinimap(f *ui.Frame) {
	const rim = 4
	size := s.game().Layout().Table.Size()
	room := s.panels.minimap.Inset(rim, rim)
	perInch := min(room.W/size.X.Inches(), room.H/size.Y.Inches())
	r := room.CutBottom(perInch * size.Y.Inches())
	r.W = perInch * size.X.Inches()
	place := func(p physics.Point) ui.Vec {
		p.X, p.Y = min(max(p.X, 0), size.X), min(max(p.Y, 0), size.Y)
		return r.Min().Add(ui.Vec{X: p.X.Inches(), Y: p.Y.Inches()}.Mul(perInch))
	}
	f.Panel(r.Inset(-rim, -rim))
	if sketch := s.view.Thumbnail(); sketch != nil {
		f.Picture(r, sketch, 0, 0.62)
	}
	if s.animator.Board.Night {
		f.Bar(r, render.Fade(color.RGBA{6, 14, 48, 255}, 0.42))
	}
	for _, mark := range s.goal().Marks {
		at := place(mark.At)
		f.Border(ui.Rect{X: at.X, Y: at.Y}.Centred(11, 11), 1.5, paint.Amber)
	}
	for _, m := range s.animator.Board.Models {
		if m.Posture == gamecore.Bystander {
			f.Ring(place(m.Base.At), 2.6, 1.2, paint.Cream)
		}
		if !m.InPlay() {
			continue
		}
		// The dead are squares and the living are ringed dots, so that the map does not rely on colour.
		if at, side := place(m.Base.At), s.sides[m.Side]; side.Dead(&m) {
			f.Bar(ui.Rect{X: at.X, Y: at.Y}.Centred(5, 5), color.RGBA{A: 200})
			f.Bar(ui.Rect{X: at.X, Y: at.Y}.Centred(3, 3), app.SideColour(side))
		} else {
			f.Dot(at, 3.2, paint.Cream)
			f.Dot(at, 2.2, app.SideColour(side))
		}
	}
	seen := render.Span(place(s.camera.ToTable(s.panels.viewport.Min())), place(s.camera.ToTable(s.panels.viewport.Max())))
	if seen.W > 4 && seen.H > 4 {
		f.Border(seen, 1, render.Fade(paint.Cream, 0.8))
	}
	if f.Primary.Down && f.Over(r) && r.Contains(f.Primary.From) {
		at := f.Pointer.Sub(r.Min()).Mul(1 / perInch)
		s.camera.CentreOn(physics.Point{X: physics.Inches(at.X), Y: physics.Inches(at.Y)})
	}
}
