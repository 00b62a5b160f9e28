package battle

import (
	"deadair/render/paint"
	"deadair/scenes/internal/ui"
)

const legendHeight = 26

// control is an input and what it does.
type control struct{ input, effect string }

func cursorKeys(k ui.Keymap) string {
	return k.Name(ui.CursorUp) + " " + k.Name(ui.CursorLeft) + " " + k.Name(ui.CursorDown) + " " + k.Name(ui.CursorRight)
}

func panKeys(k ui.Keymap) string {
	return k.Name(ui.PanUp) + " " + k.Name(ui.PanLeft) + " " + k.Name(ui.PanDown) + " " + k.Name(ui.PanRight)
}

// showLegend lists the keys that are useful now, while the keyboard cursor is active.
func (s *Scene) showLegend(f *ui.Frame) {
	q := s.question()
	key := f.Keys.Name
	if !s.cursor.on || q == nil {
		return
	}
	legend := []control{{cursorKeys(f.Keys), "cursor"}}
	if s.list != nil {
		legend = []control{{key(ui.CursorUp) + " " + key(ui.CursorDown), "list"}, {key(ui.Confirm), "take"}}
	} else if !s.cursor.onButton {
		legend = append(legend, control{"Shift", "fine"})
	}
	legend = append(legend, control{key(ui.Skip), "click"}, control{key(ui.NextTarget), "target"})
	if q.TakesOrders || q.Pick != nil {
		legend = append(legend, control{key(ui.Next), "model"})
	}
	turnKeys := key(ui.TurnLeft) + " " + key(ui.TurnRight)
	if s.cardHasAlternatives() {
		legend = append(legend, control{turnKeys, "pick"})
	} else if s.single() != 0 && s.groundOption() != nil {
		legend = append(legend, control{turnKeys, "facing"})
	}
	if s.commandsPacks() {
		legend = append(legend, control{key(ui.NextPack), "pack"})
	}
	if len(s.hand()) > 0 {
		legend = append(legend, control{key(ui.NextCard), "card"})
	}
	legend = append(legend, control{key(ui.NextButton), "button"}, control{key(ui.Cancel), "back"})

	const space, gap = 5, 18
	input := ui.Strong(13).In(paint.Amber)
	effect := ui.Plain(13)
	width := 0.0
	for _, c := range legend {
		width += f.Width(c.input, input) + space + f.Width(c.effect, effect) + gap
	}
	shrink := min((s.panels.legend.W-gap)/width, 1) // rebound keys may have long names
	r := s.panels.legend.Centred(width*shrink+gap, legendHeight)
	f.Panel(r)
	r.CutLeft(gap)
	for _, c := range legend {
		f.Text(r.CutLeft((f.Width(c.input, input)+space)*shrink), c.input, input)
		f.Text(r.CutLeft((f.Width(c.effect, effect)+gap)*shrink), c.effect, effect)
	}
}

// showControls is the menu's list of what the mouse and the keys do.
func (s *Scene) showControls(f *ui.Frame) {
	const pitch = 27
	key := f.Keys.Name
	sections := [2][]struct {
		title    string
		controls []control
	}{{
		{"With the mouse", []control{
			{"Click", "Select, move, or make the best attack"},
			{"Click and drag", "Move, and set the facing"},
			{"Drag a box", "Select several models; " + key(ui.SelectAll) + " selects all"},
			{"Right-click", "Cancel"},
			{"Wheel, right-drag", "Zoom, pan"},
		}},
		{"Without it", []control{
			{cursorKeys(f.Keys), "Move the cursor; with Shift, finely"},
			{key(ui.Skip), "Click at the cursor; hold it to drag"},
			{key(ui.NextTarget), "Next target; with Shift, the one before"},
			{key(ui.NextCard) + ", " + key(ui.NextButton) + ", " + key(ui.NextTerm), "Next card, button, or stat to explain"},
			{key(ui.TurnLeft) + ", " + key(ui.TurnRight), "Pick another attack, or turn the facing"},
			{key(ui.ZoomIn) + " " + key(ui.ZoomOut) + ", " + panKeys(f.Keys), "Zoom, pan"},
			{key(ui.LogBack) + ", " + key(ui.LogForward), "Open and scroll the log"},
		}},
	}, {
		{"Either way", []control{
			{key(ui.Slot(0)) + " to " + key(ui.Slot(5)), "Move, shoot, fight, use, special, wait"},
			{key(ui.Confirm), "End the phase, or give the bright answer"},
			{key(ui.Cancel), "Cancel, or open the menu"},
			{key(ui.Next) + ", " + key(ui.NextPack), "Next model, next pack of the horde"},
			{key(ui.Skip), "Skip the animation, or hurry the computer"},
			{key(ui.Hint) + ", " + key(ui.Accept), "Ask for a hint; take it, or end a phase early"},
			{key(ui.Undo), "Undo, as far back as the last roll"},
			{key(ui.Save), "Save"},
			{key(ui.Ruler) + ", " + key(ui.Threat), "Ruler; shade where the enemy can attack"},
			{key(ui.Rules), "The rule for whatever you point at"},
			{key(ui.Overview), "Show the whole table"},
			{key(ui.Centre), "Close in on the selected model"},
			{key(ui.FullScreen), "Full screen"},
		}},
	}}
	r := f.Dialog("Controls", 980, 550)
	footer := r.CutBottom(44)
	for i, half := range sections {
		column := r.Cell(i, len(sections), 1, 30)
		for _, section := range half {
			f.Section(&column, section.title)
			for _, c := range section.controls {
				line := column.CutTop(pitch)
				f.Text(line.CutLeft(160), c.input, ui.Strong(14))
				f.Text(line, c.effect, ui.Plain(14))
			}
		}
	}
	f.Menu("controls", func() { s.showBack(f, footer.CutRight(160)) })
	f.Text(footer, "The keys can be changed in the settings.", ui.Quiet(13))
}
