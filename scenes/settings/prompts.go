package settings

import (
	"slices"

	"deadair/gamecore"
	"deadair/scenes/internal/app"
	"deadair/scenes/internal/ui"
)

// showPrompts is the page of the standing answers, for every ruleset.
func (sc *Scene) showPrompts(f *ui.Frame, r ui.Rect, _ *ui.Rect) {
	f.Text(r.CutTop(24), "A question that is set to Always or Never is answered for you.", ui.Quiet(14))
	f.Scroll(r, &sc.pane, func(column *ui.Rect) {
		for _, rules := range sc.app.Rulesets {
			for i, habit := range rules.Habits() {
				if i == 0 {
					f.Section(column, rules.Vocabulary().Name)
				}
				line := column.CutTop(36)
				stripe(f, line, i)
				sc.showHabit(f, line.Inset(6, 3), rules, habit)
			}
		}
	})
}

func (sc *Scene) showHabit(f *ui.Frame, r ui.Rect, rules gamecore.Ruleset, habit gamecore.Habit) {
	const pitch = 100
	policies := app.Policies(habit)
	settings := &sc.app.Settings
	buttons := make([]ui.Button, len(policies))
	for i, p := range policies {
		buttons[i].Label = app.PolicyName(p)
	}
	cells := r.CutRight(3*pitch - 6)
	cells.W = float64(len(policies))*pitch - 6
	f.Text(r, habit.Label, ui.Plain(15))
	was := slices.Index(policies, settings.Policy(rules.ID(), habit))
	if i := f.Choice(cells, was, buttons...); i != was {
		settings.SetPolicy(rules.ID(), habit.ID, policies[i])
		sc.app.SaveSettings()
	}
}
