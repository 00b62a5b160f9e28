package render

import (
	"math"
	"time"

	"deadair/physics"
)

// Zooms, in units to the inch.
const (
	// Readable is the least zoom at which figures can be told apart.
	Readable = 26.0
	closeUp  = 32.0
	maxZoom  = 110.0
)

// Camera maps the table to the window. Cameras can be compared.
type Camera struct {
	// Window is the window's size, and Scale its pixels to the unit.
	Window Vec
	Scale  float64
	// Clear is the part of the window that no panel covers.
	Clear Rect

	table     Vec
	now, goal shot
	// usual is the zoom to return to after pulling back to follow something.
	usual float64
}

// shot is the spot in the middle of the window, in inches, and the zoom.
type shot struct {
	centre Vec
	zoom   float64
}

// NewCamera returns a camera over a table of the given size.
func NewCamera(table physics.Point) Camera {
	s := shot{inches(table).Mul(0.5), Readable}
	return Camera{Scale: 1, table: inches(table), now: s, goal: s, usual: s.zoom}
}

// Screen returns where a spot of the table appears.
func (c *Camera) Screen(p physics.Point) Vec { return c.project(c.now, inches(p)) }

// Spot returns the spot of the table that appears at v.
func (c *Camera) Spot(v Vec) physics.Point { return c.unproject(v).point() }

// Units returns how long a length appears.
func (c *Camera) Units(l physics.Length) float64 { return l.Inches() * c.now.zoom }

// Length returns the length that appears so many units long.
func (c *Camera) Length(units float64) physics.Length { return physics.Inches(units / c.now.zoom) }

func (c *Camera) at(v Vec) Vec { return c.project(c.now, v) }
func (c *Camera) ppi() float64 { return c.now.zoom * c.Scale }

// sees reports whether any of the ground within reach of a spot may be in the window.
func (c *Camera) sees(spot Vec, reach float64) bool {
	return Span(Vec{}, c.Window).Inset(-reach*c.now.zoom, -reach*c.now.zoom).Holds(c.at(spot))
}

func (c *Camera) project(s shot, v Vec) Vec {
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
}

// Look puts a spot in the middle of the clear part of the window, at once.
func (c *Camera) Look(at physics.Point) { c.Pan(c.Clear.Centre().Sub(c.Screen(at))) }

// Zoom magnifies the table, keeping still the spot under v.
func (c *Camera) Zoom(v Vec, factor float64) {
	spot := c.unproject(v)
	c.now.zoom = clamp(c.now.zoom*factor, min(c.fit(c.table)*0.9, Readable), maxZoom)
	c.usual = c.now.zoom
	c.Pan(v.Sub(c.at(spot)))
}

// fit returns the zoom at which so many inches fill the clear part of the window.
func (c *Camera) fit(size Vec) float64 { return min(c.Clear.W/size.X, c.Clear.H/size.Y) }

// aim heads for the shot that has spot in the middle of the clear part.
func (c *Camera) aim(spot Vec, zoom float64) {
	c.goal = shot{spot.Sub(c.Clear.Centre().Sub(c.Window.Mul(0.5)).Mul(1 / zoom)), zoom}
}

// Overview heads for a shot of the whole table.
func (c *Camera) Overview() {
	c.usual = c.fit(c.table) * 0.98
	c.aim(c.table.Mul(0.5), c.usual)
}

// Frame heads for a shot of the spots, at no less than the given zoom.
func (c *Camera) Frame(spots []physics.Point, least float64) {
	if len(spots) == 0 {
		c.Overview()
		return
	}
	box := bounds(spots).Inset(-2, -2)
	c.usual = clamp(c.fit(Vec{box.W, box.H}), least, closeUp)
	c.aim(box.Centre(), c.usual)
	c.keepFilled()
}

// Shows reports whether a spot is in sight in the shot that the camera is heading for.
func (c *Camera) Shows(spot physics.Point) bool {
	return c.Clear.Holds(c.project(c.goal, inches(spot)))
}

// Reveal brings the spots well into sight, as near the usual zoom as they allow.
// It stays still if they are in sight already.
func (c *Camera) Reveal(spots ...physics.Point) {
	if len(spots) == 0 {
		return
	}
	box := bounds(spots)
	lo, hi := c.project(c.goal, box.Min()), c.project(c.goal, box.Max())
	zoom := min(c.usual, c.fit(Vec{box.W + 4, box.H + 4}))
	if seen := c.Clear.Inset(c.goal.zoom, c.goal.zoom); seen.Holds(lo) && seen.Holds(hi) && c.goal.zoom > zoom*0.8 {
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
	by := Vec{slide(lo.X, hi.X, c.Clear.X, c.Clear.W), slide(lo.Y, hi.Y, c.Clear.Y, c.Clear.H)}
	c.goal.centre = c.goal.centre.Add(by.Mul(1 / c.goal.zoom))
}

// Glide moves toward the shot that the camera is heading for, and reports
// whether there is further to go.
func (c *Camera) Glide(dt time.Duration) bool {
	t := 1 - math.Exp(-12*dt.Seconds())
	c.now = shot{c.now.centre.lerp(c.goal.centre, t), c.now.zoom + (c.goal.zoom-c.now.zoom)*t}
	if c.goal.centre.Sub(c.now.centre).Len()*c.now.zoom < 2 && math.Abs(c.goal.zoom-c.now.zoom) < 0.1 {
		c.Cut()
	}
	return c.now != c.goal
}

// Cut jumps to the shot that the camera is heading for.
func (c *Camera) Cut() { c.now = c.goal }

func bounds(spots []physics.Point) Rect {
	lo, hi := physics.Polygon(spots).Bounds()
	return Span(inches(lo), inches(hi))
}

// Vantage is where a camera is heading: the spot in the middle of the window, in inches, and the zoom.
type Vantage struct {
	Centre Vec     `json:"centre"`
	Zoom   float64 `json:"zoom"`
}

// Vantage returns where the camera is heading.
func (c *Camera) Vantage() Vantage { return Vantage{c.goal.centre, c.goal.zoom} }

// Take heads for a vantage.
func (c *Camera) Take(v Vantage) { c.goal = shot{v.Centre, clamp(v.Zoom, 1, maxZoom)} }
