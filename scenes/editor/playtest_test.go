package editor

import (
	"slices"
	"testing"

	"deadair/gamecore"
	"deadair/maps"
)

func TestAPlaytestStartsAtTheTurnChosenAgainstTheEpisodesOpponent(t *testing.T) {
	u := inTheAlley(t)
	u.edit(func(e *maps.Episode) { e.Solo.Opponent = "random" })
	var game *gamecore.Game
	u.app.Open.Battle = func(g *gamecore.Game) { game = g }
	u.playtest.from = 2
	u.click("Playtest")
	u.until("the game starts", func() bool { return game != nil })
	if seats := game.Setup().Seats; game.Board().Turn != 2 || !slices.Equal(seats, gamecore.Seats(gamecore.Human, gamecore.Random)) {
		t.Errorf("it starts on turn %d, with %v", game.Board().Turn, seats)
	}
}
