package gameui

import (
	"deadair/gamecore"
	"deadair/render/paint"
	"deadair/scenes/internal/ui"
)

// ActionIcon draws the picture of a kind of order.
func ActionIcon(f *ui.Frame, r ui.Rect, kind gamecore.OrderKind, brightness float64) {
	f.Picture(r, icon(f, r, kind, paint.ActionIcon), 0, brightness)
}
