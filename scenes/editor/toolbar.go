package editor

import (
	"deadair/scenes/editor/internal/draft"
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

	undo, redo := historyButtons(s.workspace.Draft, f.Keys)
	// Ctrl+Shift+Z redoes, as it does in most programs.
	again := f.Shift() && f.Pressed(ui.Undo)
	if (f.Button(next(60, 6), undo) || f.Pressed(ui.Undo)) && !s.tools.UndoPoint() {
		s.tools.Selection.PruneAfter(s.workspace.Draft.Undo)
	}
	if f.Button(next(60, 6), redo) || f.Pressed(ui.Redo) || again {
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

func historyButtons(d *draft.Draft, keys ui.Keymap) (undo, redo ui.Button) {
	undo = ui.Button{Label: "Undo", Refusal: "There is nothing to undo."}
	redo = ui.Button{Label: "Redo", Refusal: "Nothing has been undone."}
	if label, ok := d.Undoable(); ok {
		undo.Help, undo.Refusal = "Undo: "+label+" ("+keys.Name(ui.Undo)+")", ""
	}
	if label, ok := d.Redoable(); ok {
		redo.Help, redo.Refusal = "Redo: "+label+" ("+keys.Name(ui.Redo)+")", ""
	}
	return undo, redo
}
