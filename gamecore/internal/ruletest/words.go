package ruletest

import (
	"slices"
	"strings"

	"deadair/gamecore"
)

// Warns expects an answer's preview to have one warning that holds some words.
func (s *Story) Warns(a gamecore.Answer, words string) {
	s.T.Helper()
	if found := s.warnings(a, words); len(found) != 1 {
		s.Fail("%+v warns %q, want %q once", a, s.Game.Guide().Preview(a).Warnings, words)
	}
}

// DoesNotWarn expects an answer's preview to have no warning that holds some words.
func (s *Story) DoesNotWarn(a gamecore.Answer, words string) {
	s.T.Helper()
	if found := s.warnings(a, words); len(found) > 0 {
		s.Fail("%+v warns %q", a, found)
	}
}

func (s *Story) warnings(a gamecore.Answer, words string) []string {
	return slices.DeleteFunc(s.Game.Guide().Preview(a).Warnings, func(w string) bool { return !strings.Contains(w, words) })
}

// HasStatus expects the status on the model's sheet to hold some words.
func (a Actor) HasStatus(words string) {
	a.story.T.Helper()
	if got := a.story.Game.Guide().Sheet(a.ID).Status; !strings.Contains(got, words) {
		a.story.Fail("%s has the status %q, want %q", a.Model().Name, got, words)
	}
}
