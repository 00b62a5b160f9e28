package gameui

import (
	"deadair/gamecore"
	"deadair/render"
	"deadair/render/paint"
	"deadair/scenes/internal/ui"
)

// TurnTrack lists the steps of a turn on one line at the left of r, with the present one lit. Each explains
// itself under the pointer. In a phase that is no part of a turn, such as deployment, it names the phase.
func TurnTrack(f *ui.Frame, r ui.Rect, primer *gamecore.Primer, phase string, acting gamecore.SideInfo) {
	const arrow = 12
	style := ui.Quiet(12)
	present := primer.StepOf(phase, acting)
	if present < 0 {
		f.Text(r, phase, ui.Plain(style.Size))
		return
	}
	lit := ui.Strong(style.Size).In(paint.Amber)
	for i, step := range primer.Steps {
		if i > 0 {
			f.Text(r.CutLeft(arrow), "›", style.In(render.Fade(paint.Dim, 0.7)).To(ui.Middle))
		}
		// Every name has room to be lit, so that none moves.
		cell := r.CutLeft(f.Width(step.Name, lit) + 1)
		f.Tip(cell, step.Name+". "+step.Text)
		if i == present {
			f.Text(cell, step.Name, lit)
		} else {
			f.Text(cell, step.Name, style.To(ui.Middle))
		}
	}
}
