package ui

import (
	"math"
	"slices"

	"deadair/render"
)

// Panning is what slides a table: four commands, and any buttons that drag it.
type Panning struct {
	Up, Down, Left, Right Command
	Buttons               []Mouse
}

// Pin is a [Frame.Hotspot] that lies on a table and moves with it. The table can be dragged and zoomed through it.
func (f *Frame) Pin(r Rect, b Button) bool {
	f.pins = append(f.pins, r)
	return f.Hotspot(r, b)
}

// reachesTable reports whether nothing but pins lies over v.
func (f *Frame) reachesTable(v Vec) bool {
	return !f.InputBlocked && !slices.ContainsFunc(f.covers, func(r Rect) bool { return r.Contains(v) && !slices.Contains(f.pins, r) })
}

// ControlCamera lets the player zoom and pan a camera, and reports whether they have panned it.
func (f *Frame) ControlCamera(c *render.Camera, by Panning) (panned bool) {
	if f.Wheel != 0 && f.reachesTable(f.Pointer) {
		c.Zoom(f.Pointer, math.Pow(1.18, min(max(f.Wheel, -4), 4)))
	}
	for _, button := range by.Buttons {
		if button.Down && button.Dragged && f.reachesTable(button.From) {
			c.Pan(f.Moved)
			panned = true
		}
	}
	const speed = 900 // units a second
	for command, way := range map[Command]Vec{by.Up: {Y: 1}, by.Down: {Y: -1}, by.Left: {X: 1}, by.Right: {X: -1}} {
		if f.Held(command) {
			c.Pan(way.Mul(speed * f.Elapsed.Seconds()))
			panned = true
			f.Redraw()
		}
	}
	switch {
	case f.Pressed(ZoomIn):
		c.Zoom(c.Viewport.Centre(), 1.3)
	case f.Pressed(ZoomOut):
		c.Zoom(c.Viewport.Centre(), 1/1.3)
	case f.Pressed(Overview):
		c.Overview()
	}
	return panned
}
