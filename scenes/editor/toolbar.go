package editor

import (
	"deadair/scenes/editor/internal/widgets"
	"deadair/scenes/internal/ui"
)

func (s *Scene) showToolbar(f *ui.Frame) {
	widgets.Panel(f, s.panels.top)
	r := s.panels.top.Inset(10, 8)
	c := s.canvas
	next := func(width, gap float64) ui.Rect {
		r.CutLeft(gap)
		return r.CutLeft(width)
	}
	s.files.ShowButton(f, next(76, 0))

	undone, redone := widgets.UndoRedo(f, next(126, 6), s.workspace.Draft)
	if undone && !s.tools.UndoPoint() {
		s.tools.Selection.PruneAfter(s.workspace.Draft.Undo)
	}
	if redone {
		s.tools.Selection.PruneAfter(s.workspace.Draft.Redo)
	}

	if f.Button(next(76, 18), ui.Button{Label: "Snap", Help: "Keep to a half-inch grid, to the corners of walls, and to turns of 15°.", Command: ui.Snap, On: !c.SnapOff}) {
		c.SnapOff = !c.SnapOff
	}
	if f.Button(next(64, 6), ui.Button{Label: "Roofs", Help: "Show roofs and the full crowns of trees.", On: c.Roofs}) {
		c.Roofs = !c.Roofs
	}
	if f.Button(next(64, 6), ui.Button{Label: "Zones", Help: "Show the zones, and let them be selected.", On: !c.HideZones}) {
		c.HideZones = !c.HideZones
	}
	if f.Button(next(60, 6), ui.Button{Label: "Fit", Help: "Show the whole table.", Command: ui.Overview}) {
		c.Fit()
		f.Redraw()
	}

	s.showPlaytest(f, &r)
	r.CutRight(6)
	if f.Button(r.CutRight(84), ui.Button{Label: "Probe", Help: "See what a model would see from any spot, and how far it could walk.", Command: ui.Probe, On: s.tools.Probing()}) {
		s.tools.ToggleProbe()
	}
	f.Text(r.Inset(12, 0), s.files.Caption(), ui.Strong(15).To(ui.Middle))
}
