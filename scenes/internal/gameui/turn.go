package gameui

import (
	"strconv"

	"deadair/gamecore"
	"deadair/render"
	"deadair/render/paint"
	"deadair/scenes/internal/ui"
)

// TurnBadge fills r with the turn and the number of the last, on the colour of the side that is up.
func TurnBadge(f *ui.Frame, r ui.Rect, side gamecore.SideInfo, turn, last int) {
	f.Box(r, render.Mix(paint.Panel, f.DisplayColour(paint.SideColour(side)), 0.35))
	if turn == 0 {
		f.Text(r, "SET-UP", ui.Strong(15).To(ui.Middle))
		return
	}
	r = r.Inset(2, 2)
	f.Text(r.CutBottom(12), "of "+strconv.Itoa(last), ui.Plain(11).To(ui.Middle))
	f.Text(r, "TURN "+strconv.Itoa(turn), ui.Strong(15).To(ui.Middle))
}
