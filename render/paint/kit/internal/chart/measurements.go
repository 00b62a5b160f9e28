package chart

import (
	"math"
	"slices"

	"deadair/maps"
	"deadair/physics"
	"deadair/render/paint/internal/ink"
	"deadair/render/paint/kit/internal/pdf"
)

// measurements marks how deep the zones are, and how far the first named pieces
// lie from the nearest edges.
func (p *panel) measurements() {
	for _, z := range p.zones {
		for _, b := range p.bands(z) {
			along := ink.V(math.Abs(b.in.Unit().Y)*p.size().X, math.Abs(b.in.Unit().X)*p.size().Y).Mul(-.2)
			p.measure(b.edge.Add(along), b.in.Unit().Mul(z.Within.Inches()), z.colour)
		}
		if z.At != nil {
			p.measure(inches(*z.At), ink.V(math.Copysign(z.Within.Inches(), p.size().X/2-z.At.X.Inches()), 0), z.colour)
		}
	}
	named := slices.DeleteFunc(slices.Clone(p.episode.Terrain), func(t maps.Terrain) bool {
		return t.Name == "" && t.ID == "" || t.Kind != physics.Building && t.Kind != physics.Prop
	})
	for _, t := range named[:min(len(named), 2)] {
		lo, hi := physics.Polygon(t.Points).Bounds()
		p.locate(ink.Rect{Lo: inches(lo), Hi: inches(hi)})
	}
}

// locate measures from a box's corner to the nearer edge, each way.
func (p *panel) locate(box ink.Rect) {
	corner, way := box.Lo, box.Lo.Mul(-1)
	if far := p.size().X - box.Hi.X; far < box.Lo.X {
		corner.X, way.X = box.Hi.X, far
	}
	if far := p.size().Y - box.Hi.Y; far < box.Lo.Y {
		corner.Y, way.Y = box.Hi.Y, far
	}
	p.measure(corner, ink.V(way.X, 0), pdf.Black)
	p.measure(corner, ink.V(0, way.Y), pdf.Black)
}

// measure draws an arrow with its length, if it is all in view and its label has room.
func (p *panel) measure(from, step ink.Vec, c pdf.Colour) {
	a, b := p.at(from), p.at(from.Add(step))
	if !p.shows(from) || !p.shows(from.Add(step)) || b.Sub(a).Len() < 5 {
		return
	}
	label := tag(pdf.Strong(6.5, c).Span(number(step.Len())+`"`), pdf.Pen{Fill: pdf.White})
	box := label.Bounds()
	way := step.Unit()
	aside := ink.Vec{}
	if b.Sub(a).Len() < 13 {
		aside = ink.V(math.Abs(way.Y)*(box.Hi.X+.8), -math.Abs(way.X)*(box.Hi.Y+.8))
	}
	for _, part := range []float64{.5, .35, .65} {
		at := within(a.Lerp(b, part).Add(aside), ink.Rect{Lo: box.Hi, Hi: p.frame().Hi.Sub(box.Hi)})
		room := ink.Rect{Lo: at.Add(box.Lo), Hi: at.Add(box.Hi)}
		if !p.free(room) {
			continue
		}
		p.plan.Line(pdf.Stroke(c, .2), a, b)
		for _, end := range [][2]ink.Vec{{a, way}, {b, way.Mul(-1)}} {
			back := end[0].Add(end[1].Mul(1.6))
			p.plan.Polygon(pdf.Pen{Fill: c}, end[0], back.Add(way.Perp().Mul(.55)), back.Sub(way.Perp().Mul(.55)))
		}
		p.notes.Place(at, label)
		p.taken = append(p.taken, room)
		return
	}
}
