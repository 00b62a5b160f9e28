// Package tools has the editor's palette, its drawing tools and the selection.
package tools

import (
	"deadair/physics"
	"deadair/scenes/editor/internal/canvas"
	"deadair/scenes/internal/ui"
)

// tool is what the pointer does on the table. To add one, implement this and list it in [groups].
type tool interface {
	// prompt says what the tool does next.
	prompt(b *Toolbox) string
	// use acts on a frame's input and draws the tool's marks, which are clipped to the canvas.
	// Cancel deselects the tool, unless use has consumed it.
	use(b *Toolbox, f *ui.Frame, p pointer)
}

// adjustable is a tool with settings, which fill the Terrain tab while it is the current tool.
type adjustable interface {
	showSettings(b *Toolbox, f *ui.Frame, column *ui.Rect)
}

// pointer is the mouse as a tool sees it.
type pointer struct {
	// Mouse is the left button. It is idle unless it was pressed on the table.
	ui.Mouse
	// over is set if no panel is in the way.
	over bool
	// at is the spot under the pointer, and from the spot of the last press.
	at, from physics.Point
}

// dragging reports whether a drag is under way, or has just ended.
func (p pointer) dragging() bool { return p.Dragged && (p.Down || p.Released) }

// turnKeys returns the degrees that the keys have just asked for. Shift makes it a right angle.
func turnKeys(f *ui.Frame) float64 {
	step := float64(canvas.TurnStep)
	if f.Shift() {
		step = 90
	}
	switch {
	case f.Pressed(ui.TurnLeft):
		return -step
	case f.Pressed(ui.TurnRight):
		return step
	}
	return 0
}
