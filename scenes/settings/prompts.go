package settings

import (
	"deadair/scenes/internal/standing"
	"deadair/scenes/internal/ui"
)

// showPrompts is the page of the standing answers, for every ruleset.
func (sc *Scene) showPrompts(f *ui.Frame, r ui.Rect, _ *ui.Rect) {
	f.Text(r.CutTop(24), standing.Legend, ui.Quiet(14))
	f.Scroll(r, &sc.pane, func(column *ui.Rect) {
		for _, rules := range sc.app.Rulesets {
			for i, habit := range rules.Habits() {
				if i == 0 {
					f.Section(column, rules.Vocabulary().Name)
				}
				line := column.CutTop(36)
				stripe(f, line, i)
				standing.Row(f, line.Inset(6, 3), sc.app, rules, habit)
			}
		}
	})
}
