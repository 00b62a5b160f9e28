package ui

import (
	"image"
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"

	"deadair/render/task"
)

// Painting is a large picture that is painted in the background, at the size
// that it is shown. The zero Painting is blank.
type Painting struct {
	job   *task.Task[*image.RGBA]
	size  image.Point
	image *ebiten.Image
}

// Image returns the latest picture, or nil until there is one. If that is not of
// the size, another is started, so paint must be safe on another goroutine.
func (p *Painting) Image(f *Frame, size image.Point, paint func(w, h int) *image.RGBA) *ebiten.Image {
	if painted, ok := p.job.Result(); ok {
		p.image, p.job = ebiten.NewImageFromImage(painted), nil
	}
	if p.job == nil && p.size != size {
		p.size, p.job = size, task.Go(f.Wake, func() *image.RGBA { return paint(size.X, size.Y) })
	}
	return p.image
}

// Show fills r with the painting, at a brightness from 0 to 1.
func (p *Painting) Show(f *Frame, r Rect, brightness float64, paint func(w, h int) *image.RGBA) {
	r = f.snap(r)
	if picture := p.Image(f, f.Pixels(r), paint); picture != nil {
		f.Picture(r, picture, 0, brightness)
	} else {
		f.Bar(r, color.RGBA{A: 110})
	}
}
