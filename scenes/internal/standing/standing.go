// Package standing shows the player's standing answers, and lets them be changed.
package standing

import (
	"slices"

	"deadair/gamecore"
	"deadair/scenes/internal/app"
	"deadair/scenes/internal/ui"
)

// Legend explains the policies.
const Legend = "Ask waits for you. Offer shows the choice, and lets you go on. Always and Never answer unseen."

// RowHeight is the height that suits a [Row].
const RowHeight = 30

var names = map[gamecore.Policy]string{gamecore.Ask: "Ask", gamecore.Offered: "Offer", gamecore.Always: "Always", gamecore.Never: "Never"}

// Name returns the button label for a policy.
func Name(p gamecore.Policy) string { return names[p] }

// Set changes a standing answer, for this game and later ones.
func Set(a *app.App, rules gamecore.Ruleset, habit gamecore.Habit, p gamecore.Policy) {
	a.Settings.SetPolicy(rules.ID(), habit.ID, p)
	a.SaveSettings()
}

// On lists the habits that the player has had answered for them.
func On(a *app.App, rules gamecore.Ruleset) []gamecore.Habit {
	return slices.DeleteFunc(rules.Habits(), func(h gamecore.Habit) bool {
		p := a.Settings.Policy(rules.ID(), h)
		return !p.Answers() || p == h.Default
	})
}

// Row shows a habit, with a button for each policy that it can have.
func Row(f *ui.Frame, r ui.Rect, a *app.App, rules gamecore.Ruleset, habit gamecore.Habit) {
	const pitch, gap = 76, 5
	all := []gamecore.Policy{gamecore.Ask, gamecore.Offered, gamecore.Always, gamecore.Never}
	cells := r.CutRight(pitch * float64(len(all)))
	f.Text(r, habit.Label, ui.Plain(14))
	now := a.Settings.Policy(rules.ID(), habit)
	for i, p := range all {
		if habit.Allows(p) && f.Button(cells.Cell(i, len(all), 1, gap), ui.Button{Label: Name(p), On: p == now, Size: 13}) {
			Set(a, rules, habit, p)
		}
	}
}
