package render

import (
	"image"
	"image/color"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
)

// Pen draws smooth shapes, measured in units. It softens edges with a fringe of
// fading triangles, which costs far less than multisampling does without a GPU.
type Pen struct {
	dst   *ebiten.Image
	scale float64
	white *ebiten.Image
	mesh  mesh
}

// On points the pen at an image with scale pixels to the unit.
func (p *Pen) On(dst *ebiten.Image, scale float64) {
	if p.white == nil {
		sheet := ebiten.NewImage(3, 3)
		sheet.Fill(color.White)
		p.white = sheet.SubImage(image.Rect(1, 1, 2, 2)).(*ebiten.Image)
	}
	p.dst, p.scale = dst, scale
}

// Fade returns c at a fraction of its opacity.
func Fade(c color.RGBA, alpha float64) color.RGBA {
	return Mix(color.RGBA{}, c, alpha)
}

// Mix returns the colour a fraction t of the way from a to b.
func Mix(a, b color.RGBA, t float64) color.RGBA {
	t = clamp(t, 0, 1)
	mix := func(x, y uint8) uint8 { return uint8(float64(x)*(1-t) + float64(y)*t + 0.5) }
	return color.RGBA{mix(a.R, b.R), mix(a.G, b.G), mix(a.B, b.B), mix(a.A, b.A)}
}

// Line strokes a straight line.
func (p *Pen) Line(a, b Vec, width float64, c color.RGBA) { p.Stroke([]Vec{a, b}, false, width, c) }

// Stroke draws a line through the points, and back to the first if closed.
func (p *Pen) Stroke(points []Vec, closed bool, width float64, c color.RGBA) {
	n := len(points)
	pixel := 1 / p.scale
	if n < 2 {
		return
	}
	core := max(width-pixel, 0) / 2
	for i, at := range points {
		out := mitre(points, i, closed)
		p.vertex(at.Add(out.Mul(core+pixel)), color.RGBA{})
		p.vertex(at.Add(out.Mul(core)), c)
		p.vertex(at.Sub(out.Mul(core)), c)
		p.vertex(at.Sub(out.Mul(core+pixel)), color.RGBA{})
		if next := (i + 1) % n; closed || next > 0 {
			for k := range 3 {
				p.mesh.quad(4*i+k, 4*i+k+1, 4*next+k+1, 4*next+k)
			}
		}
	}
	p.mesh.flush(p.dst, p.white)
}

// Dashes strokes a dashed line.
func (p *Pen) Dashes(a, b Vec, width float64, c color.RGBA) {
	const dash, period = 7, 12
	length := b.Sub(a).Len()
	along := b.Sub(a).unit()
	for d := 0.0; d < length; d += period {
		p.Line(a.Add(along.Mul(d)), a.Add(along.Mul(min(d+dash, length))), width, c)
	}
}

// Fill paints a convex polygon whose points run clockwise.
func (p *Pen) Fill(points []Vec, c color.RGBA) {
	for i, at := range points {
		in := mitre(points, i, true).Mul(0.5 / p.scale)
		p.vertex(at.Add(in), c)
		p.vertex(at.Sub(in), color.RGBA{})
		next := (i + 1) % len(points)
		p.mesh.quad(2*i, 2*i+1, 2*next+1, 2*next)
		p.mesh.join(0, 2*i, 2*next)
	}
	p.mesh.flush(p.dst, p.white)
}

// Gradient paints a rectangle that changes colour from its left to its right.
func (p *Pen) Gradient(r Rect, left, right color.RGBA) {
	p.vertex(r.Min(), left)
	p.vertex(Vec{r.X + r.W, r.Y}, right)
	p.vertex(r.Max(), right)
	p.vertex(Vec{r.X, r.Y + r.H}, left)
	p.mesh.quad(0, 1, 2, 3)
	p.mesh.flush(p.dst, p.white)
}

// Disc fills a circle.
func (p *Pen) Disc(at Vec, radius float64, c color.RGBA) { p.Fill(circle(at, radius), c) }

// Ring strokes a circle.
func (p *Pen) Ring(at Vec, radius, width float64, c color.RGBA) {
	p.Stroke(circle(at, radius), true, width, c)
}

// Rounded returns the outline of a rectangle with round corners, clockwise.
func Rounded(r Rect, radius float64) []Vec {
	radius = min(radius, r.W/2-0.01, r.H/2-0.01)
	in := r.Inset(radius, radius)
	var points []Vec
	for i, centre := range []Vec{in.Max(), {in.X, in.Y + in.H}, in.Min(), {in.X + in.W, in.Y}} {
		points = append(points, arc(centre, radius, float64(i)*math.Pi/2, math.Pi/2, 4)...)
	}
	return points
}

func circle(at Vec, radius float64) []Vec {
	n := int(clamp(radius, 20, 96))
	return arc(at, radius, 0, 2*math.Pi, n)[:n]
}

func arc(at Vec, radius, from, sweep float64, steps int) []Vec {
	points := make([]Vec, steps+1)
	for i := range points {
		points[i] = at.Add(polar(from+sweep*float64(i)/float64(steps), radius))
	}
	return points
}

// mitre returns the step from a corner that lies one unit to the right of both its edges.
func mitre(points []Vec, i int, closed bool) Vec {
	n := len(points)
	before := points[i].Sub(points[(i+n-1)%n]).unit()
	after := points[(i+1)%n].Sub(points[i]).unit()
	switch {
	case !closed && i == 0:
		before = after
	case !closed && i == n-1:
		after = before
	}
	mean := before.Add(after).Mul(0.5)
	return mean.normal().Mul(1 / max(mean.X*mean.X+mean.Y*mean.Y, 0.25))
}

func (p *Pen) vertex(at Vec, c color.RGBA) {
	p.mesh.vertices = append(p.mesh.vertices, vertexAt(at.Mul(p.scale), Vec{1.5, 1.5}, c))
}
