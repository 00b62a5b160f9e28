package render

import (
	"math"
	"time"

	"deadair/physics"
)

// Zooms, in units to the inch.
const (
	// ReadableZoom is the least zoom at which figures can be told apart.
	ReadableZoom = 26.0
	fitZoom      = 32.0
	maxZoom      = 110.0
)

// Camera maps the table to the window. Cameras can be compared.
type Camera struct {
	// Window is the window's size, and Scale its pixels to the unit.
	Window Vec
	Scale  float64
	// Viewport is the part of the window that no panel covers.
	Viewport Rect

	table     Vec
	now, goal framing
	// restZoom is the zoom to return to after zooming out to follow something.
	restZoom float64
	travel   travel
	// steered counts the times that the player has panned or zoomed.
	steered int
}

// framing is the spot in the middle of the window, in inches, and the zoom.
type framing struct {
	centre Vec
	zoom   float64
}

// NewCamera returns a camera over a table of the given size.
func NewCamera(table physics.Point) Camera {
	s := framing{inches(table).Mul(0.5), ReadableZoom}
	return Camera{Scale: 1, table: inches(table), now: s, goal: s, restZoom: s.zoom}
}

// ToScreen returns where a spot on the table appears in the window.
func (c *Camera) ToScreen(p physics.Point) Vec { return c.project(c.now, inches(p)) }

// ToTable returns the spot of the table that appears at v.
func (c *Camera) ToTable(v Vec) physics.Point { return c.unproject(v).point() }

// Units returns how long a length appears.
func (c *Camera) Units(l physics.Length) float64 { return l.Inches() * c.now.zoom }

// Length returns the length on the table that appears so many units long.
func (c *Camera) Length(units float64) physics.Length { return physics.Inches(units / c.now.zoom) }

func (c *Camera) at(v Vec) Vec { return c.project(c.now, v) }
func (c *Camera) ppi() float64 { return c.now.zoom * c.Scale }

// mayShow reports whether any of the ground within reach of a spot may be in the window.
func (c *Camera) mayShow(spot Vec, reach float64) bool {
	return Span(Vec{}, c.Window).Inset(-reach*c.now.zoom, -reach*c.now.zoom).Contains(c.at(spot))
}

func (c *Camera) project(s framing, v Vec) Vec {
	return v.Sub(s.centre).Mul(s.zoom).Add(c.Window.Mul(0.5))
}

func (c *Camera) unproject(v Vec) Vec {
	return v.Sub(c.Window.Mul(0.5)).Mul(1 / c.now.zoom).Add(c.now.centre)
}

// Pan slides the table by a step in the window.
func (c *Camera) Pan(by Vec) {
	centre := c.now.centre.Sub(by.Mul(1 / c.now.zoom))
	c.now.centre = Vec{clamp(centre.X, -2, c.table.X+2), clamp(centre.Y, -2, c.table.Y+4)}
	c.goal = c.now
	c.steered++
}

// CentreOn puts a spot in the middle of the viewport at once.
func (c *Camera) CentreOn(at physics.Point) { c.Pan(c.Viewport.Centre().Sub(c.ToScreen(at))) }

// Zoom scales the view by a factor, keeping the spot under v still.
func (c *Camera) Zoom(v Vec, factor float64) {
	spot := c.unproject(v)
	c.now.zoom = clamp(c.now.zoom*factor, min(c.fit(c.table)*0.9, ReadableZoom), maxZoom)
	c.restZoom = c.now.zoom
	c.Pan(v.Sub(c.at(spot)))
}

// fit returns the zoom at which a size in inches fills the viewport.
func (c *Camera) fit(size Vec) float64 { return min(c.Viewport.W/size.X, c.Viewport.H/size.Y) }

// aim sets the goal to have spot in the middle of the viewport.
func (c *Camera) aim(spot Vec, zoom float64) {
	c.goal = framing{spot.Sub(c.Viewport.Centre().Sub(c.Window.Mul(0.5)).Mul(1 / zoom)), zoom}
}

// Overview sets the goal to show the whole table.
func (c *Camera) Overview() {
	c.steered++
	c.restZoom = c.fit(c.table) * 0.98
	c.aim(c.table.Mul(0.5), c.restZoom)
}

// FitTo sets the goal to show the spots, at no less than the given zoom.
func (c *Camera) FitTo(spots []physics.Point, least float64) {
	if len(spots) == 0 {
		c.Overview()
		return
	}
	box := bounds(spots).Inset(-2, -2)
	c.restZoom = clamp(c.fit(Vec{box.W, box.H}), least, fitZoom)
	c.aim(box.Centre(), c.restZoom)
	c.keepFilled()
}

// InView reports whether a spot will be in the viewport once the camera reaches its goal.
func (c *Camera) InView(spot physics.Point) bool {
	return c.Viewport.Contains(c.project(c.goal, inches(spot)))
}

// Reveal brings the spots well into view, as near the resting zoom as they allow. It does
// nothing if they are in view already.
func (c *Camera) Reveal(spots ...physics.Point) {
	if len(spots) == 0 {
		return
	}
	box := bounds(spots)
	lo, hi := c.project(c.goal, box.Min()), c.project(c.goal, box.Max())
	zoom := min(c.restZoom, c.fit(Vec{box.W + 4, box.H + 4}))
	if seen := c.Viewport.Inset(c.goal.zoom, c.goal.zoom); seen.Contains(lo) && seen.Contains(hi) && c.goal.zoom > zoom*0.8 {
		return
	}
	c.aim(box.Centre(), zoom)
	c.keepFilled()
}

// keepFilled slides the goal so that little beyond the table's edge is shown.
func (c *Camera) keepFilled() {
	const border = 1.0 // inches
	lo := c.project(c.goal, Vec{-border, -border})
	hi := c.project(c.goal, c.table.Add(Vec{border, border}))
	slide := func(lo, hi, from, size float64) float64 {
		if hi-lo < size {
			return (lo+hi)/2 - (from + size/2)
		}
		return max(lo-from, 0) + min(hi-from-size, 0)
	}
	by := Vec{slide(lo.X, hi.X, c.Viewport.X, c.Viewport.W), slide(lo.Y, hi.Y, c.Viewport.Y, c.Viewport.H)}
	c.goal.centre = c.goal.centre.Add(by.Mul(1 / c.goal.zoom))
}

// Glide moves the camera toward its goal, and reports whether there is further to go.
func (c *Camera) Glide(dt time.Duration) bool {
	if c.travelling(dt) {
		return c.now != c.goal
	}
	t := 1 - math.Exp(-12*dt.Seconds())
	c.now = framing{c.now.centre.lerp(c.goal.centre, t), c.now.zoom + (c.goal.zoom-c.now.zoom)*t}
	if c.goal.centre.Sub(c.now.centre).Len()*c.now.zoom < 2 && math.Abs(c.goal.zoom-c.now.zoom) < 0.1 {
		c.Snap()
	}
	return c.now != c.goal
}

// Snap moves the camera to its goal at once.
func (c *Camera) Snap() { c.now, c.travel = c.goal, travel{} }

func bounds(spots []physics.Point) Rect {
	lo, hi := physics.Polygon(spots).Bounds()
	return Span(inches(lo), inches(hi))
}

// Viewpoint is where a camera is heading: the spot in the middle of the window, in inches, and the zoom.
type Viewpoint struct {
	Centre Vec     `json:"centre"`
	Zoom   float64 `json:"zoom"`
}

// Viewpoint returns where the camera is heading.
func (c *Camera) Viewpoint() Viewpoint { return Viewpoint{c.goal.centre, c.goal.zoom} }

// MoveTo sets the goal to a viewpoint.
func (c *Camera) MoveTo(v Viewpoint) { c.goal = framing{v.Centre, clamp(v.Zoom, 1, maxZoom)} }
