package editor

import (
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"deadair/gamecore"
	"deadair/maps"
)

func TestAPlaytestStartsAtTheTurnChosenAgainstTheEpisodesOpponent(t *testing.T) {
	u := inTheAlley(t)
	u.edit(func(e *maps.Episode) { e.Solo.Opponent = "random" })
	var game *gamecore.Game
	u.app.Open.Battle = func(g *gamecore.Game) { game = g }
	u.click("Playtest from turn")
	u.enter("999")
	if b, _ := u.find("Playtest"); !strings.Contains(b.Refusal, "no such turn") {
		t.Errorf("for turn 999 the button says %q", b.Refusal)
	}
	u.click("Playtest from turn")
	for range len("1999") {
		u.press(ebiten.KeyBackspace)
	}
	u.enter("2")
	u.click("Playtest")
	u.until("the game starts", func() bool { return game != nil })
	if seats := game.Setup().Seats; game.Board().Turn != 2 || !slices.Equal(seats, gamecore.Seats(gamecore.Human, gamecore.Random)) {
		t.Errorf("it starts on turn %d, with %v", game.Board().Turn, seats)
	}
}
