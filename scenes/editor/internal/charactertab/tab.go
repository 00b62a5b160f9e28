// Package charactertab is the editor's Characters tab: an episode's own profiles and weapons, and its cards.
// It knows a ruleset only by its designs.
package charactertab

import (
	"strings"

	"deadair/gamecore/design"
	"deadair/maps"
	"deadair/scenes/editor/internal/draft"
	"deadair/scenes/editor/internal/form"
	"deadair/scenes/internal/ui"
)

// Env is what the tab needs from the editor.
type Env struct {
	// Form is called in each frame.
	Form func() form.Env
	// Table returns the part of the window that shows the table.
	Table func() ui.Rect
	// PostForm adds the form of a post to a column.
	PostForm func(*ui.Frame, *ui.Rect, draft.Ref)
}

// Tab is the state of the tab.
type Tab struct {
	env     Env
	section section
	panes   [sections]form.Pane
	// colourPart indexes the part of a figure that the palette paints.
	colourPart int

	// book and problems are for the episode cached.
	cached   *maps.Episode
	book     *design.Book
	problems []maps.Problem
}

type section int

const (
	profiles section = iota
	weapons
	cards
	sections
)

// New returns the tab, on its first section.
func New(env Env) *Tab { return &Tab{env: env} }

// Button returns the tab's button.
func (*Tab) Button() ui.Button {
	return ui.Button{Label: "Characters", Help: "People, monsters and weapons of this episode's own, and its cards."}
}

// Open turns to a path in the file, such as "profile[0].stats", and reports whether that is one of the tab's.
func (t *Tab) Open(key string) bool {
	entry, _, _ := strings.Cut(key, ".")
	list, _, _ := strings.Cut(entry, "[")
	at, ours := map[string]section{"profile": profiles, "weapon": weapons, "cards": cards}[list]
	if ours {
		t.section = at
		t.panes[at].Unfold(entry)
	}
	return ours
}

// builder describes the tab's forms, for one frame.
type builder struct {
	*form.Form
	*Tab
	shelf
}

// Show fills the tab.
func (t *Tab) Show(f *ui.Frame, r ui.Rect) {
	env := t.env.Form()
	rules := newShelf(env.Rules)
	if e := env.Draft.Episode(); e != t.cached {
		t.cached = e
		t.book, t.problems = rules.standard.With(&e.Book)
	}
	t.showPreview(f, env)
	f.Form("characters", func() {
		t.section = section(f.Choice(r.CutTop(28), int(t.section),
			ui.Button{Label: "Profiles", Size: 12, Help: "Kinds of person and of monster."},
			ui.Button{Label: "Weapons", Size: 12, Help: "Weapons and other gear."},
			ui.Button{Label: "Cards", Size: 12, Help: "Which cards are played with, and how many are dealt."},
		))
		r.CutTop(8)
		t.panes[t.section].Show(f, r, env, func(page *form.Form) {
			b := &builder{page, t, rules}
			switch {
			case b.Episode.IsMap():
				b.Note("Nobody plays on this table yet. Choose an objective in the Episode tab, or add the sides there.")
			case t.section == profiles:
				b.list(maps.AProfile, "A profile is a kind of model. Make one from any that these rules have, and then put it on the table, in a cast or in a spawn.")
			case t.section == weapons:
				b.list(maps.AWeapon, "Make a weapon from any that these rules have, and then give it to a profile.")
			default:
				b.decks()
			}
		})
	})
}
