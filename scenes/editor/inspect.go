package editor

import (
	"fmt"

	"deadair/internal/words"

	"deadair/maps"
	"deadair/physics"
	"deadair/scenes/editor/internal/draft"
	"deadair/scenes/editor/internal/prefabs"
	"deadair/scenes/internal/ui"
)

// inspector is the state of the Terrain tab.
type inspector struct {
	pane ui.ScrollState
	// subject tells when the tab has turned to something else.
	subject string
	// id is what has been typed for a piece's id, and refusal why that is not taken.
	id, refusal string
}

// inspect fills the Terrain tab: with the settings of the tool in hand, or else
// the selection, or else the table.
func (s *Scene) inspect(f *ui.Frame, r ui.Rect) {
	v := &s.canvas.inspector
	subject := fmt.Sprint("terrain ", s.canvas.holding, len(s.selected), s.selected[:min(len(s.selected), 1)])
	if subject != v.subject {
		*v = inspector{subject: subject}
	}
	f.Form(subject, func() {
		f.Scroll(r, &v.pane, func(column *ui.Rect) {
			switch t, ok := s.tool.(adjustable); {
			case ok && s.canvas.holding != "":
				title(f, column, s.canvas.holding, s.helpInHand())
				t.adjust(s, f, column)
			case len(s.selected) > 0:
				s.inspectSelection(f, column)
			default:
				s.inspectTable(f, column)
			}
		})
	})
}

func (s *Scene) helpInHand() string {
	for _, shelf := range shelves() {
		for _, e := range shelf.entries {
			if e.name == s.canvas.holding {
				return e.help
			}
		}
	}
	return ""
}

func (s *Scene) inspectTable(f *ui.Frame, column *ui.Rect) {
	e := s.episode()
	title(f, column, "The table", words.Count(len(e.Terrain), "piece")+" of terrain. Select something to see its exact numbers here.")
	size := func(name, help string, value physics.Length, set func(*maps.Table, physics.Length)) {
		lengthRow(f, column, ui.Number{Name: name, Help: help, Min: maps.MinTable.Inches(), Max: maps.MaxTable.Inches()}, value, func(l physics.Length) {
			s.draft.Edit("resize the table", func(e *maps.Episode) { set(&e.Table, l) })
		})
	}
	size("Table width", "From west to east. The north-west corner stays where it is.", e.Table.Width, func(t *maps.Table, l physics.Length) { t.Width = l })
	size("Table depth", "From north to south. The north-west corner stays where it is.", e.Table.Depth, func(t *maps.Table, l physics.Length) { t.Depth = l })
	f.Section(column, "Ground")
	ground := pickStyle(f, column, maps.Grounds(), e.Table.Ground, func(r ui.Rect, g maps.Ground) {
		s.canvas.swatches.clip(f, r, "ground "+string(g), func() *maps.Episode {
			clip := prefabs.Of()
			clip.Table.Ground = g
			return clip
		})
	})
	if ground != e.Table.Ground {
		s.draft.Edit("change the ground", func(e *maps.Episode) { e.Table.Ground = ground })
	}
	if invalid := s.canvas.terrain.Invalid(); len(invalid) > 0 {
		column.CutTop(8)
		if f.Button(column.CutTop(32), ui.Button{Label: "Select " + words.Count(len(invalid), "piece") + " that cannot be laid", Help: "They are off the table, or cross themselves."}) {
			s.choose()
			for _, i := range invalid {
				s.selected = append(s.selected, draft.Ref{List: draft.Terrain, Index: i})
			}
		}
	}
	s.listKeys(f, column)
}

func (s *Scene) listKeys(f *ui.Frame, column *ui.Rect) {
	f.Section(column, "Keys")
	k := s.keyName
	for _, row := range [][2]string{
		{"Wheel, " + k(ui.ZoomIn) + ", " + k(ui.ZoomOut), "Zoom"},
		{"Right drag, arrows", "Move the view"},
		{k(ui.Overview) + ", " + k(ui.Centre), "Show the table, the selection"},
		{"Shift+click, " + k(ui.SelectAll), "Select more, select all"},
		{"Shift+arrows", "Nudge"},
		{k(ui.TurnLeft) + ", " + k(ui.TurnRight), "Turn; with Shift, by 90°"},
		{k(ui.Cut) + ", " + k(ui.Copy) + ", " + k(ui.Paste), "Cut, copy, paste"},
		{k(ui.Duplicate) + ", " + k(ui.Delete), "Duplicate, delete"},
		{k(ui.Undo) + ", " + k(ui.Redo), "Undo, redo"},
	} {
		r := column.CutTop(21)
		f.Text(r.CutLeft(150), row[0], ui.Plain(13))
		f.Text(r, row[1], ui.Quiet(13))
	}
}

func (s *Scene) inspectSelection(f *ui.Frame, column *ui.Rect) {
	e := s.episode()
	r := s.selected[0]
	revision := s.draft.Revision()
	// An edit may take away what is being described, so the rest waits for the next frame.
	same := func() bool { return len(s.selected) > 0 && s.selected[0] == r && r.In(s.episode()) }
	switch {
	case len(s.selected) > 1:
		title(f, column, words.Count(len(s.selected), "thing"), "")
	case r.List == draft.Terrain:
		title(f, column, nameOf(e, r), effectOf(e.Terrain[r.Index].Kind))
	default:
		title(f, column, nameOf(e, r), "")
	}
	if len(s.selected) == 1 {
		alarm(f, column, s.troubleWith(r))
	}
	s.actions(f, column)
	switch {
	case !same() || s.draft.Revision() != revision:
		return
	case len(s.selected) > 1:
		s.inspectAlike(f, column)
	case r.List == draft.Terrain:
		s.inspectPiece(f, column, r)
	default:
		s.formOf(f, column, r)
	}
	s.prune()
	if same() {
		s.inspectPlace(f, column)
	}
}

// troubleWith says what is wrong with a thing, if anything is.
func (s *Scene) troubleWith(r draft.Ref) string {
	e := s.episode()
	if problem := r.Problem(e); problem != "" {
		return capitalise(problem) + "."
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
