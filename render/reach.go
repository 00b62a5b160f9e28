package render

import (
	"image"
	"image/color"
	"sync/atomic"

	"deadair/gamecore"
	"deadair/render/paint"
)

// reachPicture is an image of where a model can move, and its position on the table.
type reachPicture struct {
	image  *image.RGBA
	origin Vec
	ppi    float64
}

// block is the side, in pixels, of the squares that a reach is first sampled in.
const block = 16

// reachSampler samples a reach, finely only where its grade changes.
type reachSampler struct {
	reachPicture
	reach gamecore.Reach
	width int
	// grades holds each pixel's grade plus one, or zero while it is unknown.
	grades []gamecore.Grade
}

// paintReach paints a reach as a tint with a bright edge. If cancelled is set it stops
// early, and its result is useless.
func paintReach(reach gamecore.Reach, scale float64, cancelled *atomic.Bool) reachPicture {
	box := Span(inches(reach.Area.Lo), inches(reach.Area.Hi)).Inset(-0.25, -0.25)
	ppi := min(48, 1200/max(box.W, box.H)) * min(scale, 1) // a shrunken window shows less
	w, h := (int(box.W*ppi)/block+1)*block, (int(box.H*ppi)/block+1)*block
	g := reachSampler{reachPicture{image.NewRGBA(image.Rect(0, 0, w, h)), box.Min(), ppi}, reach, w + 1, make([]gamecore.Grade, (w+1)*(h+1))}
	for y := 0; y < h; y += block {
		for x := 0; x < w && !cancelled.Load(); x += block {
			g.refine(x, y, block)
		}
	}
	for y := 1; y < h-1 && !cancelled.Load(); y++ {
		for x := 1; x < w-1; x++ {
			g.image.SetRGBA(x, y, g.colour(x, y))
		}
	}
	return g.reachPicture
}

func (g *reachSampler) at(x, y int) gamecore.Grade {
	known := &g.grades[y*g.width+x]
	if *known == 0 {
		*known = 1
		p := g.origin.Add(Vec{float64(x) + 0.5, float64(y) + 0.5}.Mul(1 / g.ppi)).point()
		if r := &g.reach; r.Area.Holds(p) {
			*known += r.Grade(p)
		}
	}
	return *known - 1
}

func (g *reachSampler) refine(x, y, size int) {
	grade := g.at(x, y)
	if size == 1 {
		return
	}
	if half := size / 2; grade != g.at(x+size, y) || grade != g.at(x, y+size) || grade != g.at(x+size, y+size) {
		for i := range 4 {
			g.refine(x+i%2*half, y+i/2*half, half)
		}
		return
	}
	for i := range size * size {
		if known := &g.grades[(y+i/size)*g.width+x+i%size]; *known == 0 {
			*known = grade + 1
		}
	}
}

// colour smooths a pixel's grade with its neighbours'.
func (g *reachSampler) colour(x, y int) color.RGBA {
	var sure, either float64
	for i := range 9 {
		switch g.at(x-1+i%3, y-1+i/3) {
		case gamecore.Sure:
			sure, either = sure+1.0/9, either+1.0/9
		case gamecore.Risky:
			either += 1.0 / 9
		case gamecore.Beyond:
		}
	}
	if either == 0 {
		return color.RGBA{}
	}
	edge := 4 * max(sure*(1-sure), either*(1-either))
	wash := 0.15 * either
	if sure == 0 && (x+y)/4%3 == 0 {
		wash *= 2.4 // risky ground is hatched, so that it does not rely on colour
	}
	return Fade(Mix(paint.Amber, reachTint(), 2*sure/either), wash+0.55*edge)
}

func reachTint() color.RGBA { return color.RGBA{190, 228, 255, 255} }
