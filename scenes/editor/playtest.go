package editor

import "deadair/scenes/internal/ui"

// playtestButton is the toolbar's last button.
func (s *Scene) playtestButton(*ui.Frame, ui.Rect) {}
