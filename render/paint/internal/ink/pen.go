package ink

import (
	"image"
	"iter"
	"math"
)

// Pen paints on an image in units of its own. It is a small value: make one
// for each frame of reference.
type Pen struct {
	// Light is the direction that light comes from, in the pen's own frame.
	// With none, things are lit from straight above.
	Light Vec

	img    *image.RGBA
	origin Vec     // in pixels
	axis   Vec     // where the pen's x points, of length 1
	scale  float64 // pixels to a unit
}

// On returns a pen whose origin is pixel 0,0, lit from the upper left.
func On(img *image.RGBA, scale float64) Pen {
	return Pen{Light: Vec{-.64, -.77}, img: img, axis: Vec{1, 0}, scale: scale}
}

// Square returns a clear image and a pen at its centre.
func Square(pixels int, scale float64) (*image.RGBA, Pen) {
	pixels = max(pixels, 1)
	img := image.NewRGBA(image.Rect(0, 0, pixels, pixels))
	p := On(img, scale)
	p.origin = Vec{float64(pixels) / 2, float64(pixels) / 2}
	return img, p
}

// At returns a pen whose origin is at, turned clockwise by angle.
func (p Pen) At(at Vec, angle float64) Pen {
	turn := Polar(angle, 1)
	p.origin, p.axis, p.Light = p.toPixels(at), p.axis.turned(turn), p.Light.unturned(turn)
	return p
}

// Upright returns the pen turned half round if its writing would be upside down.
// Writing that runs straight up or down the image is made to read upward.
func (p Pen) Upright() Pen {
	const slack = .01
	if p.axis.X < -slack || p.axis.X < slack && p.axis.Y > 0 {
		return p.At(Vec{}, Turn/2)
	}
	return p
}

// Steep reports whether the pen's x runs more up or down the image than across it.
func (p Pen) Steep() bool { return math.Abs(p.axis.Y) > math.Abs(p.axis.X)+.01 }

// Scaled returns a pen that paints k times as large.
func (p Pen) Scaled(k float64) Pen { p.scale *= k; return p }

// Pixel returns the size of one pixel in the pen's units.
func (p Pen) Pixel() float64 { return 1 / p.scale }

// Away returns the step of the given length that shadows fall along.
func (p Pen) Away(length float64) Vec { return p.Light.Mul(-length) }

// Sees reports whether any of r is on the image.
func (p Pen) Sees(r Rect) bool { return !p.pixels(r).Empty() }

// View returns a rectangle that holds the whole image.
func (p Pen) View() Rect {
	b := p.img.Rect
	at := func(x, y int) Vec { return Vec{float64(x), float64(y)}.Sub(p.origin).unturned(p.axis).Mul(1 / p.scale) }
	return Poly{at(b.Min.X, b.Min.Y), at(b.Max.X, b.Min.Y), at(b.Min.X, b.Max.Y), at(b.Max.X, b.Max.Y)}.Bounds()
}

func (p Pen) toPixels(v Vec) Vec { return v.turned(p.axis).Mul(p.scale).Add(p.origin) }

// pixels returns the part of the image that r, with its smoothed edge, may touch.
func (p Pen) pixels(r Rect) image.Rectangle {
	return p.clip(box{p.toPixels(r.Centre()), p.axis, r.Half().Mul(p.scale), 0}.Bounds().Grow(1))
}

// clip returns the image's pixels whose centres are in r.
func (p Pen) clip(r Rect) image.Rectangle {
	edge := func(t float64) int { return int(math.Floor(t + .5)) }
	return image.Rectangle{image.Pt(edge(r.Lo.X), edge(r.Lo.Y)), image.Pt(edge(r.Hi.X), edge(r.Hi.Y))}.Intersect(p.img.Rect)
}

// Shader gives the colour at a point that lies depth inside a shape's edge.
type Shader func(at Vec, depth float64) Colour

// Shade paints s with a colour for each point.
func (p Pen) Shade(s Shape, shader Shader) {
	if b, ok := asBox(s); ok {
		s = b
	}
	r := p.pixels(s.Bounds())
	step := Vec{1 / p.scale, 0}.unturned(p.axis)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		start := Vec{.5, float64(y) + .5}.Sub(p.origin).unturned(p.axis).Mul(1 / p.scale)
		row := p.img.PixOffset(0, y)
		for x := r.Min.X; x < r.Max.X; x++ {
			at := start.Add(step.Mul(float64(x)))
			d := s.Dist(at)
			if out := d*p.scale - .5; out >= 0 {
				x += int(out * .35) // nothing this near can be inside
			} else if c := shader(at, -d); c.A > 0 {
				c.over(p.img.Pix[row+4*x:], Clamp(-out))
			}
		}
	}
}

// Wash paints the whole image with a colour for each point.
func (p Pen) Wash(shader func(Vec) Colour) {
	r := p.img.Rect
	step := Vec{1 / p.scale, 0}.unturned(p.axis)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		start := Vec{.5, float64(y) + .5}.Sub(p.origin).unturned(p.axis).Mul(1 / p.scale)
		row := p.img.PixOffset(0, y)
		for x := r.Min.X; x < r.Max.X; x++ {
			shader(start.Add(step.Mul(float64(x)))).over(p.img.Pix[row+4*x:], 1)
		}
	}
}

// Scatter yields a point in each cell of a grid over area, with a random source for that
// cell that is valid until the next. It leaves out those more than reach from the image.
func (p Pen) Scatter(area Rect, cell, reach float64, seed int) iter.Seq2[Vec, *Rand] {
	return func(yield func(Vec, *Rand) bool) {
		view := p.View().Grow(reach + 2*p.Pixel())
		index := func(t float64) int { return int(math.Floor(t / cell)) }
		left, right := index(max(area.Lo.X, view.Lo.X)), index(min(area.Hi.X, view.Hi.X))
		r := new(Rand)
		for j := index(max(area.Lo.Y, view.Lo.Y)); j <= index(min(area.Hi.Y, view.Hi.Y)); j++ {
			row := Rand(seed).with(j * 7919)
			for i := left; i <= right; i++ {
				*r = row.with(i)
				if !yield(Vec{float64(i) + r.In(0, 1), float64(j) + r.In(0, 1)}.Mul(cell), r) {
					return
				}
			}
		}
	}
}

// ScatterIn is [Pen.Scatter] for the points that are inside s.
func (p Pen) ScatterIn(s Shape, cell, reach float64, seed int) iter.Seq2[Vec, *Rand] {
	return func(yield func(Vec, *Rand) bool) {
		for at, r := range p.Scatter(s.Bounds(), cell, reach, seed) {
			if s.Dist(at) < 0 && !yield(at, r) {
				return
			}
		}
	}
}
