// Package widgets has the rows, pictures and names that the editor's panels share.
package widgets

import (
	"deadair/internal/words"
	"deadair/physics"
	"deadair/render/paint"
	"deadair/scenes/internal/ui"
)

// RowHeight is the height of a [Row].
const RowHeight = 34

// Title draws the heading of a tab, with help under it.
func Title(f *ui.Frame, column *ui.Rect, name, help string) {
	f.Text(column.CutTop(28), name, ui.Strong(19))
	f.Paragraph(column, help, ui.Quiet(13))
	column.CutTop(10)
}

// Problem shows what is wrong, if anything is.
func Problem(f *ui.Frame, column *ui.Rect, text string) {
	if text != "" {
		f.Paragraph(column, text, ui.Plain(13).In(ui.ErrorColour()))
		column.CutTop(8)
	}
}

// Row draws a row's label, and returns the space for its control.
func Row(f *ui.Frame, column *ui.Rect, label string) ui.Rect {
	r := column.CutTop(RowHeight).Inset(0, 2)
	f.Text(r.CutLeft(118), label, ui.Quiet(14))
	return r
}

// LengthRow is a row with a field in inches.
func LengthRow(f *ui.Frame, column *ui.Rect, n ui.Number, value physics.Length, set func(physics.Length)) {
	n.Unit = "in"
	Problem(f, column, f.Number(Row(f, column, n.Name), value.Inches(), n, func(v float64) { set(physics.Inches(v)) }))
}

// PickStyle offers some styles by their pictures, and returns the one now chosen.
func PickStyle[T ~string](f *ui.Frame, column *ui.Rect, styles []T, chosen T, picture func(ui.Rect, T)) T {
	const columns, height = 4, 74
	rows := (len(styles) + columns - 1) / columns
	was := chosen
	grid := column.CutTop(float64(rows) * height)
	column.CutTop(8)
	for i, style := range styles {
		r, used := SwatchButton(f, grid.Cell(i, columns, rows, 4), ui.Button{Label: words.Label(style), On: style == was})
		picture(r, style)
		if used {
			chosen = style
		}
	}
	return chosen
}

// Panel draws a panel with square corners.
func Panel(f *ui.Frame, r ui.Rect) {
	f.Cover(r)
	f.Bar(r, paint.PanelLight)
	f.Bar(r.Inset(1, 1), paint.Panel)
}
