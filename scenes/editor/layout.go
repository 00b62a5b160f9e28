package editor

import (
	"deadair/scenes/internal/ui"
)

// panels is where each part of the screen lies.
type panels struct{ top, palette, side, prompt, table ui.Rect }

func layOut(window ui.Rect) (p panels) {
	p.top = window.CutTop(48)
	p.palette, p.side = window.CutLeft(216), window.CutRight(380)
	p.prompt = window.CutBottom(44)
	p.table = window
	return p
}
