// Package episodetab is the editor's Episode tab: forms for every part of an episode except
// its terrain. It knows a ruleset only by its vocabulary.
package episodetab

import (
	"slices"

	"deadair/scenes/editor/internal/draft"
	"deadair/scenes/editor/internal/form"
	"deadair/scenes/internal/ui"
)

// Tab is the state of the tab.
type Tab struct {
	// env is called in each frame.
	env func() form.Env

	section section
	panes   [sections]form.Pane
	// side indexes the side being shown.
	side int
	// followed is the selection when it was last followed.
	followed []draft.Ref
	review   review
	// offers are the other episodes' casts, while their list is open.
	offers []offer
}

// New returns the tab, on its first section.
func New(env func() form.Env) *Tab { return &Tab{env: env} }

// Button returns the tab's button.
func (*Tab) Button() ui.Button {
	return ui.Button{Label: "Episode", Help: "The table, the sides and what they play for."}
}

type section int

const (
	basics section = iota
	sides
	zones
	features
	ending
	sections
)

// Show fills the tab.
func (t *Tab) Show(f *ui.Frame, r ui.Rect) {
	env := t.env()
	t.follow(env)
	f.Form("episode", func() {
		t.section = section(f.Choice(r.CutTop(28), int(t.section),
			ui.Button{Label: "Basics", Size: 12, Help: "The title, a ready-made objective, the table and the special rules."},
			ui.Button{Label: "Sides", Size: 12, Help: "Each side's goal, budget, cast, starting place and posts."},
			ui.Button{Label: "Zones", Size: 12, Help: "The parts of the table where models start, arrive and leave."},
			ui.Button{Label: "Features", Size: 12, Help: "Exits, items, switches, places to search and spawn points."},
			ui.Button{Label: "Ending", Size: 12, Help: "The last turn, and the victory points."},
		))
		r.CutTop(8)
		t.panes[t.section].Show(f, r, env, func(page *form.Form) {
			b := t.builder(page)
			[...]func(){basics: b.basics, sides: b.sides, zones: b.zones, features: b.features, ending: b.ending}[t.section]()
		})
	})
}

// ShowForm adds to a column the form of a zone, an item, a switch or a post, without its position.
func (t *Tab) ShowForm(f *ui.Frame, column *ui.Rect, r draft.Ref) {
	b := t.builder(form.New(f, column, t.env()))
	b.HidePosition = true
	b.thing(r)
}

// follow opens the entry for whatever has just been selected on the table, if it is in the current section.
func (t *Tab) follow(env form.Env) {
	if slices.Equal(t.followed, env.Selected) {
		return
	}
	t.followed = slices.Clone(env.Selected)
	if len(env.Selected) != 1 {
		return
	}
	switch r := env.Selected[0]; {
	case r.List == draft.Zones && t.section == zones:
		t.panes[t.section].Unfold(form.KeyOf("zone", r.Index))
	case (r.List == draft.Items || r.List == draft.Switches) && t.section == features:
		t.panes[t.section].Unfold(form.KeyOf(string(r.List.Noun()), r.Index))
	case r.List == draft.Posts && t.section == sides:
		side, post := r.Post(env.Draft.Episode())
		t.side = side
		t.panes[t.section].Unfold(postKey(side, post))
	}
}
