package canvas

import (
	"image/color"
	"slices"

	"deadair/maps"
	"deadair/render/paint"
	"deadair/scenes/editor/internal/draft"
	"deadair/scenes/internal/app"
	"deadair/scenes/internal/ui"
)

// drawMarkers draws what the painted terrain does not show.
func (c *Canvas) drawMarkers(f *ui.Frame) {
	e := c.workspace.Episode()
	for _, i := range c.terrain.Unpainted() {
		c.DrawThing(f, e, draft.Ref{List: draft.Terrain, Index: i}, 1.5, paint.Cream)
	}
	for _, i := range c.terrain.Invalid() {
		c.DrawThing(f, e, draft.Ref{List: draft.Terrain, Index: i}, 2.5, ui.ErrorColour())
	}
	for i := range e.Zones {
		if !c.HideZones {
			c.DrawThing(f, e, draft.Ref{List: draft.Zones, Index: i}, 1.5, c.zoneColour(e.Zones[i].ID))
		}
	}
	c.drawTokens(f)
	for i, r := range c.ZoneTags(f) {
		drawTag(f, r, c.workspace.Label(draft.Ref{List: draft.Zones, Index: i}), c.zoneColour(e.Zones[i].ID))
	}
}

// ZoneTags returns where each zone's name goes, avoiding overlaps where it can.
func (c *Canvas) ZoneTags(f *ui.Frame) (tags []ui.Rect) {
	const tries, roomy = 4, 48
	if c.HideZones {
		return nil
	}
	e := c.workspace.Episode()
	for i := range e.Zones {
		top, depth := draft.ZoneTop(e, &e.Zones[i])
		// The name goes inside a zone that has room, and above one that it would hide.
		step := ui.Vec{Y: 15}
		if c.Camera.Units(depth) < roomy {
			step.Y = -step.Y
		}
		r := tagRect(f, c.Camera.ToScreen(top).Add(step), c.workspace.Label(draft.Ref{List: draft.Zones, Index: i}))
		if c.Area.Contains(r.Centre()) || c.Area.Contains(c.Camera.ToScreen(top)) {
			r = ui.Within(r, c.Area)
		}
		tags = append(tags, clearOf(tags, r, tries))
	}
	return tags
}

func (c *Canvas) sideColour(id maps.SideID) color.RGBA {
	if i := c.workspace.SideIndex(id); i >= 0 {
		return app.SideColour(c.workspace.Rules().Sides()[i])
	}
	return paint.Dim
}

// zoneColour is the colour of the side that starts or arrives in a zone, or the colour for exits.
func (c *Canvas) zoneColour(id maps.ID) color.RGBA {
	e := c.workspace.Episode()
	for _, side := range e.Sides {
		if slices.Contains(side.Deploy.Zones, id) {
			return c.sideColour(side.ID)
		}
	}
	for _, x := range e.Spawns {
		if slices.Contains(x.Zones, id) {
			return c.sideColour(x.Side)
		}
	}
	if slices.ContainsFunc(e.Exits, func(x maps.Exit) bool { return x.Zone == id }) {
		return color.RGBA{0x7c, 0xc8, 0xf0, 0xff}
	}
	return paint.Dim
}
