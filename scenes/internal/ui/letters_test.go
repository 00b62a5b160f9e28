package ui

import (
	"strings"
	"testing"
)

func TestAccentsGreekAndCyrillicAreDrawn(t *testing.T) {
	setter := newTypesetter()
	for typed, want := range map[string]string{
		"Zoë Łukasz Şen": "Zoë Łukasz Şen", "Νίκος Άλκηστη": "Νίκος Άλκηστη", "Фёдор Їжак": "Фёдор Їжак",
		"Rene\u0301e": "Renée", "Nguyễn": "Nguyên",
	} {
		got := setter.drawable(typed)
		if got != want || strings.ContainsFunc(got+Capitals(got), func(letter rune) bool { return !setter.has(letter) }) {
			t.Errorf("%q is drawn as %q, want %q with a glyph for every letter", typed, got, want)
		}
	}
}
