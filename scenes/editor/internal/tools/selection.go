package tools

import (
	"slices"
	"sync"

	"deadair/render/paint"
	"deadair/scenes/editor/internal/canvas"
	"deadair/scenes/editor/internal/draft"
	"deadair/scenes/editor/internal/workspace"
	"deadair/scenes/internal/ui"
)

// Selection is the things that are selected on the table, and the commands that act on them.
type Selection struct {
	// Refs are always in the draft by the time that a tab or a tool sees them.
	Refs []draft.Ref
	// point is the chosen point of the one thing selected, counted from 1.
	point int
	// pileTop is the topmost thing at a spot where repeated clicks are selecting the ones beneath.
	pileTop *draft.Ref
	pasting *pasting

	workspace *workspace.Workspace
	canvas    *canvas.Canvas
	frame     *ui.Frame
	notifier  Notifier
	// useSelector switches to the tool that can move what a command has selected.
	useSelector func()
}

// Set replaces the selection.
func (s *Selection) Set(refs ...draft.Ref) {
	s.Refs = refs
	s.point = 0
	s.pileTop = nil
}

// Clear selects nothing.
func (s *Selection) Clear() { s.Set() }

func (s *Selection) has(r draft.Ref) bool { return slices.Contains(s.Refs, r) }

func (s *Selection) toggle(r draft.Ref) {
	if s.has(r) {
		s.Set(slices.DeleteFunc(s.Refs, func(o draft.Ref) bool { return o == r })...)
	} else {
		s.Set(append(s.Refs, r)...)
	}
}

// Prune drops whatever an edit has removed.
func (s *Selection) Prune() {
	s.Refs = slices.DeleteFunc(s.Refs, func(r draft.Ref) bool { return !r.In(s.workspace.Episode()) })
}

// PruneAfter runs an undo or a redo. It drops what is selected in any list that grows or
// shrinks, since those refs may then name other things.
func (s *Selection) PruneAfter(step func()) {
	before := s.workspace.Episode()
	step()
	after := s.workspace.Episode()
	s.Refs = slices.DeleteFunc(s.Refs, func(r draft.Ref) bool { return r.List.Len(before) != r.List.Len(after) })
}

// carried returns a function that lists, once, all that moves with the selection.
func (s *Selection) carried() func() []draft.Ref {
	return sync.OnceValue(func() []draft.Ref { return draft.Carried(s.workspace.Episode(), s.Refs) })
}

func (s *Selection) draw(f *ui.Frame) {
	s.Prune()
	for _, r := range s.Refs {
		s.canvas.DrawThing(f, s.workspace.Episode(), r, 2, paint.Amber)
	}
}
