package scenes

import (
	"reflect"
	"slices"
	"testing"

	"deadair/gamecore"
	"deadair/internal/slowtest"
	"deadair/scenes/internal/store"
	"deadair/scenes/internal/ui"
)

func TestAReplayStepsScrubsAndIsTakenOver(t *testing.T) {
	slowtest.Skip(t)
	u := launch(t, store.Folder(t.TempDir()), ui.Input{Window: ui.MinWindow().Mul(smallScale), Density: 1})
	whole := played(t, "break-down", theEnd)
	takeOver := func(clicks ...string) *gamecore.Game {
		t.Helper()
		u.Open.Replay(whole, u.Open.Title)
		u.settle()
		for u.click("Pause"); u.button("Turn back", 0).Refusal == ""; {
			u.click("Turn back")
		}
		u.click(append(clicks, "Take over")...)
		u.settle()
		u.click("Play from here")
		g := u.game.Clone()
		u.Open.Title()
		if n := len(g.Events()); !reflect.DeepEqual(g.Events(), whole.Events()[:n]) {
			t.Fatalf("after %q the game has another history", clicks)
		}
		return g
	}
	toTurn3 := []string{"Next turn", "Next turn", "Next turn"}
	third := takeOver(toTurn3...)
	if third.Board().Turn != 3 {
		t.Errorf("three turns on is turn %d", third.Board().Turn)
	}
	on := slices.Concat(toTurn3, slices.Repeat([]string{"Step on"}, 6))
	later := takeOver(on...)
	back := takeOver(slices.Concat(on, slices.Repeat([]string{"Step back"}, 6))...)
	if later.Answered() <= third.Answered() || back.Answered() != third.Answered() {
		t.Errorf("turn 3 starts at answer %d; six steps on is %d, and six back %d", third.Answered(), later.Answered(), back.Answered())
	}
	playOn(t, later, theEnd)
	if later.Digest() != whole.Digest() {
		t.Error("the same answers from there gave another ending")
	}
	saves, _ := u.Folder.List()
	if !slices.ContainsFunc(saves, func(e store.Entry) bool {
		g, _ := store.Load(u.Rulesets, e.Path)
		return g != nil && g.Digest() == whole.Digest()
	}) {
		t.Error("the game that was watched is not among the saves")
	}
}
