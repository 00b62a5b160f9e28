package paint

import (
	"image"

	"deadair/render/paint/internal/poster"
)

// Backdrop paints the film poster behind the title and the credits. It has no
// text, and its left third is kept calm for a menu.
func Backdrop(w, h int) *image.RGBA {
	img := image.NewRGBA(image.Rect(0, 0, max(w, 1), max(h, 1)))
	poster.Paint(img)
	return img
}
