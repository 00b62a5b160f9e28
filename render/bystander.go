package render

import (
	"image/color"

	"deadair/render/paint"
)

// bystanderBrightness dims one who is on the table but not yet playing.
const bystanderBrightness = 0.72

// drawWaiting draws a bystander's badge: three dots in a bubble of some height.
func (v *View) drawWaiting(at Vec, height float64) {
	bubble := Rect{X: at.X, Y: at.Y}.Centred(height*1.6, height)
	ink := color.RGBA{24, 18, 16, 255}
	v.pen.Fill(Rounded(bubble.Inset(-1.2, -1.2), height), ink)
	v.pen.Fill(Rounded(bubble, height), paint.Cream)
	for _, x := range [...]float64{-0.42, 0, 0.42} {
		v.pen.Disc(at.Add(Vec{x * height, 0}), height*0.13, ink)
	}
}
