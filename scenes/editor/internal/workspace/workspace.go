// Package workspace holds what every part of the editor works on: the draft and its ruleset.
package workspace

import (
	"slices"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/physics"
	"deadair/scenes/editor/internal/draft"
)

// Workspace is the open episode and its rules.
type Workspace struct {
	// Draft is replaced when another episode is opened, so read it afresh each time.
	Draft *draft.Draft

	rulesets gamecore.Rulesets
	roles    map[sideKey][]gamecore.Role
}

// sideKey names a side of a ruleset.
type sideKey struct {
	rules maps.RulesID
	side  maps.SideID
}

// New returns a workspace with an empty table.
func New(rulesets gamecore.Rulesets) *Workspace {
	return &Workspace{Draft: draft.New(EmptyTable()), rulesets: rulesets, roles: map[sideKey][]gamecore.Role{}}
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
	key := sideKey{w.Rules().ID(), id}
	if _, known := w.roles[key]; !known && w.SideIndex(id) >= 0 {
		w.roles[key] = w.Rules().Casting().Roles(gamecore.Side(w.SideIndex(id)))
	}
	return w.roles[key]
}
