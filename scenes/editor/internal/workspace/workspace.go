// Package workspace holds what every part of the editor works on: the draft and its ruleset.
package workspace

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/sentence"
	"deadair/maps"
	"deadair/physics"
	"deadair/scenes/editor/internal/draft"
)

// Workspace is the open episode and its rules.
type Workspace struct {
	// Draft is replaced when another episode is opened, so read it afresh each time.
	Draft *draft.Draft

	rulesets gamecore.Rulesets
	// names and roles are for the episode cached.
	cached *maps.Episode
	names  *sentence.Writer
	roles  map[maps.SideID][]gamecore.Role
}

// New returns a workspace with an empty table.
func New(rulesets gamecore.Rulesets) *Workspace {
	return &Workspace{Draft: draft.New(EmptyTable()), rulesets: rulesets}
}

// EmptyTable returns the episode that the editor starts from.
func EmptyTable() *maps.Episode {
	const side = 48 * physics.Inch
	return &maps.Episode{Table: maps.Table{Width: side, Depth: side, Ground: maps.Grounds()[0]}}
}

// Episode returns the current episode, read-only.
func (w *Workspace) Episode() *maps.Episode { return w.Draft.Episode() }

// Rules returns the episode's ruleset, or the first if it names none that is known.
func (w *Workspace) Rules() gamecore.Ruleset {
	if rules, err := w.rulesets.For(w.Episode()); err == nil {
		return rules
	}
	return w.rulesets[0]
}

// SideIndex returns a side's index in the ruleset, or -1.
func (w *Workspace) SideIndex(id maps.SideID) int {
	return slices.IndexFunc(w.Rules().Sides(), func(side gamecore.SideInfo) bool { return side.ID == id })
}

// Roles lists the profiles that a side can hire.
func (w *Workspace) Roles(id maps.SideID) []gamecore.Role {
	w.refresh()
	if _, known := w.roles[id]; !known && w.SideIndex(id) >= 0 {
		w.roles[id] = w.Rules().Casting().Roles(gamecore.Side(w.SideIndex(id)))
	}
	return w.roles[id]
}

// refresh forgets what was worked out for an earlier state of the episode.
func (w *Workspace) refresh() {
	if e := w.Episode(); e != w.cached {
		w.cached = e
		w.names = sentence.New(w.Rules(), e)
		w.roles = map[maps.SideID][]gamecore.Role{}
	}
}

// Names returns what the current episode's things are called.
func (w *Workspace) Names() *sentence.Writer {
	w.refresh()
	return w.names
}

// Label returns what lists call a thing on the table.
func (w *Workspace) Label(r draft.Ref) string { return r.Label(w.Names()) }
