package scenes

import (
	"testing"

	"deadair/internal/slowtest"
	"deadair/scenes/internal/store"
	"deadair/scenes/internal/ui"
)

func TestASeasonWaitsWhileOtherGamesArePlayedAndAcrossRuns(t *testing.T) {
	slowtest.Skip(t)
	folder, window := store.Folder(t.TempDir()), ui.Input{Window: ui.MinWindow().Mul(smallScale), Density: 1}
	u := launch(t, folder, window)
	u.click("Season")
	u.write("Title", len("Season One"), "Ζόμπι и café")
	u.click("The Dead Will Rise", "Begin the season", "Play episode 1")
	first := u.game.Clone()
	playOn(t, first, 2)
	u.StartGame(first)
	for range 2 {
		u.StartGame(played(t, "scavenge", 1))
	}
	u.quit()

	u = launch(t, folder, window)
	u.click("Season", "Ζόμπι и café", "Carry on episode 1")
	if u.game.Digest() != first.Digest() {
		t.Fatal("the episode did not carry on where it was left")
	}
	// It is played to its end, and the window is closed before the credits.
	first = u.game.Clone()
	playOn(t, first, theEnd)
	u.StartGame(first)
	u.quit()

	u = launch(t, folder, window)
	u.click("Season", "Play episode 2")
	if setup := u.game.Setup(); setup.Episode.Title != "The Cabin In The Woods" || setup.Season.Number != 2 {
		t.Errorf("the second episode is %q, as %+v", setup.Episode.Title, setup.Season)
	}
}
