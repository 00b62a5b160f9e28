package render

import (
	"math"
	"time"

	"deadair/physics"
)

// nearestZoom is how close the camera comes of its own accord, in units to the inch.
const nearestZoom = 88.0

// travel is a camera move that takes a set time, and eases in and out. The zero value is no move.
type travel struct {
	from, to  framing
	age, life time.Duration
}

// Travel has the camera reach its present goal in a set time. Any other goal ends that.
func (c *Camera) Travel(life time.Duration) { c.travel = travel{from: c.now, to: c.goal, life: life} }

// travelling moves the camera on, and reports whether it is making a timed move.
func (c *Camera) travelling(dt time.Duration) bool {
	m := &c.travel
	if m.life == 0 || m.to != c.goal {
		*m = travel{}
		return false
	}
	m.age += dt
	if m.age >= m.life {
		c.Snap()
		return true
	}
	t := ease(float64(m.age) / float64(m.life))
	// The width of the view changes in step with its centre, so that the subject comes in a straight line.
	c.now = framing{m.from.centre.lerp(m.to.centre, t), 1 / ((1-t)/m.from.zoom + t/m.to.zoom)}
	return true
}

// ease goes from 0 to 1 as t does, slowly at each end.
func ease(t float64) float64 {
	t = clamp(t, 0, 1)
	return t * t * (3 - 2*t)
}

// closeZoom returns the zoom that shows some spots as large as a close-up may.
func (c *Camera) closeZoom(spots []physics.Point) float64 {
	const margin = 2.0 // inches
	box := bounds(spots).Inset(-margin, -margin)
	return min(c.fit(Vec{box.W, box.H}), nearestZoom)
}

// CloseIn sets the goal to show some spots, of which there must be one, at no more than a zoom.
// It leaves the zoom that the camera rests at as it was.
func (c *Camera) CloseIn(spots []physics.Point, most float64) {
	c.aim(bounds(spots).Centre(), math.Min(c.closeZoom(spots), most))
	c.keepFilled()
}
