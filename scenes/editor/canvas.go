package editor

import (
	"image/color"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"deadair/gamecore"
	"deadair/physics"
	"deadair/render"
	"deadair/render/paint"
	"deadair/scenes/editor/internal/draft"
	"deadair/scenes/editor/internal/terraincache"
	"deadair/scenes/internal/ui"
)

// canvas is the view of the table, and what the hand is doing there.
type canvas struct {
	terrain *terraincache.Cache
	pen     render.Pen
	// size is the table that the camera was made for. fitted is set until the user moves it.
	size   physics.Point
	fitted bool
	// snapOff turns snapping off, roofs shows roofs, and hideZones hides zones.
	snapOff, roofs, hideZones bool
	// pressed is the spot of the last press, wherever the camera has gone since.
	pressed physics.Point
	// panning holds the arrow keys that are moving the view.
	panning map[ui.Command]bool
	// holding names the palette's entry for the tool in hand.
	holding   string
	selector  selector
	inspector inspector
	swatches  swatches
	roles     map[troupe][]gamecore.Role
}

func newCanvas(wake func()) canvas {
	return canvas{
		terrain:  terraincache.New(wake),
		panning:  map[ui.Command]bool{},
		roles:    map[troupe][]gamecore.Role{},
		swatches: swatches{painted: map[swatch]*ebiten.Image{}},
	}
}

// showTable draws the table, under all else.
func (s *Scene) showTable(f *ui.Frame) {
	v := &s.canvas
	table := draft.Table(s.episode())
	if table.Hi != v.size {
		v.size = table.Hi
		v.fitted = true
		s.camera = render.NewCamera(table.Hi)
	}
	if c := &s.camera; c.Viewport != s.panels.table || c.Scale != f.Scale {
		c.Window = f.Window.Max()
		c.Scale = f.Scale
		c.Viewport = s.panels.table
		if v.fitted {
			c.Overview()
			c.Snap()
		}
	}
	s.steer(f)
	if s.camera.Glide(f.Elapsed) {
		f.Redraw()
	}
	v.terrain.SetEpisode(s.episode(), v.roofs)
	f.Clip(s.panels.table, func() {
		camera := s.camera
		f.Bar(s.panels.table, render.Mix(paint.Panel, color.RGBA{A: 255}, 0.5))
		f.Paint(func(dst *ebiten.Image) { v.terrain.Draw(dst, camera) })
		s.rule(f)
		s.markBalance(f)
		s.markThings(f)
		s.markChecks(f)
	})
}

// steer lets the user move the camera, as in battle.
func (s *Scene) steer(f *ui.Frame) {
	was := s.camera
	table := s.panels.table
	if f.Wheel != 0 && f.Over(table) {
		s.camera.Zoom(f.Pointer, math.Pow(1.18, min(max(f.Wheel, -4), 4)))
	}
	if f.Secondary.Down && f.Secondary.Dragged && !f.InputBlocked && table.Contains(f.Secondary.From) {
		s.camera.Pan(f.Moved)
	}
	s.canvas.fitted = s.canvas.fitted && s.camera == was
}

// steerByKeys takes the keys that no form has wanted.
func (s *Scene) steerByKeys(f *ui.Frame) {
	const speed = 900 // units a second
	v := &s.canvas
	was := s.camera
	for _, a := range arrows() {
		// A key that a form took as it went down stays the form's.
		v.panning[a.command] = f.Held(a.command) && (v.panning[a.command] || f.Pressed(a.command))
		if v.panning[a.command] {
			s.camera.Pan(ui.Vec{X: -float64(a.way.X), Y: -float64(a.way.Y)}.Mul(speed * f.Elapsed.Seconds()))
			f.Redraw()
		}
	}
	switch {
	case f.Pressed(ui.ZoomIn):
		s.camera.Zoom(s.panels.table.Centre(), 1.3)
	case f.Pressed(ui.ZoomOut):
		s.camera.Zoom(s.panels.table.Centre(), 1/1.3)
	case f.Pressed(ui.Centre) && len(s.selected) > 0:
		s.camera.FitTo(draft.Bounds(s.episode(), s.selected).Corners(), 0)
	}
	s.canvas.fitted = s.canvas.fitted && s.camera == was
}

type arrow struct {
	command ui.Command
	way     physics.Point
}

func arrows() []arrow {
	return []arrow{{ui.Up, physics.Point{Y: -1}}, {ui.Down, physics.Point{Y: 1}}, {ui.Left, physics.Point{X: -1}}, {ui.Right, physics.Point{X: 1}}}
}

// rule draws the table's rim and, while snapping is on, a grid of inches that is bolder every six.
func (s *Scene) rule(f *ui.Frame) {
	const bold, tightest = 6, 9 // inches; units
	size := s.canvas.size
	table := render.Span(s.camera.ToScreen(physics.Point{}), s.camera.ToScreen(size))
	s.trace(f, draft.Table(s.episode()).Corners(), true, 1, ui.BorderColour())
	inch, hair := s.camera.Units(physics.Inch), math.Ceil(f.Scale/2)/f.Scale
	for i := 1; !s.canvas.snapOff && physics.Length(i)*physics.Inch < max(size.X, size.Y); i++ {
		ink := color.RGBA{A: 34}
		d := float64(i) * inch
		if i%bold == 0 {
			ink.A = 80
		} else if inch < tightest {
			continue
		}
		if d < table.W {
			f.Bar(ui.Rect{X: table.X + d, Y: table.Y, W: hair, H: table.H}, ink)
		}
		if d < table.H {
			f.Bar(ui.Rect{X: table.X, Y: table.Y + d, W: table.W, H: hair}, ink)
		}
	}
}
