package editor

import (
	"cmp"

	"deadair/scenes/internal/ui"
)

// files is where the draft is kept.
type files struct{}

// tendFiles is called at the start of every frame.
func (s *Scene) tendFiles(*ui.Frame) {}

// fileButton is the toolbar's first button.
func (s *Scene) fileButton(f *ui.Frame, r ui.Rect) {
	if f.Button(r, ui.Button{Label: "Leave"}) {
		s.stage.Open.Title()
	}
}

// fileCaption names the draft in the toolbar.
func (s *Scene) fileCaption() string { return cmp.Or(s.episode().Title, "Untitled") }
