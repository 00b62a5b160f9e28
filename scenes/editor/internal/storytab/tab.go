// Package storytab is the editor's Story tab. It shows triggers, objectives and the conditions
// of exits and spawns as sentences, and a click on a word changes what it stands for.
package storytab

import (
	"slices"

	"deadair/gamecore/checks"
	"deadair/gamecore/sentence"
	"deadair/maps"
	"deadair/scenes/editor/internal/canvas"
	"deadair/scenes/editor/internal/draft"
	"deadair/scenes/editor/internal/form"
	"deadair/scenes/internal/ui"
)

// Env is what the tab needs from the editor.
type Env struct {
	// Form is called in each frame.
	Form   func() form.Env
	Canvas *canvas.Canvas
	// StopPicking puts down whatever tool is waiting for a click on the table.
	StopPicking func()
	// Findings returns what the checks have found.
	Findings func() []checks.Finding
}

// Tab is the state of the tab. It shows either a list, or the page of one entry.
type Tab struct {
	env Env
	// draft is the one that the rest is about.
	draft   *draft.Draft
	section section
	lists   [sections]list
	// open is the entry whose page is shown, and pointed the one in a list that the pointer is on.
	open    bookmark
	pointed entry
	scroll  ui.ScrollState
	typing  typing
	waiting waiting
	// fresh names a clause that has just been added. picking is the episode on which a click is awaited for a value.
	fresh   string
	picking *maps.Episode
}

// New returns the tab, on its list of triggers.
func New(env Env) *Tab { return &Tab{env: env} }

// Button returns the tab's button.
func (*Tab) Button() ui.Button {
	return ui.Button{Label: "Story", Help: "What happens during the game, and what each side is after."}
}

type section int

const (
	triggers section = iota
	goals
	gates
	recipes
	sections
)

// nouns lists the kinds of entry in a section.
func (s section) nouns() []maps.Noun {
	return [sections][]maps.Noun{triggers: {maps.ATrigger}, goals: {maps.AnObjective}, gates: {sentence.AnExit, sentence.ASpawn}}[s]
}

func (s section) count(e *maps.Episode) (n int) {
	for _, noun := range s.nouns() {
		n += count(e, noun)
	}
	return n
}

// Open shows the entry at or above a path in the file, such as "exit[0].when", and reports whether there is one.
func (t *Tab) Open(key string) bool {
	env := t.current()
	en, ok := entryAt(key)
	if !ok || !en.in(env.Draft.Episode()) {
		return false
	}
	t.turnTo(en)
	return true
}

// turnTo opens the page of an entry of the draft as it now stands.
func (t *Tab) turnTo(en entry) {
	for s := range sections {
		if slices.Contains(s.nouns(), en.noun) {
			t.section = s
		}
	}
	t.open = mark(t.draft.Episode(), en)
	t.scroll = ui.ScrollState{}
	t.typing = typing{}
}

// current returns what forms need in this frame, having caught up with any change to the draft.
func (t *Tab) current() form.Env {
	env := t.env.Form()
	if t.draft != env.Draft {
		*t = Tab{env: t.env, draft: env.Draft}
	}
	t.open.follow(env.Draft.Episode())
	return env
}

// Show fills the tab.
func (t *Tab) Show(f *ui.Frame, r ui.Rect) {
	env := t.current()
	if t.picking != nil && t.picking != env.Draft.Episode() {
		t.picking = nil
		t.env.StopPicking()
	}
	pointed := t.pointed
	t.pointed = entry{}
	f.Form("story", func() {
		b := &builder{Form: form.New(f, &r, env), Tab: t}
		if b.Episode.IsMap() {
			b.Note("Nobody plays on this table yet. Choose an objective under Basics in the Episode tab, and then tell its story here.")
			return
		}
		b.chooseSection()
		switch {
		case t.open.isSet():
			b.page(t.open.entry)
		case t.section == recipes:
			b.recipes()
		default:
			b.list(&t.lists[t.section])
		}
	})
	if t.pointed != pointed {
		f.Redraw()
	}
}

func (b *builder) chooseSection() {
	row := b.Column.CutTop(28)
	b.Column.CutTop(8)
	widths := [sections]float64{triggers: 0.21, goals: 0.25, gates: 0.33, recipes: 0.21}
	room := row.W - form.Gap*float64(sections-1)
	for s, button := range [sections]ui.Button{
		triggers: {Label: "Triggers", Help: "Things that happen when their time comes: dialogue, arrivals, doors, darkness."},
		goals:    {Label: "Objectives", Help: "What a side is told to do, and scores for."},
		gates:    {Label: "Exits, spawns", Help: "When each exit is open, and when each spawn point brings more."},
		recipes:  {Label: "Recipes", Help: "Ready-made pieces of story, to drop in and adjust."},
	} {
		button.Size = 12
		button.On = section(s) == b.section
		if b.Frame.Button(row.CutLeft(room*widths[s]), button) {
			b.closePage()
			b.section = section(s)
		}
		row.CutLeft(form.Gap)
	}
}
