package stage

import (
	"image"
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"

	"deadair/render/paint"
	"deadair/render/task"
)

// backdrop is the poster behind the menus, repainted whenever the window changes size.
type backdrop struct {
	picture  *ebiten.Image
	painting *task.Task[*image.RGBA]
}

// Backdrop fills the window with the poster, at a brightness from 0 to 1.
func (s *Stage) Backdrop(brightness float32) {
	f, b := s.Frame, &s.backdrop
	if painted, ok := b.painting.Result(); ok {
		b.picture, b.painting = ebiten.NewImageFromImage(painted), nil
	}
	size := image.Pt(int(f.Window.W*f.Scale+0.5), int(f.Window.H*f.Scale+0.5))
	if b.painting == nil && (b.picture == nil || b.picture.Bounds().Size() != size) {
		b.painting = task.Go(f.Wake, func() *image.RGBA { return paint.Backdrop(size.X, size.Y) })
	}
	picture := b.picture
	f.Paint(func(dst *ebiten.Image) {
		if picture == nil {
			dst.Fill(color.RGBA{12, 10, 14, 255})
			return
		}
		op := ebiten.DrawImageOptions{Blend: ebiten.BlendCopy}
		op.GeoM.Scale(float64(dst.Bounds().Dx())/float64(picture.Bounds().Dx()), float64(dst.Bounds().Dy())/float64(picture.Bounds().Dy()))
		op.ColorScale.Scale(brightness, brightness, brightness, 1)
		dst.DrawImage(picture, &op)
	})
}
