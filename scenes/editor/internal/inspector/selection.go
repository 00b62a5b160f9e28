package inspector

import (
	"deadair/internal/words"
	"deadair/maps"
	"deadair/maps/plane"
	"deadair/physics"
	"deadair/scenes/editor/internal/draft"
	"deadair/scenes/editor/internal/widgets"
	"deadair/scenes/internal/ui"
)

func (tab *Tab) showSelection(f *ui.Frame, column *ui.Rect) {
	e := tab.Workspace.Episode()
	r := tab.Selection.Refs[0]
	revision := tab.Workspace.Draft.Revision()
	// An edit may remove what is being described, so the rest waits for the next frame.
	same := func() bool {
		return len(tab.Selection.Refs) > 0 && tab.Selection.Refs[0] == r && r.In(tab.Workspace.Episode())
	}
	switch {
	case len(tab.Selection.Refs) > 1:
		widgets.Title(f, column, words.Count(len(tab.Selection.Refs), "thing"), "")
	case r.List == draft.Terrain:
		widgets.Title(f, column, tab.Workspace.Label(r), widgets.EffectOf(e.Terrain[r.Index].Kind))
	default:
		widgets.Title(f, column, tab.Workspace.Label(r), "")
	}
	if len(tab.Selection.Refs) == 1 {
		widgets.Problem(f, column, problemWith(e, r))
	}
	tab.showActions(f, column)
	switch {
	case !same() || tab.Workspace.Draft.Revision() != revision:
		return
	case len(tab.Selection.Refs) > 1:
		tab.showShared(f, column)
	case r.List == draft.Terrain:
		tab.showPiece(f, column, r)
	default:
		tab.Form(f, column, r)
	}
	tab.Selection.Prune()
	if same() {
		tab.showPosition(f, column)
	}
}

// problemWith says what is wrong with a thing, if anything is.
func problemWith(e *maps.Episode, r draft.Ref) string {
	if problem := r.Problem(e); problem != "" {
		return words.Sentence(problem)
	}
	if r.List != draft.Terrain || !draft.IsFitting(e.Terrain[r.Index].Kind) || len(r.Points(e)) != 2 {
		return ""
	}
	switch _, inWall := draft.Host(e, &e.Terrain[r.Index]); {
	case inWall:
		return ""
	case e.Terrain[r.Index].Kind == physics.Ladder:
		return "It leads to no roof. Drag it to a building's wall."
	default:
		return "It is in no wall. Drag it to one, unless it is meant to fill a gap."
	}
}

// showActions shows buttons for the commands that act on the selection.
func (tab *Tab) showActions(f *ui.Frame, column *ui.Rect) {
	box := draft.Bounds(tab.Workspace.Episode(), tab.Selection.Refs)
	still := ""
	if box.Size() == (physics.Point{}) {
		still = "It is the same every way round."
	}
	row := column.CutTop(30)
	column.CutTop(10)
	switch f.Choice(row, -1,
		ui.Button{Label: "Turn", Help: "A quarter turn clockwise. " + f.Keys.Name(ui.TurnLeft) + " and " + f.Keys.Name(ui.TurnRight) + " turn by less.", Refusal: still, Size: 13},
		ui.Button{Label: "Mirror", Help: "Swap east and west.", Refusal: still, Size: 13},
		ui.Button{Label: "Duplicate", Help: f.Keys.Name(ui.Duplicate), Size: 13},
		ui.Button{Label: "Delete", Help: "The doors and windows of a wall go with it.", Size: 13},
	) {
	case 0:
		tab.Selection.Turn(90)
	case 1:
		tab.Selection.Transform("", "mirror", plane.Scale(box.Middle(), -1, 1))
	case 2:
		tab.Selection.Duplicate()
	case 3:
		tab.Selection.Delete()
	}
}
