package editor

import "deadair/scenes/internal/ui"

// checks is the state of the Checks tab.
type checks struct{}

// tendChecks is called at the start of every frame.
func (s *Scene) tendChecks(*ui.Frame) {}

// checksLabel names the tab.
func (s *Scene) checksLabel() string { return "Checks" }

// checksPage fills the Checks tab.
func (s *Scene) checksPage(*ui.Frame, ui.Rect) {}

// markChecks draws over the table.
func (s *Scene) markChecks(*ui.Frame) {}
