package pointer

import (
	"deadair/render/paint"
	"deadair/scenes/battle/internal/panels"
	"deadair/scenes/internal/ui"
)

// Control is an input and what it does.
type Control struct{ Input, Effect string }

// CursorKeys names the keys that move the cursor.
func CursorKeys(k ui.Keymap) string {
	return k.Name(ui.CursorUp) + " " + k.Name(ui.CursorLeft) + " " + k.Name(ui.CursorDown) + " " + k.Name(ui.CursorRight)
}

// PanKeys names the keys that pan the camera.
func PanKeys(k ui.Keymap) string {
	return k.Name(ui.PanUp) + " " + k.Name(ui.PanLeft) + " " + k.Name(ui.PanDown) + " " + k.Name(ui.PanRight)
}

// ShowLegend lists the keys that are useful now, while the keyboard cursor is active.
func (cu *Cursor) ShowLegend(f *ui.Frame) {
	q := cu.Shown.Question()
	key := f.Keys.Name
	if !cu.On || q == nil {
		return
	}
	legend := []Control{{CursorKeys(f.Keys), "cursor"}}
	if cu.Selection.List != nil {
		legend = []Control{{key(ui.CursorUp) + " " + key(ui.CursorDown), "list"}, {key(ui.Confirm), "take"}}
	} else if !cu.OnButton {
		legend = append(legend, Control{"Shift", "fine"})
	}
	legend = append(legend, Control{key(ui.Skip), "click"}, Control{key(ui.NextTarget), "target"})
	if q.TakesOrders || q.Pick != nil {
		legend = append(legend, Control{key(ui.Next), "model"})
	}
	turnKeys := key(ui.TurnLeft) + " " + key(ui.TurnRight)
	if cu.Mouse.cardHasAlternatives() {
		legend = append(legend, Control{turnKeys, "pick"})
	} else if cu.Selection.Single() != 0 && cu.Selection.GroundOption() != nil {
		legend = append(legend, Control{turnKeys, "facing"})
	}
	if cu.Selection.CommandsPacks() {
		legend = append(legend, Control{key(ui.NextPack), cu.Shown.PackTable().Noun()})
	}
	if len(cu.Shown.Hand()) > 0 {
		legend = append(legend, Control{key(ui.NextCard), "card"})
	}
	legend = append(legend, Control{key(ui.NextButton), "button"}, Control{key(ui.Cancel), "back"})

	const space, gap = 5, 18
	input := ui.Strong(13).In(paint.Amber)
	effect := ui.Plain(13)
	width := 0.0
	for _, c := range legend {
		width += f.Width(c.Input, input) + space + f.Width(c.Effect, effect) + gap
	}
	shrink := min((cu.Panels.Legend.W-gap)/width, 1) // rebound keys may have long names
	r := cu.Panels.Legend.Centred(width*shrink+gap, panels.LegendHeight)
	f.Panel(r)
	r.CutLeft(gap)
	for _, c := range legend {
		f.Text(r.CutLeft((f.Width(c.Input, input)+space)*shrink), c.Input, input)
		f.Text(r.CutLeft((f.Width(c.Effect, effect)+gap)*shrink), c.Effect, effect)
	}
}
