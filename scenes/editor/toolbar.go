package editor

import "deadair/scenes/internal/ui"

func (s *Scene) toolbar(f *ui.Frame) {
	plate(f, s.panels.top)
	r := s.panels.top.Inset(10, 8)
	s.fileButton(f, r.CutLeft(76))
	r.CutLeft(6)
	if f.Button(r.CutLeft(64), ui.Button{Label: "Undo"}) || f.Pressed(ui.Undo) {
		s.draft.Undo()
	}
	s.playtestButton(f, r.CutRight(130))
	r.CutRight(6)
	s.probeButton(f, r.CutRight(84))
	f.Text(r.Inset(12, 0), s.fileCaption(), ui.Strong(15).To(ui.Middle))
}
