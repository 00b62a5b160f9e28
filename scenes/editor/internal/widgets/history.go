package widgets

import "deadair/scenes/internal/ui"

// Steps is a history, as its buttons need to know it.
type Steps interface {
	Undoable() (label string, ok bool)
	Redoable() (label string, ok bool)
}

// UndoRedo describes the two buttons side by side, and reports whether either has been used, or its keys pressed.
func UndoRedo(f *ui.Frame, r ui.Rect, steps Steps) (undone, redone bool) {
	undo := ui.Button{Label: "Undo", Refusal: "There is nothing to undo."}
	redo := ui.Button{Label: "Redo", Refusal: "Nothing has been undone."}
	if label, ok := steps.Undoable(); ok {
		undo.Help, undo.Refusal = "Undo: "+label+" ("+f.Keys.Name(ui.Undo)+")", ""
	}
	if label, ok := steps.Redoable(); ok {
		redo.Help, redo.Refusal = "Redo: "+label+" ("+f.Keys.Name(ui.Redo)+")", ""
	}
	// Ctrl+Shift+Z redoes, as it does in most programs.
	again := f.Shift() && f.Pressed(ui.Undo)
	undone = f.Button(r.Cell(0, 2, 1, 6), undo) || f.Pressed(ui.Undo)
	redone = f.Button(r.Cell(1, 2, 1, 6), redo) || f.Pressed(ui.Redo) || again
	return undone, redone
}
