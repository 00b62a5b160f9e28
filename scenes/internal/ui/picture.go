package ui

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
)

// Picture draws an image as large as fits in r, rotated about its centre.
func (f *Frame) Picture(r Rect, picture *ebiten.Image, angle, brightness float64) {
	f.Paint(func(dst *ebiten.Image) {
		w, h := float64(picture.Bounds().Dx()), float64(picture.Bounds().Dy())
		k := min(r.W/w, r.H/h) * f.Scale
		at := r.Centre().Mul(f.Scale)
		op := ebiten.DrawImageOptions{Filter: ebiten.FilterLinear}
		op.GeoM.Translate(-w/2, -h/2)
		op.GeoM.Rotate(angle)
		op.GeoM.Scale(k, k)
		op.GeoM.Translate(math.Round(at.X), math.Round(at.Y))
		op.ColorScale.Scale(float32(brightness), float32(brightness), float32(brightness), 1)
		dst.DrawImage(picture, &op)
	})
}

// Pixels returns the size of a picture that fills r.
func (f *Frame) Pixels(r Rect) image.Point {
	return image.Pt(int(r.W*f.Scale+0.5), int(r.H*f.Scale+0.5))
}

// Cached returns the picture for a comparable key, and paints it the first time.
func (f *Frame) Cached(key any, paint func() *image.RGBA) *ebiten.Image {
	return f.pictures.Get(key, paint)
}
