package chart

import (
	"cmp"
	"slices"

	"deadair/maps"
	"deadair/physics"
	"deadair/render/paint/internal/ink"
	"deadair/render/paint/kit/internal/pdf"
)

// zone is one of the episode's zones, and what it is used for.
type zone struct {
	maps.Zone
	letter string
	colour pdf.Colour
	// starts is set if a side deploys in it.
	starts, exit, spawn bool
}

// Letter returns what the plan calls the nth zone: A to Z, then AA.
func Letter(n int) string {
	last := string(rune('A' + n%26))
	if n < 26 {
		return last
	}
	return Letter(n/26-1) + last
}

func zonesOf(e *maps.Episode, colour func(maps.SideID) pdf.Colour) (zones []zone) {
	for i, described := range e.Zones {
		z := zone{Zone: described, letter: Letter(i), colour: pdf.Grey}
		for _, s := range e.Spawns {
			if slices.Contains(s.Zones, z.ID) {
				z.spawn, z.colour = true, colour(s.Side)
			}
		}
		for _, x := range e.Exits {
			if x.Zone == z.ID {
				z.exit, z.colour = true, colour(x.Side)
			}
		}
		for _, s := range e.Sides {
			if slices.Contains(s.Deploy.Zones, z.ID) {
				z.starts, z.colour = true, colour(s.ID)
			}
		}
		zones = append(zones, z)
	}
	return zones
}

func (z zone) label() string {
	label := z.letter
	if z.exit {
		label += " · exit"
	}
	if z.spawn {
		label += " · spawn"
	}
	return label
}

// band is a zone's strip along one edge, in inches. in leads from the middle of
// the edge to the strip's inner side.
type band struct {
	ink.Rect
	edge, in ink.Vec
}

func (c *Chart) bands(z zone) (bands []band) {
	size := c.size()
	w := max(z.Within.Inches(), .8/c.scale)
	x, y := min(w, size.X), min(w, size.Y)
	for _, name := range z.Near {
		switch name {
		case maps.North:
			bands = append(bands, band{pdf.Box(0, 0, size.X, y), ink.V(size.X/2, 0), ink.V(0, y)})
		case maps.East:
			bands = append(bands, band{pdf.Box(size.X-x, 0, x, size.Y), ink.V(size.X, size.Y/2), ink.V(-x, 0)})
		case maps.South:
			bands = append(bands, band{pdf.Box(0, size.Y-y, size.X, y), ink.V(size.X/2, size.Y), ink.V(0, -y)})
		case maps.West:
			bands = append(bands, band{pdf.Box(0, 0, x, size.Y), ink.V(0, size.Y/2), ink.V(x, 0)})
		}
	}
	return bands
}

// drawZone draws the parts of a zone that have a simple shape.
func (p *panel) drawZone(z zone, pen pdf.Pen) {
	switch {
	case len(z.Points) > 0:
		p.plan.Polygon(pen, p.outline(z.Points)...)
	case z.At != nil:
		p.plan.Disc(pen, p.at(inches(*z.At)), max(z.Within.Inches()*p.scale, .8))
	}
	for _, b := range p.bands(z) {
		p.plan.Rect(pen, ink.Rect{Lo: p.at(b.Lo), Hi: p.at(b.Hi)})
	}
}

// startTint is the strength of a side's colour where it starts.
const startTint = .18

// tintZones tints where the sides start, drawn polygons first, as they tend to be large.
func (p *panel) tintZones() {
	zones := slices.Clone(p.zones)
	slices.SortStableFunc(zones, func(a, b zone) int { return cmp.Compare(len(b.Points), len(a.Points)) })
	for _, z := range zones {
		if !z.starts {
			continue
		}
		tint := z.colour.Tint(startTint)
		p.drawZone(z, pdf.Pen{Fill: tint})
		for _, h := range p.halos(z) {
			p.plan.Polygon(pdf.Pen{Fill: tint, Line: tint, Width: 2 * h.reach}, h.path...)
		}
	}
}

func zonePen(c pdf.Colour) pdf.Pen { return pdf.Pen{Line: c, Width: .5, Dash: 1.4} }

// pen is solid for a zone of base contact, which is too small for dashes.
func (z zone) pen() pdf.Pen {
	if len(z.Near) > 0 && z.Within <= physics.Contact {
		return pdf.Stroke(z.colour, .3)
	}
	return zonePen(z.colour)
}

// edgeZones outlines every zone, over the terrain.
func (p *panel) edgeZones() {
	for _, z := range p.zones {
		pen := z.pen()
		p.drawZone(z, pen)
		halos := p.halos(z)
		for _, h := range halos {
			// Beyond this many, joining the outlines takes long and shows little.
			if len(halos) > 300 {
				h.edge(&p.plan, pen, []halo{h})
			} else {
				h.edge(&p.plan, pen, slices.DeleteFunc(slices.Clone(halos), func(o halo) bool { return !pdf.Overlap(o.box, h.box) }))
			}
		}
	}
}
