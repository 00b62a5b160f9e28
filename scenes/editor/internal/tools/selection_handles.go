package tools

import (
	"image/color"
	"slices"

	"deadair/maps/plane"
	"deadair/physics"
	"deadair/render"
	"deadair/render/paint"
	"deadair/scenes/editor/internal/canvas"
	"deadair/scenes/editor/internal/draft"
	"deadair/scenes/internal/ui"
)

// handle is a point on the selection that can be dragged.
type handle struct {
	at     ui.Vec
	radius float64
	colour color.RGBA
	action func() *dragAction
}

func drawHandle(f *ui.Frame, at ui.Vec, radius float64, c color.RGBA) {
	f.Dot(at, radius+1.5, paint.Panel)
	f.Dot(at, radius, c)
}

func (s *Selection) showHandles(f *ui.Frame) {
	for _, h := range slices.Backward(s.handles(f)) {
		if s.canvas.Area.Contains(h.at) {
			drawHandle(f, h.at, h.radius, h.colour)
		}
	}
}

// Handles returns where the selection's handles are. The one that turns it comes first.
func (s *Selection) Handles(f *ui.Frame) (positions []ui.Vec) {
	for _, h := range s.handles(f) {
		positions = append(positions, h.at)
	}
	return positions
}

// handles lists the selection's handles. A thing that looks small has none on it, so that it can still be moved.
func (s *Selection) handles(f *ui.Frame) (all []handle) {
	const smallest, shortest, stalk = 34, 44, 24 // units
	e := s.workspace.Episode()
	box := draft.Bounds(e, s.Refs)
	if box.Size() != (physics.Point{}) {
		at := s.canvas.Camera.ToScreen(physics.Point{X: box.Middle().X, Y: box.Lo.Y}).Sub(ui.Vec{Y: stalk})
		if at.Y < s.canvas.Area.Y+8 {
			at.Y = s.canvas.Camera.ToScreen(box.Hi).Y + stalk
		}
		all = append(all, handle{at, 6, paint.Amber, func() *dragAction { return s.turnAction(s.canvas.Camera.ToTable(at)) }})
	}
	if len(s.Refs) != 1 {
		return all
	}
	r := s.Refs[0]
	if r.List == draft.Zones && e.Zones[r.Index].At != nil {
		rim := s.canvas.Camera.ToScreen(box.Lo.Add(physics.Point{X: e.Zones[r.Index].Within}))
		return append(all, handle{rim, 4.5, paint.Cream, func() *dragAction { return s.radiusAction(r) }})
	}
	if s.canvas.Camera.Units(box.Lo.Dist(box.Hi)) < smallest {
		return all
	}
	o := r.Outline(e)
	for i, p := range o.Points {
		c := paint.Cream
		if s.point == i+1 {
			c = ui.ErrorColour()
		}
		all = append(all, handle{s.canvas.Camera.ToScreen(p), 4.5, c, func() *dragAction { return s.cornerAction(f, r, i) }})
	}
	if isSmall(e, r) || len(o.Points) >= draft.MaxPoints {
		return all
	}
	beside := s.smallThingsBy(box)
	for i, edge := range o.Edges() {
		if s.canvas.Camera.Units(edge.Length()) < shortest {
			continue
		}
		if at, ok := s.clearSpot(edge, beside); ok {
			all = append(all, handle{s.canvas.Camera.ToScreen(at), 3, render.Mix(paint.Cream, paint.Panel, 0.35), func() *dragAction { return s.splitAction(r, i, at) }})
		}
	}
	return all
}

// clearance is the least gap between a handle that adds a point and anything small, in units.
const clearance = 12

// smallThingsBy returns the outlines of the doors, windows, ladders and tokens in or beside a box.
func (s *Selection) smallThingsBy(box physics.Box) (outlines []plane.Outline) {
	e := s.workspace.Episode()
	box = box.Grown(s.canvas.Camera.Length(clearance))
	for _, r := range draft.All(e) {
		if o := r.Outline(e); isSmall(e, r) && len(o.Points) > 0 && box.Meets(physics.Around(o.Points...)) {
			outlines = append(outlines, o)
		}
	}
	return outlines
}

// clearSpot returns the spot nearest to the middle of an edge that is clear of some outlines.
func (s *Selection) clearSpot(edge plane.Edge, others []plane.Outline) (physics.Point, bool) {
	gap := s.canvas.Camera.Length(clearance)
	half := edge.Length() / 2
	for off := physics.Length(0); off < half-gap; off += max(gap/2, canvas.GridStep) {
		spots := []physics.Point{edge.Middle().Toward(edge.B, off), edge.Middle().Toward(edge.A, off)}
		for _, at := range spots {
			if !slices.ContainsFunc(others, func(o plane.Outline) bool { return o.Gap(at) < gap }) {
				return at, true
			}
		}
	}
	return physics.Point{}, false
}
