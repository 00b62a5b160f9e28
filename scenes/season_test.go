package scenes

import (
	"testing"

	"deadair/scenes/internal/store"
	"deadair/scenes/internal/ui"
)

func TestASeasonWaitsWhileOtherGamesArePlayedAndAcrossRuns(t *testing.T) {
	folder, window := store.Folder(t.TempDir()), ui.Input{Window: ui.MinWindow().Mul(thumbnail), Density: 1}
	v := enter(t, folder, window)
	v.click("Season")
	v.write("Title", len("Season One"), "Ζόμπι и café")
	v.click("The Dead Will Rise", "Begin the season", "Play episode 1")
	first := v.game.Clone()
	playOn(t, first, 2)
	v.StartGame(first)
	for range 2 {
		v.StartGame(played(t, "scavenge", 1))
	}
	v.quit()

	v = enter(t, folder, window)
	v.click("Season", "Ζόμπι и café", "Carry on episode 1")
	if v.game.Digest() != first.Digest() {
		t.Fatal("the episode did not carry on where it was left")
	}
	// It is played to its end, and the window is closed before the credits.
	first = v.game.Clone()
	playOn(t, first, theEnd)
	v.StartGame(first)
	v.quit()

	v = enter(t, folder, window)
	v.click("Season", "Play episode 2")
	if setup := v.game.Setup(); setup.Episode.Title != "The Cabin In The Woods" || setup.Season.Number != 2 {
		t.Errorf("the second episode is %q, as %+v", setup.Episode.Title, setup.Season)
	}
}
