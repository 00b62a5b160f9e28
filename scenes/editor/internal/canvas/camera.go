package canvas

import (
	"math"

	"deadair/physics"
	"deadair/scenes/editor/internal/draft"
	"deadair/scenes/internal/ui"
)

// ResetCamera makes the next frame start a new camera, which shows the whole table.
func (c *Canvas) ResetCamera() { c.size = physics.Point{} }

// Fit shows the whole table, and keeps it fitted to the window.
func (c *Canvas) Fit() {
	c.Camera.Overview()
	c.fitted = true
}

// Reveal brings some spots into view, unless the whole table is shown already.
func (c *Canvas) Reveal(spots ...physics.Point) {
	if !c.fitted {
		c.Camera.Reveal(spots...)
	}
}

// GoTo brings a spot into view, and stops fitting the table to the window.
func (c *Canvas) GoTo(spot physics.Point) {
	c.Camera.Reveal(spot)
	c.fitted = false
}

// handleMouse lets the user move the camera, as in battle.
func (c *Canvas) handleMouse(f *ui.Frame) {
	was := c.Camera
	table := c.Area
	if f.Wheel != 0 && f.Over(table) {
		c.Camera.Zoom(f.Pointer, math.Pow(1.18, min(max(f.Wheel, -4), 4)))
	}
	if f.Secondary.Down && f.Secondary.Dragged && !f.InputBlocked && table.Contains(f.Secondary.From) {
		c.Camera.Pan(f.Moved)
	}
	c.fitted = c.fitted && c.Camera == was
}

// HandleKeys moves the camera by the keys that no form has taken.
func (c *Canvas) HandleKeys(f *ui.Frame, selected []draft.Ref) {
	const speed = 900 // units a second

	was := c.Camera
	for _, a := range Arrows() {
		// A key that a form took when it went down does not pan.
		c.panning[a.Command] = f.Held(a.Command) && (c.panning[a.Command] || f.Pressed(a.Command))
		if c.panning[a.Command] {
			c.Camera.Pan(ui.Vec{X: -float64(a.Direction.X), Y: -float64(a.Direction.Y)}.Mul(speed * f.Elapsed.Seconds()))
			f.Redraw()
		}
	}
	switch {
	case f.Pressed(ui.ZoomIn):
		c.Camera.Zoom(c.Area.Centre(), 1.3)
	case f.Pressed(ui.ZoomOut):
		c.Camera.Zoom(c.Area.Centre(), 1/1.3)
	case f.Pressed(ui.Centre) && len(selected) > 0:
		c.Camera.FitTo(draft.Bounds(c.workspace.Episode(), selected).Corners(), 0)
	}
	c.fitted = c.fitted && c.Camera == was
}

// Arrow is an arrow key and the direction that it points in.
type Arrow struct {
	Command   ui.Command
	Direction physics.Point
}

// Arrows lists the four arrow keys.
func Arrows() []Arrow {
	return []Arrow{{ui.Up, physics.Point{Y: -1}}, {ui.Down, physics.Point{Y: 1}}, {ui.Left, physics.Point{X: -1}}, {ui.Right, physics.Point{X: 1}}}
}
