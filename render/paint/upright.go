package paint

import (
	"image"
	"image/color"

	"deadair/render/paint/internal/figure"
	"deadair/render/paint/internal/ink"
)

// UprightHeight is the height of an [Upright] picture, as a share of its width.
const UprightHeight = 1.12

// Upright paints a model from the front, with no base, in a picture as wide as its base.
func Upright(l Look, ppi float64) *image.RGBA {
	radius := l.inches() * ppi
	img := image.NewRGBA(image.Rect(0, 0, int(2*radius), int(2*radius*UprightHeight)))
	feet := ink.V(float64(img.Rect.Dx())/2, float64(img.Rect.Dy()))
	figure.PaintUpright(ink.On(img, 1).At(feet, 0).Scaled(radius), l.pose())
	return img
}

// Silhouette returns a picture as it would look from behind, against the light.
func Silhouette(front *image.RGBA) *image.RGBA {
	const grey = 72
	back := image.NewRGBA(front.Rect)
	for y := range front.Rect.Dy() {
		for x := range front.Rect.Dx() {
			alpha := front.RGBAAt(front.Rect.Dx()-1-x, y).A
			shade := uint8(grey * int(alpha) / 0xff)
			back.SetRGBA(x, y, color.RGBA{shade, shade, shade, alpha})
		}
	}
	return back
}
