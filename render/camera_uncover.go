package render

import (
	"cmp"
	"slices"

	"deadair/physics"
)

// Uncover brings into the viewport those of some spots that are in the window but among the panels, as far as
// a slide and a slight pulling back allow. Any of them, or of the kept, that is in the viewport stays there.
func (c *Camera) Uncover(spots, kept []physics.Point) {
	const passes = 3 // as a slide may bring more into the window
	for range passes {
		box, found := c.boxToUncover(spots, kept)
		if !found {
			return
		}
		middle := c.goal.centre.Add(c.Viewport.Centre().Sub(c.Window.Mul(0.5)).Mul(1 / c.goal.zoom))
		zoom := min(c.goal.zoom, c.fit(Vec{box.W, box.H}))
		half := Vec{c.Viewport.W, c.Viewport.H}.Mul(0.5 / zoom)
		lo, hi := box.Max().Sub(half), box.Min().Add(half)
		c.aim(Vec{clamp(middle.X, lo.X, hi.X), clamp(middle.Y, lo.Y, hi.Y)}, zoom)
	}
}

// boxToUncover returns the area, in inches, of what is in view and of the nearest covered spots that fit with it.
func (c *Camera) boxToUncover(spots, kept []physics.Point) (box Rect, found bool) {
	// With these, [Camera.Reveal] is content with the view.
	const margin, mostPullBack = 1.05, 0.82
	held := slices.DeleteFunc(slices.Concat(spots, kept), func(p physics.Point) bool { return !c.InView(p) })
	at := func(p physics.Point) Vec { return c.project(c.goal, inches(p)) }
	covered := slices.DeleteFunc(slices.Clone(spots), func(p physics.Point) bool { return c.InView(p) || !Span(Vec{}, c.Window).Contains(at(p)) })
	slices.SortStableFunc(covered, func(p, q physics.Point) int {
		return cmp.Compare(at(p).Sub(c.Viewport.Centre()).Len(), at(q).Sub(c.Viewport.Centre()).Len())
	})
	for _, spot := range covered {
		with := bounds(append(held, spot)).Inset(-margin, -margin)
		if c.fit(Vec{with.W, with.H}) >= min(c.goal.zoom, c.restZoom*mostPullBack) {
			held = append(held, spot)
			box, found = with, true
		}
	}
	return box, found
}
