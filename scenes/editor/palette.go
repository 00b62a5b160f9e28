package editor

import (
	"deadair/render/paint"
	"deadair/scenes/internal/ui"
)

// palette offers the tools.
func (s *Scene) palette(f *ui.Frame) {
	const columns, heading, gap = 3, 22, 4
	plate(f, s.panels.palette)
	column := s.panels.palette.Inset(8, 10)
	if f.Button(column.CutTop(32), ui.Button{Label: "Select", Help: "Select things, to move, turn or reshape them.", Command: ui.SelectTool, On: s.tool == nil}) {
		s.take(nil)
	}
	all := shelves()
	rows := 0
	for _, shelf := range all {
		rows += len(shelf.entries) / columns
	}
	height := min((column.H-float64(len(all))*heading)/float64(rows), 76)
	for _, shelf := range all {
		f.Text(column.CutTop(heading).Inset(2, 0), ui.Spaced(shelf.title), ui.Strong(10).In(paint.Dim))
		n := len(shelf.entries) / columns
		grid := column.CutTop(float64(n) * height)
		for i, e := range shelf.entries {
			picture, used := swatchButton(f, grid.Cell(i, columns, n, gap), ui.Button{Label: e.name, Help: e.help, On: s.canvas.holding == e.name})
			if e.sign != nil {
				e.sign(s, f, picture)
			} else {
				s.canvas.swatches.clip(f, picture, e.name, e.sample)
			}
			if used {
				s.take(e.tool())
				s.selected = nil
				s.tab = terrainTab
				s.canvas.holding = e.name
			}
		}
	}
}

// swatchButton describes a button with its label under a picture, and returns the room for that.
func swatchButton(f *ui.Frame, r ui.Rect, b ui.Button) (picture ui.Rect, used bool) {
	used = f.Tile(r, b)
	r = r.Inset(3, 3)
	f.Text(r.CutBottom(16), b.Label, ui.Strong(11).To(ui.Middle))
	return r, used
}
