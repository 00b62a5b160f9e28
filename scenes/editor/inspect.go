package editor

import "deadair/scenes/internal/ui"

// inspect fills the Terrain tab.
func (s *Scene) inspect(*ui.Frame, ui.Rect) {}
