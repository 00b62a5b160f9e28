package editor

import (
	"cmp"
	"image/color"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"deadair/maps"
	"deadair/physics"
	"deadair/render"
	"deadair/render/paint"
	"deadair/scenes/editor/internal/draft"
	"deadair/scenes/editor/internal/plane"
	"deadair/scenes/internal/ui"
)

// trace draws a line through spots of the table, edged so that it shows on any ground.
func (s *Scene) trace(f *ui.Frame, points []physics.Point, closed bool, width float64, c color.RGBA) {
	seen := physics.Box{Lo: s.camera.ToTable(s.panels.table.Min()), Hi: s.camera.ToTable(s.panels.table.Max())}
	if len(points) < 2 || !physics.Around(points...).Meets(seen) {
		return
	}
	line := make([]ui.Vec, len(points))
	for i, p := range points {
		line[i] = s.camera.ToScreen(p)
	}
	pen := &s.canvas.pen
	scale := f.Scale
	f.Paint(func(dst *ebiten.Image) {
		pen.On(dst, scale)
		pen.Stroke(line, closed, width+2, color.RGBA{A: c.A / 2})
		pen.Stroke(line, closed, width, c)
	})
}

// traceRing draws a circle on the table.
func (s *Scene) traceRing(f *ui.Frame, at physics.Point, radius physics.Length, width float64, c color.RGBA) {
	const corners = 40
	s.trace(f, plane.Ring(at, max(radius, s.camera.Length(3)), corners), true, width, c)
}

// traceThing outlines one of an episode's things.
func (s *Scene) traceThing(f *ui.Frame, e *maps.Episode, r draft.Ref, width float64, c color.RGBA) {
	switch o := r.Outline(e); r.List {
	case draft.Terrain:
		if len(o.Points) > 0 && physics.Around(o.Points...).Size() == (physics.Point{}) {
			s.traceRing(f, o.Points[0], 0, width, c)
		}
		s.trace(f, o.Points, o.Closed, width, c)
	case draft.Zones:
		for _, part := range draft.ZoneParts(e, &e.Zones[r.Index]) {
			s.trace(f, part, true, width, c)
		}
	default:
		s.traceRing(f, o.Points[0], s.tokenRadius(), width, c)
	}
}

// tokenRadius is that of an item or a post, which are never too small to see.
func (s *Scene) tokenRadius() physics.Length { return max(physics.StandardRadius, s.camera.Length(9)) }

// tag sets a few words on a dark slip.
func tag(f *ui.Frame, r ui.Rect, text string, c color.RGBA) {
	f.Box(r, render.Fade(paint.Panel, 0.88))
	f.Text(r, text, ui.Strong(11).In(c).To(ui.Middle))
}

func tagRect(f *ui.Frame, at ui.Vec, text string) ui.Rect {
	return ui.Rect{X: at.X, Y: at.Y}.Centred(min(f.Width(text, ui.Strong(11))+12, 260), 18)
}

// gauge shows a measurement by the pointer.
func (s *Scene) gauge(f *ui.Frame, text string) {
	tag(f, ui.Within(tagRect(f, f.Pointer.Add(ui.Vec{X: 16, Y: -22}), text), s.panels.table), text, paint.Cream)
}

// markThings draws what the painted table does not show.
func (s *Scene) markThings(f *ui.Frame) {
	e := s.episode()
	for _, i := range s.canvas.terrain.Unpainted() {
		s.traceThing(f, e, draft.Ref{List: draft.Terrain, Index: i}, 1.5, paint.Cream)
	}
	for _, i := range s.canvas.terrain.Invalid() {
		s.traceThing(f, e, draft.Ref{List: draft.Terrain, Index: i}, 2.5, ui.ErrorColour())
	}
	for i := range e.Zones {
		if !s.canvas.hideZones {
			s.traceThing(f, e, draft.Ref{List: draft.Zones, Index: i}, 1.5, s.zoneColour(e.Zones[i].ID))
		}
	}
	side := 2 * s.camera.Units(s.tokenRadius())
	square := func(p physics.Point) ui.Rect {
		return render.Span(s.camera.ToScreen(p), s.camera.ToScreen(p)).Centred(side, side)
	}
	for _, it := range e.Items {
		s.canvas.swatches.item(f, square(it.At), it.Style)
	}
	for _, owner := range e.Sides {
		for _, p := range owner.Posts {
			s.markPost(f, square(p.At), owner.ID, p.Profile)
		}
	}
	for i, r := range s.zoneTags(f) {
		tag(f, r, string(cmp.Or(e.Zones[i].ID, "zone")), s.zoneColour(e.Zones[i].ID))
	}
}

// zoneTags places the name of each zone on show, clear of one another where that can be.
func (s *Scene) zoneTags(f *ui.Frame) (tags []ui.Rect) {
	const tries, roomy = 4, 48
	if s.canvas.hideZones {
		return nil
	}
	e := s.episode()
	for i := range e.Zones {
		top, depth := draft.ZoneTop(e, &e.Zones[i])
		// The name goes inside a zone that has room, and above one that it would hide.
		step := ui.Vec{Y: 15}
		if s.camera.Units(depth) < roomy {
			step.Y = -step.Y
		}
		r := tagRect(f, s.camera.ToScreen(top).Add(step), string(cmp.Or(e.Zones[i].ID, "zone")))
		if s.panels.table.Contains(r.Centre()) || s.panels.table.Contains(s.camera.ToScreen(top)) {
			r = ui.Within(r, s.panels.table)
		}
		for range tries {
			if slices.ContainsFunc(tags, func(o ui.Rect) bool { return o.Inset(-r.W/2, -r.H/2).Contains(r.Centre()) }) {
				r.Y += r.H + 1
			}
		}
		tags = append(tags, r)
	}
	return tags
}
