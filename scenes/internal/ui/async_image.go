package ui

import (
	"image"
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"

	"deadair/render"
	"deadair/render/task"
)

// AsyncImage is a large picture that is painted in the background, at the size that it is
// shown. The zero value is blank.
type AsyncImage struct {
	job   *task.Task[*image.RGBA]
	size  image.Point
	image *ebiten.Image
}

// Image returns the latest picture, or nil until there is one. If its size is wrong a new
// one is started, so paint must be safe to call on another goroutine.
func (a *AsyncImage) Image(f *Frame, size image.Point, paint func(w, h int) *image.RGBA) *ebiten.Image {
	if painted, ok := a.job.Result(); ok {
		a.image, a.job = render.Texture(painted), nil
	}
	// Nothing is painted for a frame that is never drawn.
	f.Paint(func(*ebiten.Image) {
		if a.job == nil && a.size != size {
			a.size = size
			a.job = task.Go(f.Wake, func() *image.RGBA { return paint(size.X, size.Y) })
		}
	})
	return a.image
}

// Show fills r with the picture, at a brightness from 0 to 1.
func (a *AsyncImage) Show(f *Frame, r Rect, brightness float64, paint func(w, h int) *image.RGBA) {
	r = f.SnapToPixels(r)
	if picture := a.Image(f, f.Pixels(r), paint); picture != nil {
		f.Picture(r, picture, 0, brightness)
	} else {
		f.Bar(r, color.RGBA{A: 110})
	}
}
