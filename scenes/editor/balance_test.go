package editor

import (
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
)

func TestTheBalanceTabEvensTheOdds(t *testing.T) {
	c := inTheAlley(t)
	c.click("Balance", "Play the games")
	c.until("there is advice", func() bool { return !c.balance.running() })
	before := c.balance.latest.Load().odds
	if before.Games != 100 || before.Wins[0] < 75 {
		t.Fatalf("%d games were won %v", before.Games, before.Wins)
	}
	c.click("Zombies")
	c.until("the zombies' falls are on the table", func() bool { return c.balance.heat.shown == falls{c.balance.weighing, 100, 1} })
	c.click("Apply this budget")
	c.until("it has been played again", func() bool { return c.balance.latest.Load().odds.Games == 100 })
	if after := c.balance.latest.Load().odds; slices.Min(after.Wins) < 30 || c.episode().Sides[1].Budget <= 10 {
		t.Errorf("a budget of %d was won %v", c.episode().Sides[1].Budget, after.Wins)
	}
	c.ctrl(ebiten.KeyZ)
	if c.draft.Dirty() {
		t.Error("one undo did not take the budget back")
	}
}

func TestGamesStopAtAnEditOrOnLeaving(t *testing.T) {
	for name, interrupt := range map[string]func(*clerk){
		"the button": func(c *clerk) { c.click("Stop") },
		"an edit":    func(c *clerk) { c.retitle("Changed") },
		"a playtest": func(c *clerk) { c.press(ebiten.KeyF5) },
	} {
		c := inTheAlley(t)
		c.click("Balance", "2000", "Play the games")
		interrupt(c)
		if c.balance.running() || !c.balance.stopped {
			t.Errorf("the games went on after %s", name)
		}
	}
}
