package store

import (
	"strings"
	"testing"

	"deadair/maps"
)

func TestAnEpisodesTitleIsNeverAPath(t *testing.T) {
	for title, want := range map[string]string{
		"../../.bashrc": "bashrc", `C:\Windows`: "c-windows", "": "untitled", "/?*": "untitled", "CON": "con-episode",
		strings.Repeat("é", 300): strings.Repeat("é", 40),
	} {
		if got := (&Document{Episode: &maps.Episode{Title: title}}).Stem(); got != want {
			t.Errorf("%q suggests %q", title, got)
		}
	}
}
