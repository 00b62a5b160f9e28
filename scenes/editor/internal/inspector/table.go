package inspector

import (
	"deadair/internal/words"
	"deadair/maps"
	"deadair/maps/prefabs"
	"deadair/physics"
	"deadair/scenes/editor/internal/draft"
	"deadair/scenes/editor/internal/widgets"
	"deadair/scenes/internal/ui"
)

func (tab *Tab) showTable(f *ui.Frame, column *ui.Rect) {
	e := tab.Workspace.Episode()
	widgets.Title(f, column, "The table", words.Count(len(e.Terrain), "piece")+" of terrain. Select something to see its exact numbers here.")
	size := func(name, help string, value physics.Length, set func(*maps.Table, physics.Length)) {
		widgets.LengthRow(f, column, ui.Number{Name: name, Help: help, Min: maps.MinTable.Inches(), Max: maps.MaxTable.Inches()}, value, func(l physics.Length) {
			tab.Workspace.Draft.Edit("resize the table", func(e *maps.Episode) { set(&e.Table, l) })
		})
	}
	size("Table width", "From west to east. The north-west corner stays where it is.", e.Table.Width, func(t *maps.Table, l physics.Length) { t.Width = l })
	size("Table depth", "From north to south. The north-west corner stays where it is.", e.Table.Depth, func(t *maps.Table, l physics.Length) { t.Depth = l })
	f.Section(column, "Ground")
	ground := widgets.PickStyle(f, column, maps.Grounds(), e.Table.Ground, func(r ui.Rect, g maps.Ground) {
		tab.Swatches.Clip(f, r, "ground "+string(g), func() *maps.Episode {
			clip := prefabs.Of()
			clip.Table.Ground = g
			return clip
		})
	})
	if ground != e.Table.Ground {
		tab.Workspace.Draft.Edit("change the ground", func(e *maps.Episode) { e.Table.Ground = ground })
	}
	if invalid := tab.InvalidPieces(); len(invalid) > 0 {
		column.CutTop(8)
		if f.Button(column.CutTop(32), ui.Button{Label: "Select " + words.Count(len(invalid), "piece") + " that cannot be laid", Help: "They are off the table, or cross themselves."}) {
			var refs []draft.Ref
			for _, i := range invalid {
				refs = append(refs, draft.Ref{List: draft.Terrain, Index: i})
			}
			tab.Selection.Set(refs...)
		}
	}
	tab.showKeys(f, column)
}

func (tab *Tab) showKeys(f *ui.Frame, column *ui.Rect) {
	f.Section(column, "Keys")
	k := f.Keys.Name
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
