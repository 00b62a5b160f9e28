// Package draft is the episode that is open in the editor: its history, and the edits that
// keep its parts consistent. It needs no display.
package draft

import (
	"reflect"
	"slices"

	"deadair/maps"
)

// Revision identifies one state of a draft.
type Revision int

// Draft is an episode and every state that it has been in. It need not be valid.
type Draft struct {
	// states[now] is the current state. Those after it have been undone.
	states []state
	now    int
	// latest is the last revision given out.
	latest, saved Revision
	// run names the run of edits that the next may join.
	run string
}

type state struct {
	episode  *maps.Episode
	revision Revision
	// label names the edit that led here.
	label string
}

// New returns a draft of a copy of e, with nothing to save or undo.
func New(e *maps.Episode) *Draft {
	return &Draft{states: []state{{episode: e.Clone(), revision: 1}}, latest: 1, saved: 1}
}

// Episode returns the current episode. It is immutable, so any goroutine may keep it.
func (d *Draft) Episode() *maps.Episode { return d.states[d.now].episode }

// Revision changes whenever [Draft.Episode] does. Undoing brings back an earlier one.
func (d *Draft) Revision() Revision { return d.states[d.now].revision }

// Edit changes a copy of the episode, as one step to undo. The label finishes "Undo ...". An
// edit that changes nothing is not recorded. Whatever stands on a roof stays on one, or comes down.
func (d *Draft) Edit(label string, change func(*maps.Episode)) { d.Merge("", label, change) }

// Merge is an [Draft.Edit] that joins the last step if that was of the same run,
// such as the typing in one field. Any other edit ends a run, as does [Draft.EndRun].
func (d *Draft) Merge(run, label string, change func(*maps.Episode)) {
	before := d.Episode()
	e := before.Clone()
	change(e)
	settle(e, before)
	if reflect.DeepEqual(e, before) {
		return
	}
	share(e, before)
	if run == "" || run != d.run {
		d.now++
	}
	d.latest, d.run = d.latest+1, run
	d.states = append(d.states[:d.now], state{e, d.latest, label})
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

// EndRun ends a run of edits.
func (d *Draft) EndRun() { d.run = "" }

// Undo reverts the last step, if there is one.
func (d *Draft) Undo() { d.now, d.run = max(d.now-1, 0), "" }

// Redo repeats the last step undone, if there is one.
func (d *Draft) Redo() { d.now, d.run = min(d.now+1, len(d.states)-1), "" }

// Undoable returns the label of the step that [Draft.Undo] would take back.
func (d *Draft) Undoable() (label string, ok bool) { return d.states[d.now].label, d.now > 0 }

// Redoable returns the label of the step that [Draft.Redo] would take.
func (d *Draft) Redoable() (label string, ok bool) {
	if d.now+1 == len(d.states) {
		return "", false
	}
	return d.states[d.now+1].label, true
}

// Dirty reports whether the episode is not the one last saved.
func (d *Draft) Dirty() bool { return d.Revision() != d.saved }

// MarkSaved notes that the episode as it stands is in its file.
func (d *Draft) MarkSaved() { d.saved, d.run = d.Revision(), "" }

// MarkUnsaved notes that no state of the episode is in a file, as after an import.
func (d *Draft) MarkUnsaved() { d.saved = 0 }
