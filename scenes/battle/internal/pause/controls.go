package pause

import (
	"deadair/scenes/battle/internal/pointer"
	"deadair/scenes/internal/ui"
)

// showControls is the menu's list of what the mouse and the keys do.
func (m *Menu) showControls(f *ui.Frame) {
	const pitch = 27
	key := f.Keys.Name
	sections := [2][]struct {
		title    string
		controls []pointer.Control
	}{{
		{"With the mouse", []pointer.Control{
			{Input: "Click", Effect: "Select, move, or make the best attack"},
			{Input: "Click and drag", Effect: "Move, and set the facing"},
			{Input: "Drag a box", Effect: "Select several models; " + key(ui.SelectAll) + " selects all"},
			{Input: "Right-click", Effect: "Cancel"},
			{Input: "Wheel, right-drag", Effect: "Zoom, pan"},
		}},
		{"Without it", []pointer.Control{
			{Input: pointer.CursorKeys(f.Keys), Effect: "Move the cursor; with Shift, finely"},
			{Input: key(ui.Skip), Effect: "Click at the cursor; hold it to drag"},
			{Input: key(ui.NextTarget), Effect: "Next target; with Shift, the one before"},
			{Input: key(ui.NextCard) + ", " + key(ui.NextButton) + ", " + key(ui.NextTerm), Effect: "Next card, button, or stat to explain"},
			{Input: key(ui.TurnLeft) + " and " + key(ui.TurnRight), Effect: "Pick another attack, or turn the facing"},
			{Input: key(ui.ZoomIn) + " and " + key(ui.ZoomOut), Effect: "Zoom in and out"},
			{Input: pointer.PanKeys(f.Keys), Effect: "Pan"},
			{Input: key(ui.LogBack) + ", " + key(ui.LogForward), Effect: "Open and scroll the log"},
		}},
	}, {
		{"Either way", []pointer.Control{
			{Input: key(ui.Slot(0)) + " to " + key(ui.Slot(5)), Effect: "Move, shoot, fight, use, special, wait"},
			{Input: key(ui.Confirm), Effect: "End the phase, or give the bright answer"},
			{Input: key(ui.Cancel), Effect: "Cancel, or open the menu"},
			{Input: key(ui.Next) + ", " + key(ui.NextPack), Effect: "Next model, next pack of the horde"},
			{Input: key(ui.Skip), Effect: "Skip the animation, or hurry the computer"},
			{Input: key(ui.Hint) + ", " + key(ui.Accept), Effect: "Ask for a hint; take it, or end a phase early"},
			{Input: key(ui.Undo), Effect: "Undo, as far back as the last roll"},
			{Input: key(ui.Save), Effect: "Save"},
			{Input: key(ui.Ruler) + ", " + key(ui.Threat), Effect: "Ruler; shade where the enemy can attack"},
			{Input: key(ui.Rules), Effect: "The rule for whatever you point at"},
			{Input: key(ui.Overview), Effect: "Show the whole table"},
			{Input: key(ui.Centre), Effect: "Close in on the selected model"},
			{Input: key(ui.FullScreen), Effect: "Full screen"},
		}},
	}}
	r := f.Dialog("Controls", 980, 570)
	footer := r.CutBottom(44)
	for i, half := range sections {
		column := r.Cell(i, len(sections), 1, 30)
		for _, section := range half {
			f.Section(&column, section.title)
			for _, c := range section.controls {
				line := column.CutTop(pitch)
				f.Text(line.CutLeft(160), c.Input, ui.Strong(14))
				f.Text(line, c.Effect, ui.Plain(14))
			}
		}
	}
	f.Menu("controls", func() { m.showBack(f, footer.CutRight(160)) })
	f.Text(footer, "The keys can be changed in the settings.", ui.Quiet(13))
}
