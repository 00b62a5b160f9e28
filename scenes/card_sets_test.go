package scenes

import (
	"slices"
	"testing"

	"deadair/maps"
	"deadair/scenes/internal/store"
)

func TestABookEpisodeHasTheLargerDeckOnlyIfItIsTicked(t *testing.T) {
	for clicks, want := range [][]maps.ID{nil, {"late-show"}, nil} {
		u := launchMenus(t, store.Folder(t.TempDir()))
		u.click("New game")
		for range clicks {
			u.click("Late Show cards")
		}
		u.start(0)
		if got := u.game.Setup().Episode.Book.Cards.With; !slices.Equal(got, want) {
			t.Errorf("after %d clicks the deck has %q", clicks, got)
		}
	}
}
