// Package canvas draws the table that is being edited, and moves the camera over it.
package canvas

import (
	"image/color"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"deadair/physics"
	"deadair/render"
	"deadair/render/paint"
	"deadair/scenes/editor/internal/draft"
	"deadair/scenes/editor/internal/terraincache"
	"deadair/scenes/editor/internal/widgets"
	"deadair/scenes/editor/internal/workspace"
	"deadair/scenes/internal/ui"
)

// Canvas is the editor's view of the table.
type Canvas struct {
	Camera render.Camera
	// Area is the part of the window that it fills.
	Area ui.Rect
	// SnapOff turns snapping off, Roofs shows roofs, and HideZones hides zones.
	SnapOff, Roofs, HideZones bool

	workspace *workspace.Workspace
	swatches  *widgets.Swatches
	terrain   *terraincache.Cache
	pen       render.Pen
	// size is the table size that the camera was made for. fitted is set until the user moves the camera.
	size   physics.Point
	fitted bool
	// panning holds the arrow keys that are moving the view.
	panning map[ui.Command]bool
}

// New returns a canvas. It calls wake, on any goroutine, when there is more to show.
func New(w *workspace.Workspace, swatches *widgets.Swatches, wake func()) *Canvas {
	return &Canvas{workspace: w, swatches: swatches, terrain: terraincache.New(wake), panning: map[ui.Command]bool{}}
}

// InvalidPieces lists the terrain that is not painted, because it cannot be laid.
func (c *Canvas) InvalidPieces() []int { return c.terrain.Invalid() }

// Show draws the table in area. It calls under before drawing the zones, items and posts, and over after.
func (c *Canvas) Show(f *ui.Frame, area ui.Rect, under, over func(*ui.Frame)) {
	c.Area = area
	table := draft.Table(c.workspace.Episode())
	if table.Hi != c.size {
		c.size = table.Hi
		c.fitted = true
		c.Camera = render.NewCamera(table.Hi)
	}
	if camera := &c.Camera; camera.Viewport != area || camera.Scale != f.Scale {
		camera.Window = f.Window.Max()
		camera.Scale = f.Scale
		camera.Viewport = area
		if c.fitted {
			camera.Overview()
			camera.Snap()
		}
	}
	c.handleMouse(f)
	if c.Camera.Glide(f.Elapsed) {
		f.Redraw()
	}
	c.terrain.SetEpisode(c.workspace.Episode(), c.Roofs)
	f.Clip(c.Area, func() {
		camera := c.Camera
		f.Bar(c.Area, render.Mix(paint.Panel, color.RGBA{A: 255}, 0.5))
		f.Paint(func(dst *ebiten.Image) { c.terrain.Draw(dst, camera) })
		c.drawGrid(f)
		under(f)
		c.drawMarkers(f)
		over(f)
	})
}

// drawGrid draws the table's edge and, while snapping is on, a grid of inches that is bolder every six.
func (c *Canvas) drawGrid(f *ui.Frame) {
	const bold, tightest = 6, 9 // inches; units
	size := c.size
	table := render.Span(c.Camera.ToScreen(physics.Point{}), c.Camera.ToScreen(size))
	c.DrawLine(f, draft.Table(c.workspace.Episode()).Corners(), true, 1, ui.BorderColour())
	inch, hair := c.Camera.Units(physics.Inch), math.Ceil(f.Scale/2)/f.Scale
	for i := 1; !c.SnapOff && physics.Length(i)*physics.Inch < max(size.X, size.Y); i++ {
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
