// Package episodetab is the editor's Episode tab: forms for every part of an episode except
// its terrain. It knows a ruleset only by its vocabulary.
package episodetab

import (
	"slices"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/physics"
	"deadair/scenes/editor/internal/draft"
	"deadair/scenes/internal/lineup"
	"deadair/scenes/internal/ui"
)

// Env is what the forms need from the editor.
type Env struct {
	Draft    *draft.Draft
	Rules    gamecore.Ruleset
	Rulesets gamecore.Rulesets
	// Selected is what is selected on the table, and Select selects one thing there.
	Selected []draft.Ref
	Select   func(draft.Ref)
	Deselect func()
	// ViewCentre is the spot in the middle of the view, near which new things are put.
	ViewCentre physics.Point
	// DrawZone and PickSpot switch to a tool.
	DrawZone func(stem maps.ID, then func(*maps.Episode, maps.ID))
	PickSpot func(prompt string, then func(physics.Point))
	// EditCast opens the cast builder, and calls done on coming back.
	EditCast func(l *lineup.Lineup, side gamecore.Side, done func())
	Notify   func(string)
}

// Tab is the state of the tab.
type Tab struct {
	// env is called in each frame.
	env func() Env

	section section
	panes   [sections]ui.ScrollState
	// side indexes the side being shown.
	side int
	// open is the key of the one entry of a list that is unfolded, such as "exit[0]".
	open string
	// unfolded is set until the open entry has been scrolled into view.
	unfolded bool
	// followed is the selection when it was last followed.
	followed []draft.Ref
	review   review
}

// New returns the tab, on its first section.
func New(env func() Env) *Tab { return &Tab{env: env} }

// Button returns the tab's button.
func (*Tab) Button() ui.Button {
	return ui.Button{Label: "Episode", Help: "The story, the sides and what they play for."}
}

type section int

const (
	story section = iota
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
			ui.Button{Label: "Story", Size: 12, Help: "The title, a ready-made objective, the table and the special rules."},
			ui.Button{Label: "Sides", Size: 12, Help: "Each side's goal, budget, cast and starting place."},
			ui.Button{Label: "Zones", Size: 12, Help: "The parts of the table where models start, arrive and leave."},
			ui.Button{Label: "Features", Size: 12, Help: "Exits, things to carry, places to search and spawn points."},
			ui.Button{Label: "Ending", Size: 12, Help: "The last turn, and the victory points."},
		))
		r.CutTop(8)
		r.W += 8 // the scroll bar may use the margin
		f.Scroll(r, &t.panes[t.section], func(column *ui.Rect) {
			b := t.builder(f, column, env)
			b.window = r
			[...]func(){story: b.story, sides: b.sides, zones: b.zones, features: b.features, ending: b.ending}[t.section]()
			column.CutTop(gap)
		})
	})
}

// ShowForm adds to a column the form of a zone, an item or a post, without its position.
func (t *Tab) ShowForm(f *ui.Frame, column *ui.Rect, r draft.Ref) {
	b := t.builder(f, column, t.env())
	b.hidePosition = true
	switch r.List {
	case draft.Zones:
		b.zone(r.Index)
	case draft.Items:
		b.item(r.Index)
	case draft.Posts:
		b.post(r.Post(b.e))
	}
}

// follow opens the entry for whatever has just been selected on the table, if it is in the current section.
func (t *Tab) follow(env Env) {
	if slices.Equal(t.followed, env.Selected) {
		return
	}
	t.followed = slices.Clone(env.Selected)
	if len(env.Selected) != 1 {
		return
	}
	switch r := env.Selected[0]; {
	case r.List == draft.Zones && t.section == zones:
		t.unfold(keyOf("zone", r.Index))
	case r.List == draft.Items && t.section == features:
		t.unfold(keyOf("item", r.Index))
	case r.List == draft.Posts && t.section == sides:
		side, post := r.Post(env.Draft.Episode())
		t.side = side
		t.unfold(postKey(side, post))
	}
}

func (t *Tab) unfold(key string) { t.open, t.unfolded = key, true }
