package chart

import (
	"math"
	"slices"

	"deadair/render/paint/internal/ink"
	"deadair/render/paint/kit/internal/pdf"
)

// halo is the part of a zone that lies round one piece, on the page.
type halo struct {
	// path is the piece's outline, there and back if it is a line.
	path  ink.Poly
	reach float64
	box   ink.Rect
}

func (p *panel) halos(z zone) (halos []halo) {
	for _, id := range p.layout.Zone(z.ID).Pieces() {
		t := p.layout.Piece(id)
		// Base contact would be too thin to see.
		h := halo{path: p.outline(t.Points), reach: max((z.Within+t.Thickness/2).Inches()*p.scale, .9)}
		if t.Kind.IsLine() {
			back := slices.Clone(h.path)
			slices.Reverse(back)
			h.path = append(h.path, back[1:len(back)-1]...)
		}
		h.box = h.path.Bounds().Grow(h.reach)
		if pdf.Overlap(h.box, p.frame()) {
			halos = append(halos, h)
		}
	}
	return halos
}

// edge draws the halo's outline, but for what lies inside any of the others.
func (h halo) edge(d *pdf.Drawing, pen pdf.Pen, others []halo) {
	var run []ink.Vec
	end := func() {
		if len(run) > 1 {
			d.Line(pen, run...)
		}
		run = nil
	}
	for _, at := range h.offset() {
		if slices.ContainsFunc(others, func(o halo) bool { return o.path.Dist(at) < o.reach-.02 }) {
			end()
		} else {
			run = append(run, at)
		}
	}
	end()
}

// offset samples the curve that keeps its distance from the path, on the outside.
func (h halo) offset() (points []ink.Vec) {
	path := slices.Clone(h.path)
	twiceArea := 0.0
	for i, a := range path {
		twiceArea += a.Perp().Dot(path[(i+1)%len(path)])
	}
	if twiceArea < 0 {
		slices.Reverse(path)
	}
	for i, a := range path {
		b, c := path[(i+1)%len(path)], path[(i+2)%len(path)]
		out, next := a.Sub(b).Perp().Angle(), b.Sub(c).Perp().Angle()
		steps := math.Ceil(b.Sub(a).Len())
		for k := 0.0; k < steps; k++ {
			points = append(points, a.Lerp(b, k/steps).Add(ink.Polar(out, h.reach)))
		}
		turn := math.Mod(next-out+ink.Turn, ink.Turn)
		if turn > math.Pi+1e-6 {
			turn = 0 // the corner points inward
		}
		steps = max(math.Ceil(turn*math.Sqrt(h.reach)*1.5), 1)
		for k := 0.0; k <= steps; k++ {
			points = append(points, b.Add(ink.Polar(out+turn*k/steps, h.reach)))
		}
	}
	return append(points, points[0])
}
