package paint

import (
	"image"

	"deadair/render/paint/internal/poster"
)

// Backdrop paints the film poster behind the menus. It has no text, and its left third is kept plain for a menu.
func Backdrop(w, h int) *image.RGBA {
	img := canvas(w, h)
	poster.Paint(img)
	return img
}
