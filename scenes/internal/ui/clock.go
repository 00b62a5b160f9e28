package ui

import (
	"sync/atomic"
	"time"
)

// Clock tells the time, and keeps track of when the next frame is due.
type Clock struct {
	// Now is the time since the window opened, and Elapsed how far animations should advance.
	Now, Elapsed time.Duration

	// woken, again and wakeAt are the reasons for a frame besides input.
	woken  atomic.Bool
	again  bool
	wakeAt time.Duration
}

// Wake asks for a frame. Any goroutine may call it.
func (c *Clock) Wake() { c.woken.Store(true) }

// Redraw asks for another frame straight after this one, for an animation.
func (c *Clock) Redraw() { c.again = true }

// Until reports whether a time is still to come, and if so asks for a frame then.
func (c *Clock) Until(t time.Duration) bool {
	if t > c.Now && (c.wakeAt == 0 || t < c.wakeAt) {
		c.wakeAt = t
	}
	return t > c.Now
}

// advance moves the time on, and reports whether a frame has been asked for by now.
func (c *Clock) advance(dt time.Duration) bool {
	c.Now += dt
	return c.woken.Swap(false) || c.again || c.wakeAt != 0 && c.Now >= c.wakeAt
}

// beginFrame forgets the requests that this frame satisfies.
func (c *Clock) beginFrame(elapsed time.Duration) {
	c.Elapsed = elapsed
	c.again = false
	c.wakeAt = 0
}
