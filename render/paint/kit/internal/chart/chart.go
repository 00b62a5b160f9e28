// Package chart draws a table as a measured plan, in lines and light tints, with
// the legend and the list of places that it takes to lay it out.
package chart

import (
	"image"
	"math"

	"deadair/maps"
	"deadair/physics"
	"deadair/render/paint/internal/ink"
	"deadair/render/paint/kit/internal/pdf"
)

const (
	// rim is the room for a ruler, on each side of a panel.
	rim = 7
	// longestPanel is the most inches of table that one panel shows each way.
	longestPanel = 84
)

// Chart is the plan of one episode.
type Chart struct {
	episode *maps.Episode
	layout  *maps.Layout
	zones   []zone
	entries []entry
	// scale is millimetres of paper to an inch of table.
	scale float64
	// panel is the inches that each panel shows, and across and down count them.
	panel           ink.Vec
	across, down    int
	room            ink.Vec
	colour          func(maps.SideID) pdf.Colour
	items, switches map[maps.Style]*image.RGBA
}

// New plans an episode, in panels that each fit the room. colour gives each
// side's, for its zones.
func New(e *maps.Episode, room ink.Vec, colour func(maps.SideID) pdf.Colour) *Chart {
	c := &Chart{episode: e, layout: e.Layout(), room: room, colour: colour, items: map[maps.Style]*image.RGBA{}, switches: map[maps.Style]*image.RGBA{}}
	size := c.size()
	c.across, c.down = int(math.Ceil(size.X/longestPanel)), int(math.Ceil(size.Y/longestPanel))
	c.panel = ink.V(size.X/float64(c.across), size.Y/float64(c.down))
	c.scale = min((room.X-2*rim)/c.panel.X, (room.Y-2*rim)/c.panel.Y, pdf.Inch/2)
	c.zones = zonesOf(e, colour)
	c.entries = entriesOf(c.episode)
	return c
}

func inches(p physics.Point) ink.Vec { return ink.V(p.X.Inches(), p.Y.Inches()) }

func (c *Chart) size() ink.Vec { return inches(c.layout.Table.Size()) }

// Panels returns the plan, row by row from the north-west. Narrow panels share a strip.
func (c *Chart) Panels() (strips []pdf.Strip) {
	size := c.panel.Mul(c.scale).Add(ink.V(2*rim, 2*rim))
	count := c.across * c.down
	abreast := min(max(int(c.room.X/size.X), 1), count)
	indent := (c.room.X - float64(abreast)*size.X) / 2
	for i := range count {
		if i%abreast == 0 {
			strips = append(strips, pdf.Strip{Height: size.Y + 1})
		}
		from := ink.V(float64(i%c.across)*c.panel.X, float64(i/c.across)*c.panel.Y)
		p := panel{Chart: c, view: ink.Rect{Lo: from, Hi: from.Add(c.panel)}}
		strips[len(strips)-1].Place(ink.V(indent+float64(i%abreast)*size.X+rim, rim), p.draw())
	}
	return strips
}

// panel is one part of the plan, being drawn.
type panel struct {
	*Chart
	// view is in inches of table.
	view ink.Rect
	// plan is clipped to the frame, and notes lie over it.
	plan, notes pdf.Drawing
	// taken is the room that the notes have used.
	taken []ink.Rect
}

// at returns where a spot on the table lies in the panel.
func (p *panel) at(spot ink.Vec) ink.Vec { return spot.Sub(p.view.Lo).Mul(p.scale) }

func (p *panel) frame() ink.Rect { return ink.Rect{Hi: p.at(p.view.Hi)} }

func (p *panel) outline(points []physics.Point) []ink.Vec {
	out := make([]ink.Vec, len(points))
	for i, q := range points {
		out[i] = p.at(inches(q))
	}
	return out
}

func (p *panel) draw() (d pdf.Drawing) {
	p.tintZones()
	p.terrain()
	p.edgeZones()
	p.annotate()
	d.Clip(pdf.Corners(p.frame()), p.plan)
	p.rulers(&d)
	d.Place(ink.Vec{}, p.notes)
	return d
}
