package editor

import (
	"slices"

	"deadair/scenes/editor/internal/draft"
	"deadair/scenes/internal/ui"
)

func (s *Scene) toolbar(f *ui.Frame) {
	plate(f, s.panels.top)
	r := s.panels.top.Inset(10, 8)
	v := &s.canvas
	next := func(width, gap float64) ui.Rect {
		r.CutLeft(gap)
		return r.CutLeft(width)
	}
	s.fileButton(f, next(76, 0))
	undo, redo := s.history()
	// Ctrl+Shift+Z redoes, as it does in most programs.
	again := f.Shift() && f.Pressed(ui.Undo)
	if f.Button(next(60, 6), undo) || f.Pressed(ui.Undo) {
		if t, drawing := s.tool.(interface{ retreat() bool }); !drawing || !t.retreat() {
			s.travel(s.draft.Undo)
		}
	}
	if f.Button(next(60, 6), redo) || f.Pressed(ui.Redo) || again {
		s.travel(s.draft.Redo)
	}
	if f.Button(next(76, 18), ui.Button{Label: "Snap", Help: "Keep to a half-inch grid, to the corners of walls, and to turns of 15°.", Command: ui.Snap, On: !v.snapOff}) {
		v.snapOff = !v.snapOff
	}
	if f.Button(next(64, 6), ui.Button{Label: "Roofs", Help: "Show roofs and the full crowns of trees.", On: v.roofs}) {
		v.roofs = !v.roofs
	}
	if f.Button(next(64, 6), ui.Button{Label: "Zones", Help: "Show the zones, and let them be selected.", On: !v.hideZones}) {
		v.hideZones = !v.hideZones
	}
	if f.Button(next(60, 6), ui.Button{Label: "Fit", Help: "Show the whole table.", Command: ui.Overview}) {
		s.camera.Overview()
		v.fitted = true
		f.Redraw()
	}
	s.playtestButton(f, r.CutRight(130))
	r.CutRight(6)
	s.probeButton(f, r.CutRight(84))
	f.Text(r.Inset(12, 0), s.fileCaption(), ui.Strong(15).To(ui.Middle))
}

func (s *Scene) history() (undo, redo ui.Button) {
	undo = ui.Button{Label: "Undo", Refusal: "There is nothing to undo."}
	redo = ui.Button{Label: "Redo", Refusal: "Nothing has been undone."}
	if label, ok := s.draft.Undoable(); ok {
		undo.Help, undo.Refusal = "Undo: "+label+" ("+s.keyName(ui.Undo)+")", ""
	}
	if label, ok := s.draft.Redoable(); ok {
		redo.Help, redo.Refusal = "Redo: "+label+" ("+s.keyName(ui.Redo)+")", ""
	}
	return undo, redo
}

// travel moves through the history. Where a list has grown or shrunk, what was
// selected in it may now be something else, and is let go.
func (s *Scene) travel(step func()) {
	before := s.episode()
	step()
	s.selected = slices.DeleteFunc(s.selected, func(r draft.Ref) bool { return r.List.Len(before) != r.List.Len(s.episode()) })
}
