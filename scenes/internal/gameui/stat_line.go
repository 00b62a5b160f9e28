package gameui

import (
	"deadair/gamecore"
	"deadair/render/paint"
	"deadair/scenes/internal/ui"
)

// StatLine fills r with a profile's numbers, each under its name.
func StatLine(f *ui.Frame, r ui.Rect, stats []gamecore.Stat) {
	f.Box(r, paint.PanelLight)
	for i, stat := range stats {
		cell := r.Inset(4, 5).Cell(i, len(stats), 1, 1)
		f.Text(cell.CutTop(15), stat.Name, ui.Quiet(11).To(ui.Middle))
		f.Text(cell, stat.Value, ui.Strong(17).To(ui.Middle))
	}
}
