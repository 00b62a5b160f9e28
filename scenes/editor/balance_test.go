package editor

import (
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"deadair/gamecore"
	"deadair/gamecore/ai"
	"deadair/internal/slowtest"
	"deadair/maps"
)

func TestTheBalanceTabEvensTheOdds(t *testing.T) {
	slowtest.Skip(t)
	u := inTheAlley(t)
	u.click("Balance", "Play the games")
	u.drain()
	before := u.tabs.balance.Run().Odds()
	if before.Games != 100 || before.Wins[0] < 75 {
		t.Fatalf("%d games were won %v", before.Games, before.Wins)
	}
	u.click("Zombies")
	u.drain()
	if side, ok := u.tabs.balance.HeatMapSide(); !ok || side != 1 {
		t.Errorf("the heat map is of side %d, and up to date: %v", side, ok)
	}
	u.click("Apply this budget")
	u.drain()
	if after := u.tabs.balance.Run().Odds(); after.Games != 100 || slices.Min(after.Wins) < 30 || u.episode().Sides[1].Budget <= 10 {
		t.Errorf("a budget of %d was won %v", u.episode().Sides[1].Budget, after.Wins)
	}
	u.ctrl(ebiten.KeyZ)
	if u.workspace.Draft.Dirty() {
		t.Error("one undo did not take the budget back")
	}
}

func TestGamesStopAtAnEditOrOnLeaving(t *testing.T) {
	for name, interrupt := range map[string]func(*user){
		"the button": func(u *user) { u.click("Stop") },
		"an edit":    func(u *user) { u.retitle("Changed") },
		"a playtest": func(u *user) { u.press(ebiten.KeyF5) },
	} {
		u := inTheAlley(t)
		u.click("Balance", "2000", "Play the games")
		interrupt(u)
		if run := u.tabs.balance.Run(); run.Running() || !run.Stopped() {
			t.Errorf("the games went on after %s", name)
		}
	}
}

func TestTheBalanceTabCountsTheStory(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays 100 games")
	}
	u := inTheAlley(t)
	u.edit(func(e *maps.Episode) {
		e.Solo.Opponent = string(gamecore.Book)
		e.Triggers = []maps.Trigger{{ID: "start"}, {ID: "late", When: []maps.Condition{{Kind: maps.IfTurn, Number: 6}}}}
	})
	u.click("Balance", "Play the games")
	u.drain()
	if got := u.tabs.balance.Run().Odds().Triggers; !slices.Equal(got, []ai.Beat{{Games: 100, Turns: 100}, {}}) {
		t.Errorf("the triggers came to %v", got)
	}
	if _, offered := u.find("Apply this budget"); offered {
		t.Error("a budget is offered for a horde that the solo rules replace")
	}
}
