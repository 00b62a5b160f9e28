package paint

import (
	"image"

	"deadair/render/paint/internal/poster"
)

// Backdrop paints the film poster behind the title and the credits. It has no
// text, and its left third is kept calm for a menu.
func Backdrop(w, h int) *image.RGBA {
	img := canvas(w, h)
	poster.Paint(img)
	return img
}
