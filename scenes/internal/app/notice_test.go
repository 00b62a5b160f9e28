package app

import (
	"errors"
	"strings"
	"testing"

	"deadair/scenes/internal/ui"
)

func TestALongListOfProblemsIsShownAsTheFirstAndACount(t *testing.T) {
	a := &App{Frame: ui.NewFrame()}
	a.NotifyError("It failed", errors.New("a.toml:1: first"+strings.Repeat("\na.toml:2: another", 29)))
	if want := "It failed: a.toml:1: first (and 29 more problems)"; a.notice.text != want {
		t.Errorf("the notice is %q, want %q", a.notice.text, want)
	}
}
