package ink

import (
	"math"
	"testing"
)

// painted is the area that was painted, in pixels.
func painted(paint func(Pen)) float64 {
	img, p := Square(200, 50)
	paint(p.At(V(.1, -.2), .7))
	sum := 0.0
	for i := 3; i < len(img.Pix); i += 4 {
		sum += float64(img.Pix[i]) / 255
	}
	return sum
}

func TestShapesCoverTheirArea(t *testing.T) {
	var centre Vec
	for name, c := range map[string]struct {
		shape Shape
		area  float64
	}{
		"disc":    {Disc(centre, 1), math.Pi},
		"oval":    {Oval(centre, 1.5, .3), math.Pi * .45},
		"box":     {Box(centre, 1, .5, 0), 2},
		"bar":     {Bar(V(-.6, -.8), V(.6, .8), .4), .8},
		"limb":    {Limb(V(-1, 0), V(1, 0), .25, .25), 1 + math.Pi/16},
		"concave": {Poly{{-1, -1}, {1, -1}, {1, 0}, {0, 0}, {0, 1}, {-1, 1}}, 3},
		"wound":   {Poly{{-1, 1}, {0, 1}, {0, 0}, {1, 0}, {1, -1}, {-1, -1}}, 3},
		"edge":    {Edge(Disc(centre, 1), .2), Turn * .2},
		"without": {Without(Box(centre, 1, 1, 0), Disc(centre, .5)), 4 - math.Pi/4},
	} {
		got := painted(func(p Pen) { p.Fill(c.shape, Hex(0)) }) / (50 * 50)
		if math.Abs(got/c.area-1) > .01 {
			t.Errorf("%s covers %.3f, want %.3f", name, got, c.area)
		}
	}
}

func TestALineFinerThanAPixelFades(t *testing.T) {
	got := painted(func(p Pen) { p.Line(V(-1, 0), V(1, 0), .004, Hex(0)) })
	if want := 100 * .2; math.Abs(got-want) > 1 {
		t.Errorf("the line covers %.1f pixels, want %.1f", got, want)
	}
}

func TestColoursStayPremultiplied(t *testing.T) {
	img, p := Square(40, 20)
	r := Seed(1)
	for range 200 {
		p.Dot(r.Near(Vec{}, 1), .2, r.Pick(0xffffff, 0xff8000).Lit(r.About(1)).Fade(r.In(0, .4)))
	}
	for i, c := range img.Pix {
		if alpha := img.Pix[i|3]; c > alpha {
			t.Fatalf("a channel of %d in a pixel of opacity %d", c, alpha)
		}
	}
}

func TestARectangleIsTheSameShapeAsItsBox(t *testing.T) {
	r := Seed(3)
	for range 50 {
		corner, along := r.Near(Vec{}, 3), Polar(r.In(0, Turn), r.In(.1, 3))
		across := along.Perp().Mul(r.About(2))
		g := Poly{corner, corner.Add(along), corner.Add(along).Add(across), corner.Add(across)}
		margin, step, at := r.In(0, 1), r.Near(Vec{}, 1), r.Near(corner, 3)
		if got, want := Moved(Grown(g, margin), step).Dist(at), g.Dist(at.Sub(step))-margin; math.Abs(got-want) > 1e-9 {
			t.Errorf("%v is %v from %v, want %v", at, got, g, want)
		}
		g[2] = g[2].Add(along.Mul(.01))
		if _, ok := asBox(g); ok {
			t.Errorf("%v was taken for a rectangle", g)
		}
	}
}
