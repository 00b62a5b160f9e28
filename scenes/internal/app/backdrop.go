package app

import (
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"

	"deadair/render/paint"
)

// DrawBackdrop fills the window with the title artwork, at a brightness from 0 to 1.
func (a *App) DrawBackdrop(brightness float32) {
	f := a.Frame
	picture := a.backdrop.Image(f, f.Pixels(f.Window), paint.Backdrop)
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
