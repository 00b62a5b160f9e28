package standing

import (
	"fmt"
	"slices"
	"strings"

	"deadair/gamecore"
	"deadair/render/paint"
	"deadair/scenes/internal/app"
	"deadair/scenes/internal/ui"
)

// Dialog lists one ruleset's standing answers, over a battle.
type Dialog struct {
	// habits is nil while it is closed. Those that were on when it opened come first.
	habits []gamecore.Habit
	pane   ui.ScrollState
}

// IsOpen reports whether the dialog is showing.
func (d *Dialog) IsOpen() bool { return d.habits != nil }

// Open shows the dialog.
func (d *Dialog) Open(a *app.App, rules gamecore.Ruleset) {
	on := On(a, rules)
	off := slices.DeleteFunc(rules.Habits(), func(h gamecore.Habit) bool { return slices.Contains(on, h) })
	*d = Dialog{habits: append(on, off...)}
}

// ShowChip says in the corner of r how many standing answers are on, if any are. A click on it opens the dialog.
func (d *Dialog) ShowChip(f *ui.Frame, r ui.Rect, a *app.App, rules gamecore.Ruleset) {
	var on []string
	for _, h := range On(a, rules) {
		on = append(on, h.Label+": "+strings.ToLower(Name(a.Settings.Policy(rules.ID(), h)))+".")
	}
	if len(on) == 0 {
		return
	}
	b := ui.Button{Label: fmt.Sprintf("Standing answers: %d", len(on)), Help: strings.Join(on, " ") + " Click to change them.", Size: 12}
	if f.Button(ui.Rect{X: r.X, Y: r.Y, W: 150, H: 22}, b) {
		d.Open(a, rules)
	}
}

// Show draws the dialog.
func (d *Dialog) Show(f *ui.Frame, a *app.App, rules gamecore.Ruleset) {
	const pitch, frame = RowHeight + 4, 200
	r := f.Dialog("Standing answers", 860, min(frame+pitch*float64(len(d.habits)), f.Window.H-40))
	footer := r.CutBottom(44)
	r.CutBottom(8)
	f.Text(r.CutTop(26), Legend, ui.Quiet(14))
	f.Menu("standing", func() {
		f.Scroll(r, &d.pane, func(column *ui.Rect) {
			for _, h := range d.habits {
				line := column.CutTop(pitch).Inset(0, 2)
				mark := line.CutLeft(10)
				if a.Settings.Policy(rules.ID(), h).Answers() {
					f.Bar(mark.CutLeft(3), paint.Amber)
				}
				Row(f, line, a, rules, h)
			}
		})
		if f.Button(footer.CutRight(160), ui.Button{Label: "Back", Main: true, Command: ui.Cancel}) {
			d.habits = nil
		}
	})
	f.Text(footer, "These also hold in later games of "+rules.Vocabulary().Name+".", ui.Quiet(13))
}
