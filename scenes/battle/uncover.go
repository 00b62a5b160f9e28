package battle

import (
	"fmt"
	"slices"

	"deadair/gamecore"
	"deadair/scenes/internal/ui"
)

func (s *Scene) isOwn(m *gamecore.Model) bool { return m.Side == s.viewer && m.InPlay() }

// uncoverOwn moves the camera a little, if that brings the player's models out from under the panels.
func (s *Scene) uncoverOwn() {
	if q := s.question(); q != nil {
		kept := s.spotsOf(slices.Concat(s.prompts.topic.models, fixedTargets(s.options)))
		s.camera.Uncover(s.spotsOf(s.modelsWhere(s.isOwn)), append(kept, s.piecesOf(q)...))
	}
}

// findCovered notes which of the player's models lie under a panel all the same. Call it after describing the panels.
func (s *Scene) findCovered(f *ui.Frame) {
	covered := s.modelsWhere(func(m *gamecore.Model) bool {
		at := s.camera.ToScreen(m.Base.At)
		return s.isOwn(m) && s.question() != nil && !f.InputBlocked && !s.camera.InView(m.Base.At) && f.Covered(at)
	})
	if !slices.Equal(covered, s.covered) {
		s.covered = covered
		f.Redraw()
	}
}

// coveredMarks point those out: each by name, or many at once.
func (s *Scene) coveredMarks() (marks []gamecore.Mark) {
	const mostNamed = 3
	for _, id := range s.covered {
		if b := &s.animator.Board; b.Has(id) {
			marks = append(marks, gamecore.Mark{At: b.Model(id).Base.At, Label: b.Model(id).Name})
		}
	}
	if len(marks) > mostNamed {
		return []gamecore.Mark{{At: marks[0].At, Label: fmt.Sprintf("%d more of yours", len(marks))}}
	}
	return marks
}
