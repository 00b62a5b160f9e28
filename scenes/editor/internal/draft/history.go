package draft

import "reflect"

// Revision identifies one state in a history.
type Revision int

// History is a document, and every state that it has been in. No state may change once it is added.
type History[T any] struct {
	// states[now] is the current state. Those after it have been undone.
	states []state[T]
	now    int
	// latest is the last revision given out.
	latest, saved Revision
	// run names the run of edits that the next may join.
	run string
}

type state[T any] struct {
	document T
	revision Revision
	// label names the edit that led here.
	label string
}

// NewHistory returns a history with nothing to save or undo.
func NewHistory[T any](document T) History[T] {
	return History[T]{states: []state[T]{{document: document, revision: 1}}, latest: 1, saved: 1}
}

// Current returns the document as it stands.
func (h *History[T]) Current() T { return h.states[h.now].document }

// Revision changes whenever the document does. Undoing brings back an earlier one.
func (h *History[T]) Revision() Revision { return h.states[h.now].revision }

// Add makes a new state the current one, as one step to undo. The label finishes "Undo ...". It joins the last
// step if that was of the same run, such as the typing in one field. Any other step ends a run, as does [History.EndRun].
// A run that comes back to where it began, as when a field undoes its own typing, leaves no step.
func (h *History[T]) Add(run, label string, document T) {
	switch {
	case run == "" || run != h.run:
		h.now++
	case reflect.DeepEqual(document, h.states[h.now-1].document):
		h.states = h.states[:h.now]
		h.Undo()
		return
	}
	h.latest++
	h.run = run
	h.states = append(h.states[:h.now], state[T]{document, h.latest, label})
}

// EndRun ends a run of edits.
func (h *History[T]) EndRun() { h.run = "" }

// Undo reverts the last step, if there is one.
func (h *History[T]) Undo() { h.now, h.run = max(h.now-1, 0), "" }

// Redo repeats the last step undone, if there is one.
func (h *History[T]) Redo() { h.now, h.run = min(h.now+1, len(h.states)-1), "" }

// Undoable returns the label of the step that [History.Undo] would take back.
func (h *History[T]) Undoable() (label string, ok bool) { return h.states[h.now].label, h.now > 0 }

// Redoable returns the label of the step that [History.Redo] would take.
func (h *History[T]) Redoable() (label string, ok bool) {
	if h.now+1 == len(h.states) {
		return "", false
	}
	return h.states[h.now+1].label, true
}

// Dirty reports whether the document is not the one last saved.
func (h *History[T]) Dirty() bool { return h.Revision() != h.saved }

// MarkSaved notes that the document as it stands is in its file.
func (h *History[T]) MarkSaved() { h.saved, h.run = h.Revision(), "" }

// KeepSaved is [History.MarkSaved] for a document that is saved at every change: the run goes on.
func (h *History[T]) KeepSaved() { h.saved = h.Revision() }

// MarkUnsaved notes that no state of the document is in a file, as after an import.
func (h *History[T]) MarkUnsaved() { h.saved = 0 }
