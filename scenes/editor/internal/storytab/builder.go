package storytab

import (
	"deadair/gamecore/scoring"
	"deadair/maps"
	"deadair/scenes/editor/internal/form"
	"deadair/scenes/editor/internal/objectives"
	"deadair/scenes/internal/ui"
)

// builder describes the tab, for one frame.
type builder struct {
	*form.Form
	*Tab
}

// change is an edit that is refused if it would take the episode past a limit. It reports whether it was made.
func (b *builder) change(label string, change func(*maps.Episode)) (made bool) {
	before := b.Draft.Episode()
	b.Edit(label, func(e *maps.Episode) {
		change(e)
		problems := e.CheckLimits()
		made = len(problems) == 0
		if !made {
			b.Notify("That cannot be done: " + problems[0].Cause + ".")
			*e = *before.Clone()
		}
	})
	return made
}

func (b *builder) writer(e *maps.Episode) objectives.Writer { return objectives.NewWriter(e, b.Rules) }

// keepVerdict is for calling before any points are added.
func (b *builder) keepVerdict(e *maps.Episode) {
	if scoring.KeepVerdict(e, b.Rules) {
		b.Explain(verdictNote)
	}
}

const verdictNote = "Points now decide who wins, so the rules' own victory has been given some too. They are under Ending in the Episode tab."

// scrolling fills the rest of the column with one that scrolls. It passes on the part that can be seen.
func (b *builder) scrolling(state *ui.ScrollState, describe func(window ui.Rect)) {
	outer := b.Column
	window := *outer
	window.W += 8 // the scroll bar may use the margin
	b.Frame.Scroll(window, state, func(column *ui.Rect) {
		b.Column = column
		describe(window)
	})
	b.Column = outer
}

// command is one line of a menu.
type command struct {
	ui.Button
	do func()
}

func newCommand(label, help string, do func()) command {
	return command{ui.Button{Label: label, Help: help}, do}
}

func (c command) refusedIf(wrong bool, refusal string) command {
	if wrong {
		c.Refusal = refusal
	}
	return c
}

// menu makes r open a list of commands, and does the one that is chosen.
func (b *builder) menu(r ui.Rect, button ui.Button, list func() []command) {
	var commands []command
	chosen, ok := b.Frame.Popup(r, button, func() (buttons []ui.Button) {
		commands = list()
		for _, c := range commands {
			buttons = append(buttons, c.Button)
		}
		return buttons
	})
	if ok {
		commands[chosen].do()
	}
}
