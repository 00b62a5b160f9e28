package editor

import (
	"image/color"
	"slices"

	"deadair/physics"
	"deadair/render"
	"deadair/render/paint"
	"deadair/scenes/editor/internal/draft"
	"deadair/scenes/internal/ui"
)

// handle is a knob on the selection.
type handle struct {
	at     ui.Vec
	radius float64
	colour color.RGBA
	grip   func() *grip
}

func knob(f *ui.Frame, at ui.Vec, radius float64, c color.RGBA) {
	f.Dot(at, radius+1.5, paint.Panel)
	f.Dot(at, radius, c)
}

func (t *selector) showHandles(s *Scene, f *ui.Frame) {
	for _, h := range slices.Backward(t.handles(s, f)) {
		if s.panels.table.Contains(h.at) {
			knob(f, h.at, h.radius, h.colour)
		}
	}
}

// handles lists the knobs. A thing that looks small has none on it, so that it can still be moved.
func (t *selector) handles(s *Scene, f *ui.Frame) (all []handle) {
	const smallest, shortest, stalk = 34, 44, 24 // units
	e := s.episode()
	box := draft.Bounds(e, s.selected)
	if box.Size() != (physics.Point{}) {
		at := s.camera.ToScreen(physics.Point{X: box.Middle().X, Y: box.Lo.Y}).Sub(ui.Vec{Y: stalk})
		if at.Y < s.panels.table.Y+8 {
			at.Y = s.camera.ToScreen(box.Hi).Y + stalk
		}
		all = append(all, handle{at, 6, paint.Amber, func() *grip { return s.turnGrip(s.camera.ToTable(at)) }})
	}
	if len(s.selected) != 1 {
		return all
	}
	r := s.selected[0]
	if r.List == draft.Zones && e.Zones[r.Index].At != nil {
		rim := s.camera.ToScreen(box.Lo.Add(physics.Point{X: e.Zones[r.Index].Within}))
		return append(all, handle{rim, 4.5, paint.Cream, func() *grip { return s.rimGrip(r) }})
	}
	if s.camera.Units(box.Lo.Dist(box.Hi)) < smallest {
		return all
	}
	o := r.Outline(e)
	for i, p := range o.Points {
		c := paint.Cream
		if t.corner == i+1 {
			c = ui.ErrorColour()
		}
		all = append(all, handle{s.camera.ToScreen(p), 4.5, c, func() *grip { return s.cornerGrip(f, r, i) }})
	}
	for i, edge := range o.Edges() {
		fitting := r.List == draft.Terrain && draft.IsFitting(e.Terrain[r.Index].Kind)
		if s.camera.Units(edge.Length()) >= shortest && !fitting && len(o.Points) < draft.MaxPoints {
			all = append(all, handle{s.camera.ToScreen(edge.Middle()), 3, render.Mix(paint.Cream, paint.Panel, 0.35), func() *grip { return s.splitGrip(r, i) }})
		}
	}
	return all
}
