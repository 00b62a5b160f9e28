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

func TestEachProblemInANoticeHasItsOwnLine(t *testing.T) {
	f, style := ui.NewFrame(), ui.Plain(15)
	var one, two ui.Vec
	f.Tick(ui.Input{Window: ui.Vec{X: 1280, Y: 720}}, 0, func() {
		one = notice{text: "yard.toml:3: no depth"}.size(f, style)
		two = notice{text: "yard.toml:3: no depth\nyard.toml:4: no"}.size(f, style)
	})
	if one.Y == 0 || two.X != one.X || two.Y != 2*one.Y {
		t.Errorf("one problem takes %v, and two take %v", one, two)
	}
}
