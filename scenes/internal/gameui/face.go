package gameui

import (
	"deadair/render/paint"
	"deadair/scenes/internal/ui"
)

// Face draws a head and shoulders in the largest square that fits in r.
func Face(f *ui.Frame, r ui.Rect, face paint.Face, brightness float64) {
	picture := icon(f, r, face, paint.Face.Paint)
	side := float64(picture.Bounds().Dx()) / f.Scale
	f.Picture(r.Centred(side, side), picture, 0, brightness)
}
