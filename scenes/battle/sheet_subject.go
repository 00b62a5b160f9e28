package battle

import (
	"cmp"

	"deadair/gamecore"
	"deadair/scenes/internal/ui"
)

// pin keeps a model on the sheet while the pointer goes to read it. It holds until the selection or the game changes.
type pin struct {
	model, selected gamecore.ModelID
	revision        int
}

func (s *Scene) pinSheet(id gamecore.ModelID) { s.dash.pin = pin{id, s.single(), s.session.Revision()} }

func (s *Scene) pinned() gamecore.ModelID {
	if p := s.dash.pin; p.selected != s.single() || p.revision != s.session.Revision() {
		s.dash.pin = pin{}
	}
	return s.dash.pin.model
}

// sheetSubject is the model under the pointer, or one that is being read about, or else the one in question.
func (s *Scene) sheetSubject() gamecore.ModelID {
	pointed := cmp.Or(s.dash.pointed, s.mouse.over, s.pinned())
	q := s.question()
	if q == nil {
		return cmp.Or(pointed, s.single(), s.last)
	}
	if a := s.mouse.hoveredAction; a != nil && !q.TakesOrders {
		pointed = cmp.Or(a.primary().Target, pointed)
	}
	return cmp.Or(pointed, s.single(), q.Model)
}

// nextTerm moves the cursor to the next term that explains itself, starting with those of the sheet.
func (s *Scene) nextTerm(f *ui.Frame) {
	s.pinSheet(s.sheetSubject())
	s.activateCursor(f)
	var sheet, others []ui.Rect
	for _, link := range f.Links() {
		if s.dash.sheet.Contains(link.Rect.Centre()) {
			sheet = append(sheet, link.Rect)
		} else {
			others = append(others, link.Rect)
		}
	}
	s.nextButton(f, append(sheet, others...))
}
