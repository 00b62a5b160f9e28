package app

import (
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"

	"deadair/render/paint"
)

// Backdrop fills the window with the poster, at a brightness from 0 to 1.
func (s *Stage) Backdrop(brightness float32) {
	f := s.Frame
	picture := s.backdrop.Image(f, f.Pixels(f.Window), paint.Backdrop)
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
