package tools

import (
	"deadair/render/paint"
	"deadair/scenes/editor/internal/widgets"
	"deadair/scenes/internal/ui"
)

// columns is how many tools the palette has in a row.
const columns = 3

func (g group) rows() int { return (len(g.entries) + columns - 1) / columns }

// ShowPalette draws the palette in r, and reports whether a tool has just been picked from it.
func (b *Toolbox) ShowPalette(f *ui.Frame, r ui.Rect) (picked bool) {
	const heading, gap = 22, 4
	widgets.Panel(f, r)
	column := r.Inset(8, 10)
	if f.Button(column.CutTop(32), ui.Button{Label: "Select", Help: "Select things, to move, turn or reshape them.", Command: ui.SelectTool, On: b.Selecting()}) {
		b.UseSelector()
	}
	all := groups()
	rows := 0
	for _, g := range all {
		rows += g.rows()
	}
	height := min((column.H-float64(len(all))*heading)/float64(rows), 76)
	for _, g := range all {
		f.Text(column.CutTop(heading).Inset(2, 0), ui.Spaced(g.title), ui.Strong(10).In(paint.Dim))
		n := g.rows()
		grid := column.CutTop(float64(n) * height)
		for i, e := range g.entries {
			picture, used := widgets.SwatchButton(f, grid.Cell(i, columns, n, gap), ui.Button{Label: e.name, Help: e.help, On: b.Name() == e.name})
			if e.icon != nil {
				e.icon(b, f, picture)
			} else {
				b.swatches.Clip(f, picture, e.name, e.sample)
			}
			if used {
				b.use(e.tool())
				b.Selection.Clear()
				b.entry = e
				picked = true
			}
		}
	}
	return picked
}

// Names lists the tools of the palette.
func Names() (names []string) {
	for _, g := range groups() {
		for _, e := range g.entries {
			names = append(names, e.name)
		}
	}
	return names
}
