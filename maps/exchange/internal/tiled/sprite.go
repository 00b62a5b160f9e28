package tiled

import (
	"image"
	"math"
)

// sprite is a part of a picture, placed on the map.
type sprite struct {
	sheet *sheet
	// from is the part's corner in the picture, and size its size there.
	from, size Point
	// place takes the part's pixels to the map's.
	place Transform
	tint  tint
	// repeatX and repeatY have it fill the map's width or height.
	repeatX, repeatY bool
}

// covers returns the pixels of a canvas that the sprite may touch, if the view takes the map to it.
func (s *sprite) covers(view Transform, canvas image.Rectangle) image.Rectangle {
	lo, hi := s.place.Then(view).bounds(s.size)
	// Those that count are the pixels whose centres it holds.
	pixel := func(v float64, most int) int { return int(max(0, min(math.Ceil(v-.5), float64(most)))) }
	r := image.Rect(pixel(lo.X, canvas.Max.X), pixel(lo.Y, canvas.Max.Y), pixel(hi.X, canvas.Max.X), pixel(hi.Y, canvas.Max.Y))
	if s.repeatX {
		r.Min.X, r.Max.X = 0, canvas.Max.X
	}
	if s.repeatY {
		r.Min.Y, r.Max.Y = 0, canvas.Max.Y
	}
	return r.Intersect(canvas)
}

// draw takes the nearest pixel, which keeps pixel art sharp and leaves no seam between
// tiles. Where the sprite is shrunk it averages four. The drawers of x/image cannot tint or repeat.
func (s *sprite) draw(canvas *image.RGBA, view Transform) {
	back := s.place.Then(view).inverse()
	samples := []Point{{}}
	if step := back.east; step.X*step.X+step.Y*step.Y > 1.1 {
		samples = []Point{back.step(Point{-.25, -.25}), back.step(Point{.25, -.25}), back.step(Point{-.25, .25}), back.step(Point{.25, .25})}
	}
	// The weights are in 65,536ths.
	var weights [4]uint32
	for i, v := range s.tint {
		weights[i] = uint32(v * (1 << 16) / float64(len(samples)))
	}
	area := s.covers(view, canvas.Rect)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		at := back.Apply(Point{float64(area.Min.X) + .5, float64(y) + .5})
		for row := canvas.Pix[canvas.PixOffset(area.Min.X, y):canvas.PixOffset(area.Max.X, y)]; len(row) >= 4; row = row[4:] {
			if s.inside(at) {
				var r, g, b, a uint32
				for _, sample := range samples {
					p := s.pixel(at.add(sample))
					r, g, b, a = r+uint32(p[0]), g+uint32(p[1]), b+uint32(p[2]), a+uint32(p[3])
				}
				blend((*[4]uint8)(row), r*weights[0]>>16, g*weights[1]>>16, b*weights[2]>>16, a*weights[3]>>16)
			}
			at = at.add(back.east)
		}
	}
}

// inside allows for rounding, so that a pixel on the line between two tiles is not missed by both.
func (s *sprite) inside(p Point) bool {
	const slack = 1e-6
	return (s.repeatX || p.X > -slack && p.X < s.size.X+slack) && (s.repeatY || p.Y > -slack && p.Y < s.size.Y+slack)
}

// pixel returns the part's nearest to a point, which is clear if the part lies outside its picture.
func (s *sprite) pixel(p Point) [4]uint8 {
	img := s.sheet.pixels
	x := int(s.from.X) + index(p.X, s.size.X, s.repeatX)
	y := int(s.from.Y) + index(p.Y, s.size.Y, s.repeatY)
	if k := s.sheet.factor; k > 1 {
		x, y = x/k, y/k
	}
	if uint(x) >= uint(img.Rect.Max.X) || uint(y) >= uint(img.Rect.Max.Y) {
		return [4]uint8{}
	}
	return [4]uint8(img.Pix[y*img.Stride+4*x:])
}

func index(v, size float64, repeats bool) int {
	if repeats {
		v -= size * math.Floor(v/size)
	}
	return max(0, min(int(v), int(size)-1))
}

// blend lays a premultiplied colour over a pixel.
func blend(under *[4]uint8, r, g, b, a uint32) {
	if a == 0xff {
		*under = [4]uint8{uint8(r), uint8(g), uint8(b), 0xff}
		return
	}
	if a == 0 {
		return
	}
	for i, v := range [4]uint32{r, g, b, a} {
		under[i] = uint8(v + (uint32(under[i])*(0xff-a)+0x7f)/0xff)
	}
}
