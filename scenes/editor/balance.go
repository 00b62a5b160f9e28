package editor

import "deadair/scenes/internal/ui"

// balance is the state of the Balance tab.
type balance struct{}

// tendBalance is called at the start of every frame.
func (s *Scene) tendBalance(*ui.Frame) {}

// balancePage fills the Balance tab.
func (s *Scene) balancePage(*ui.Frame, ui.Rect) {}

// markBalance draws over the table.
func (s *Scene) markBalance(*ui.Frame) {}
