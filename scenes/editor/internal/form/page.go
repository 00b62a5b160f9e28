// Package form is the editor's Episode tab: forms over every part of an episode
// but its terrain. It knows a ruleset only by its vocabulary.
package form

import (
	"slices"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/physics"
	"deadair/scenes/editor/internal/draft"
	"deadair/scenes/internal/lineup"
	"deadair/scenes/internal/ui"
)

// Desk is what the forms need of the editor.
type Desk struct {
	Draft    *draft.Draft
	Rules    gamecore.Ruleset
	Rulesets gamecore.Rulesets
	// Selected is what is selected on the table, and Show selects one thing there.
	Selected []draft.Ref
	Show     func(draft.Ref)
	Deselect func()
	// Middle is the spot in the middle of the view, near which new things are put.
	Middle physics.Point
	// DrawZone and PickSpot take up a tool.
	DrawZone func(stem maps.ID, then func(*maps.Episode, maps.ID))
	PickSpot func(prompt string, then func(physics.Point))
	// Cast opens the cast builder, and calls done on coming back.
	Cast func(l *lineup.Lineup, side gamecore.Side, done func())
	Say  func(string)
}

// Page is the state of the tab. The zero Page is on its first section.
type Page struct {
	section section
	panes   [sections]ui.ScrollState
	// side indexes the side on show.
	side int
	// open is the key of the one entry of a list that is unfolded, such as "exit[0]".
	open string
	// unfolded is set until the open entry has been scrolled into sight.
	unfolded bool
	// followed is the selection when it was last followed.
	followed []draft.Ref
	review   review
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

// Describe fills the tab.
func (p *Page) Describe(f *ui.Frame, r ui.Rect, d Desk) {
	p.follow(d)
	f.Form("episode", func() {
		p.section = section(f.Choice(r.CutTop(28), int(p.section),
			ui.Button{Label: "Story", Size: 12, Help: "The title, a ready-made objective, the table and the special rules."},
			ui.Button{Label: "Sides", Size: 12, Help: "Each side's goal, budget, cast and starting place."},
			ui.Button{Label: "Zones", Size: 12, Help: "The parts of the table where models start, arrive and leave."},
			ui.Button{Label: "Features", Size: 12, Help: "Exits, things to carry, places to search and spawn points."},
			ui.Button{Label: "Ending", Size: 12, Help: "The last turn, and the victory points."},
		))
		r.CutTop(8)
		r.W += 8 // the scroll bar may use the margin
		f.Scroll(r, &p.panes[p.section], func(column *ui.Rect) {
			s := p.sheet(f, column, d)
			s.window = r
			[...]func(){story: s.story, sides: s.sides, zones: s.zones, features: s.features, ending: s.ending}[p.section]()
			column.CutTop(gap)
		})
	})
}

// Of cuts from a column the form of a zone, an item or a post, without its points.
func (p *Page) Of(f *ui.Frame, column *ui.Rect, d Desk, r draft.Ref) {
	s := p.sheet(f, column, d)
	s.pointless = true
	switch r.List {
	case draft.Zones:
		s.zone(r.Index)
	case draft.Items:
		s.item(r.Index)
	case draft.Posts:
		s.post(r.Post(s.e))
	}
}

// follow unfolds whatever has just been selected on the table, if it is in the section on show.
func (p *Page) follow(d Desk) {
	if slices.Equal(p.followed, d.Selected) {
		return
	}
	p.followed = slices.Clone(d.Selected)
	if len(d.Selected) != 1 {
		return
	}
	switch r := d.Selected[0]; {
	case r.List == draft.Zones && p.section == zones:
		p.unfold(keyOf("zone", r.Index))
	case r.List == draft.Items && p.section == features:
		p.unfold(keyOf("item", r.Index))
	case r.List == draft.Posts && p.section == sides:
		side, post := r.Post(d.Draft.Episode())
		p.side = side
		p.unfold(postKey(side, post))
	}
}

func (p *Page) unfold(key string) { p.open, p.unfolded = key, true }
