package chart

import (
	"cmp"
	"slices"

	"deadair/maps"
	"deadair/physics"
	"deadair/render/paint/internal/ink"
	"deadair/render/paint/kit/internal/pdf"
)

// symbol is how a kind of terrain is drawn. Each differs in more than colour.
type symbol struct {
	kind physics.Kind
	name string
	pdf.Pen
	// motif is repeated over an area.
	motif func(d *pdf.Drawing, at ink.Vec, pen pdf.Pen)
}

// symbols are listed from the ground up.
func symbols() []symbol {
	area := func(fill, line pdf.Colour) pdf.Pen { return pdf.Pen{Fill: fill, Line: line, Width: .25} }
	return []symbol{
		{physics.Road, "Road", area(0xeceae6, 0xa8a29a), nil},
		{physics.Hill, "Hill", area(0xf6efd4, 0xa88a3c), knoll},
		{physics.Water, "Water", area(0xdcedf6, 0x4c8cb4), ripple},
		{physics.Rough, "Rough ground", area(0xf4eee0, 0xa08c64), tuft},
		{physics.Wood, "Wood", area(0xe0edd2, 0x5c8838), tree},
		{physics.Ruin, "Ruin", pdf.Pen{Fill: 0xece8e2, Line: pdf.Grey, Width: .5, Dash: 1}, rubble},
		{physics.Rock, "Rock", pdf.Pen{Fill: 0xcfcbc6, Line: pdf.Grey, Width: .45}, nil},
		{physics.Building, "Building", pdf.Pen{Fill: 0xf3e2c6, Line: pdf.Black, Width: .7}, nil},
		{physics.Prop, "Prop", area(0x9c948a, pdf.Black), nil},
		{physics.Obstacle, "Obstacle", pdf.Pen{Line: 0x7a5424, Width: .6, Dash: .7}, nil},
		{physics.Wall, "Wall", pdf.Stroke(pdf.Black, .7), nil},
		{physics.Window, "Window", pdf.Stroke(0x2c8cc8, 1.1), nil},
		{physics.Door, "Door", pdf.Stroke(0xc8641c, 1.3), nil},
		{physics.Ladder, "Ladder", pdf.Pen{Line: pdf.Black, Width: 1.6, Dash: .3}, nil},
	}
}

func tree(d *pdf.Drawing, at ink.Vec, pen pdf.Pen) {
	d.Disc(pen, at, .8)
	d.Line(pen, at.Add(ink.V(0, .8)), at.Add(ink.V(0, 1.5)))
}

func knoll(d *pdf.Drawing, at ink.Vec, pen pdf.Pen) {
	d.Line(pen, at.Add(ink.V(-1, .4)), at.Add(ink.V(0, -.4)), at.Add(ink.V(1, .4)))
}

func ripple(d *pdf.Drawing, at ink.Vec, pen pdf.Pen) {
	d.Line(pen, at.Add(ink.V(-1.2, .2)), at.Add(ink.V(-.4, -.2)), at.Add(ink.V(.4, .2)), at.Add(ink.V(1.2, -.2)))
}

func tuft(d *pdf.Drawing, at ink.Vec, pen pdf.Pen) {
	for _, lean := range []float64{-1, 0, 1} {
		d.Line(pen, at.Add(ink.V(.25*lean, .5)), at.Add(ink.V(.7*lean, -.5)))
	}
}

func rubble(d *pdf.Drawing, at ink.Vec, pen pdf.Pen) {
	d.Rect(pen, pdf.Box(at.X-.6, at.Y-.35, 1.2, .7))
}

// draw draws one piece. Motifs are kept to what lies in view.
func (s symbol) draw(d *pdf.Drawing, points []ink.Vec, view ink.Rect) {
	if s.kind.IsLine() {
		d.Line(s.Pen, points...)
		if s.kind == physics.Window {
			d.Line(pdf.Stroke(pdf.White, .45), points...)
		}
		return
	}
	d.Polygon(s.Pen, points...)
	if s.motif == nil {
		return
	}
	const pitch = 3.6
	shape := ink.Poly(points)
	box := shape.Bounds()
	for row, y := 0, max(box.Lo.Y, view.Lo.Y)+pitch/2; y < min(box.Hi.Y, view.Hi.Y); row, y = row+1, y+pitch {
		for x := max(box.Lo.X, view.Lo.X) + pitch*(.6+.7*float64(row%2)); x < min(box.Hi.X, view.Hi.X); x += 1.4 * pitch {
			if at := ink.V(x, y); shape.Dist(at) < -1.5 {
				s.motif(d, at, pdf.Stroke(s.Line, .15))
			}
		}
	}
}

func (p *panel) terrain() {
	for _, s := range symbols() {
		if s.kind == physics.Rock {
			p.grid() // over the ground, and under what stands on it
		}
		pieces := slices.DeleteFunc(slices.Clone(p.episode.Terrain), func(t maps.Terrain) bool { return t.Kind != s.kind })
		slices.SortStableFunc(pieces, func(a, b maps.Terrain) int { return cmp.Compare(a.Height, b.Height) })
		for _, t := range pieces {
			piece := s
			points := p.outline(t.Points)
			if s.kind.IsLine() || s.kind == physics.Building {
				piece.Width = max(s.Width, t.Thickness.Inches()*p.scale*min(s.Width/.7, 1.3))
			}
			if pdf.Overlap(ink.Poly(points).Bounds().Grow(piece.Width), p.frame()) {
				piece.draw(&p.plan, points, p.frame())
			}
		}
	}
}
