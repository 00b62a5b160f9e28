package editor

import "deadair/scenes/internal/ui"

// probeButton is the toolbar's button that takes up the probe.
func (s *Scene) probeButton(*ui.Frame, ui.Rect) {}
