package editor

import (
	"deadair/scenes/editor/internal/draft"
	"deadair/scenes/internal/ui"
)

// forms is the state of the Episode tab.
type forms struct{}

// episodePage fills the Episode tab.
func (s *Scene) episodePage(*ui.Frame, ui.Rect) {}

// formOf cuts from a scrolling column of the Terrain tab the form of the
// selected zone, item or post. The inspector adds its points below.
func (s *Scene) formOf(*ui.Frame, *ui.Rect, draft.Ref) {}
