package canvas

import (
	"image/color"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"deadair/maps"
	"deadair/maps/plane"
	"deadair/physics"
	"deadair/render"
	"deadair/render/paint"
	"deadair/scenes/editor/internal/draft"
	"deadair/scenes/internal/ui"
)

// DrawLine draws a line through spots of the table, outlined so that it shows on any ground.
func (c *Canvas) DrawLine(f *ui.Frame, points []physics.Point, closed bool, width float64, colour color.RGBA) {
	seen := physics.Box{Lo: c.Camera.ToTable(c.Area.Min()), Hi: c.Camera.ToTable(c.Area.Max())}
	if len(points) < 2 || !physics.Around(points...).Meets(seen) {
		return
	}
	line := make([]ui.Vec, len(points))
	for i, p := range points {
		line[i] = c.Camera.ToScreen(p)
	}
	pen := &c.pen
	scale := f.Scale
	f.Paint(func(dst *ebiten.Image) {
		pen.On(dst, scale)
		pen.Stroke(line, closed, width+2, color.RGBA{A: colour.A / 2})
		pen.Stroke(line, closed, width, colour)
	})
}

// DrawCircle draws a circle on the table.
func (c *Canvas) DrawCircle(f *ui.Frame, at physics.Point, radius physics.Length, width float64, colour color.RGBA) {
	const corners = 40
	c.DrawLine(f, plane.Ring(at, max(radius, c.Camera.Length(3)), corners), true, width, colour)
}

// DrawThing outlines one of an episode's things.
func (c *Canvas) DrawThing(f *ui.Frame, e *maps.Episode, r draft.Ref, width float64, colour color.RGBA) {
	switch o := r.Outline(e); r.List {
	case draft.Terrain:
		if len(o.Points) > 0 && physics.Around(o.Points...).Size() == (physics.Point{}) {
			c.DrawCircle(f, o.Points[0], 0, width, colour)
		}
		c.DrawLine(f, o.Points, o.Closed, width, colour)
	case draft.Zones:
		for _, part := range draft.ZoneParts(e, &e.Zones[r.Index]) {
			c.DrawLine(f, part, true, width, colour)
		}
	default:
		for _, at := range r.Spots(e) {
			c.DrawCircle(f, at, c.TokenRadius(), width, colour)
		}
	}
}

// TokenRadius is the radius of an item, a switch or a post, which are never too small to see.
func (c *Canvas) TokenRadius() physics.Length { return max(physics.StandardRadius, c.Camera.Length(9)) }

// drawTag draws a short label on a dark background.
func drawTag(f *ui.Frame, r ui.Rect, text string, colour color.RGBA) {
	f.Box(r, render.Fade(paint.Panel, 0.88))
	f.Text(r, text, ui.Strong(11).In(colour).To(ui.Middle))
}

func tagRect(f *ui.Frame, at ui.Vec, text string) ui.Rect {
	return ui.Rect{X: at.X, Y: at.Y}.Centred(min(f.Width(text, ui.Strong(11))+12, 260), 18)
}

// DrawTag labels a spot of the window, below any of the tags that are in the way. It returns them with its own.
func (c *Canvas) DrawTag(f *ui.Frame, at ui.Vec, text string, colour color.RGBA, tags []ui.Rect) []ui.Rect {
	if !c.Area.Contains(at) {
		return tags
	}
	r := clearOf(tags, ui.Within(tagRect(f, at, text), c.Area), len(tags))
	drawTag(f, r, text, colour)
	return append(tags, r)
}

// clearOf moves a tag down, by at most some steps, until it covers none of some others.
func clearOf(tags []ui.Rect, r ui.Rect, steps int) ui.Rect {
	covers := func(o ui.Rect) bool { return o.Inset(-r.W/2, -r.H/2).Contains(r.Centre()) }
	for ; steps > 0 && slices.ContainsFunc(tags, covers); steps-- {
		r.Y += r.H + 1
	}
	return r
}

// DrawMeasure shows a measurement by the pointer.
func (c *Canvas) DrawMeasure(f *ui.Frame, text string) {
	drawTag(f, ui.Within(tagRect(f, f.Pointer.Add(ui.Vec{X: 16, Y: -22}), text), c.Area), text, paint.Cream)
}

// DrawGhost outlines a clip where it would be added.
func (c *Canvas) DrawGhost(f *ui.Frame, clip *maps.Episode) {
	clip.Table = c.workspace.Episode().Table
	for _, r := range draft.All(clip) {
		colour := paint.Cream
		if r.List == draft.Terrain && draft.IsFitting(clip.Terrain[r.Index].Kind) {
			colour = paint.Amber
		}
		c.DrawThing(f, clip, r, 2, colour)
	}
}
