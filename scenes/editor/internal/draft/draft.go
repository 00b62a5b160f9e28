// Package draft is the episode that is open in the editor: its history, and the edits that
// keep its parts consistent. It needs no display.
package draft

import (
	"reflect"
	"slices"

	"deadair/maps"
)

// Draft is an episode and every state that it has been in. It need not be valid.
type Draft struct{ History[*maps.Episode] }

// New returns a draft of a copy of e, with nothing to save or undo.
func New(e *maps.Episode) *Draft { return &Draft{NewHistory(e.Clone())} }

// Episode returns the current episode. It is immutable, so any goroutine may keep it.
func (d *Draft) Episode() *maps.Episode { return d.Current() }

// Edit changes a copy of the episode, as one step to undo. The label finishes "Undo ...". An
// edit that changes nothing is not recorded. Whatever stands on a roof stays on one, or comes down.
func (d *Draft) Edit(label string, change func(*maps.Episode)) { d.Merge("", label, change) }

// Merge is an [Draft.Edit] that joins the last step if that was of the same run: see [History.Add].
func (d *Draft) Merge(run, label string, change func(*maps.Episode)) {
	before := d.Episode()
	e := before.Clone()
	change(e)
	settle(e, before)
	if reflect.DeepEqual(e, before) {
		return
	}
	share(e, before)
	d.Add(run, label, e)
}

// share makes e reuse the memory that it has in common with the state before, so that a long
// history of a large table stays small.
func share(e, before *maps.Episode) {
	shareTriggers(e, before)
	if reflect.DeepEqual(e.Terrain, before.Terrain) {
		e.Terrain = before.Terrain
		return
	}
	for i := range min(len(e.Terrain), len(before.Terrain)) {
		if slices.Equal(e.Terrain[i].Points, before.Terrain[i].Points) {
			e.Terrain[i].Points = before.Terrain[i].Points
		}
	}
}

func shareTriggers(e, before *maps.Episode) {
	if reflect.DeepEqual(e.Triggers, before.Triggers) {
		e.Triggers = before.Triggers
		return
	}
	for i := range min(len(e.Triggers), len(before.Triggers)) {
		if reflect.DeepEqual(&e.Triggers[i], &before.Triggers[i]) {
			e.Triggers[i] = before.Triggers[i]
		}
	}
}
