package hud

import (
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/physics"
	"deadair/render"
	"deadair/render/paint"
	"deadair/scenes/internal/ui"
)

// Plan is a small map of the whole table.
type Plan struct {
	Game
	Layout *maps.Layout
	// Ground is a picture of the table by day. It is nil until it has been painted.
	Ground *ebiten.Image
	Camera *render.Camera
	Marks  []gamecore.Mark

	place   ui.Rect
	perInch float64
}

const planRim = 3

// PlanPlace returns the place of a table's plan, in the bottom left corner of room.
func PlanPlace(room ui.Rect, table physics.Point) ui.Rect {
	room = room.Inset(planRim, planRim)
	perInch := min(room.W/table.X.Inches(), room.H/table.Y.Inches())
	place := room.CutBottom(perInch * table.Y.Inches())
	place.W = perInch * table.X.Inches()
	return place.Inset(-planRim, -planRim)
}

// Show draws the plan at its [PlanPlace]. A press on it moves the camera, and is reported.
func (p Plan) Show(f *ui.Frame, room ui.Rect) (pressed bool) {
	size := p.Layout.Table.Size()
	plate := PlanPlace(room, size)
	Plate(f, plate)
	p.place = plate.Inset(planRim, planRim)
	p.perInch = p.place.W / size.X.Inches()
	p.showGround(f)
	p.showModels(f)
	for _, mark := range p.Marks {
		at := ui.Within(ui.Rect{X: p.spot(mark.At).X, Y: p.spot(mark.At).Y}, p.place.Inset(3, 3)).Min()
		diamond(f, at, 6, paint.Panel)
		diamond(f, at, 4.5, paint.Amber)
	}
	view := p.Camera.Viewport
	seen := render.Span(p.spot(p.Camera.ToTable(view.Min())), p.spot(p.Camera.ToTable(view.Max())))
	if seen.W > 4 && seen.H > 4 {
		f.Border(seen, 1, render.Fade(paint.Cream, 0.8))
	}
	if !f.Primary.Down || !f.Over(p.place) || !p.place.Contains(f.Primary.From) {
		return false
	}
	at := f.Pointer.Sub(p.place.Min()).Mul(1 / p.perInch)
	p.Camera.CentreOn(physics.Point{X: physics.Inches(at.X), Y: physics.Inches(at.Y)})
	return true
}

// spot returns where a point of the table is on the plan.
func (p *Plan) spot(at physics.Point) ui.Vec {
	at = p.Layout.Table.Area().Clamp(at)
	return p.place.Min().Add(ui.Vec{X: at.X.Inches(), Y: at.Y.Inches()}.Mul(p.perInch))
}

// showGround draws the table in daylight, or else in moonlight with its windows lit.
func (p *Plan) showGround(f *ui.Frame) {
	if p.Ground == nil {
		return
	}
	brightness, veil := planLight(p.board().Night)
	f.Picture(p.place, p.Ground, 0, brightness)
	if !p.board().Night {
		return
	}
	f.Bar(p.place, veil)
	for i := range p.Layout.Pieces {
		if piece := &p.Layout.Pieces[i]; piece.Kind == physics.Window && len(piece.Points) > 1 {
			f.Stroke(1.5, render.Fade(paint.Amber, 0.75), p.spot(piece.Points[0]), p.spot(piece.Points[1]))
		}
	}
}

// planLight is how brightly the ground is drawn, and the colour that is laid over it.
func planLight(night bool) (brightness float64, veil color.RGBA) {
	if night {
		return 1, render.Fade(color.RGBA{8, 18, 62, 255}, 0.7)
	}
	return 0.75, color.RGBA{}
}

// showModels draws the dead as squares and the living as ringed dots, so that the plan does not rely on colour.
func (p *Plan) showModels(f *ui.Frame) {
	models := p.board().Models
	for i := range models {
		m := &models[i]
		at := p.spot(m.Base.At)
		switch {
		case m.Posture == gamecore.Bystander:
			f.Ring(at, 2.4, 1.2, paint.Cream)
		case !m.InPlay():
		case p.Sides[m.Side].Dead(m):
			f.Bar(ui.Rect{X: at.X, Y: at.Y}.Centred(3, 3), p.colour(m.Side))
		default:
			f.Dot(at, 2.8, paint.Cream)
			f.Dot(at, 1.9, p.colour(m.Side))
		}
	}
}
