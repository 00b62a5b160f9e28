package poster

import (
	"image"

	"deadair/render/paint/internal/ink"
)

// Title paints a title as the posters do, at the bottom of a clear image whose bounds start at 0,0.
func Title(img *image.RGBA, title string) {
	const height = .38
	pic := newPicture(img, float64(img.Rect.Dy())/height, .5, 0, blood)
	pic.mist = ink.Hex(0xa05828) // which tints the feet of the letters
	pic.paintTitle(title, ink.Rect{Lo: v(pic.view.Lo.X+.02, .02), Hi: v(pic.view.Hi.X-.02, height-.045)})
}
