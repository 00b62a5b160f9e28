package gameui

import (
	"deadair/render"
	"deadair/scenes/internal/ui"
)

// Highlight frames a button that a hint or a coach points to.
func Highlight(f *ui.Frame, r ui.Rect) { f.Border(r.Inset(-2, -2), 3, render.HintColour()) }
