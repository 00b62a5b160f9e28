package scenes

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"deadair/gamecore/quick"
	"deadair/internal/slowtest"
	"deadair/maps"
	"deadair/scenes/internal/store"
)

func TestQuickGameWaitsOnlyOnceAndItsTasksDifferAcrossLaunches(t *testing.T) {
	slowtest.Skip(t)
	folder := store.Folder(t.TempDir())
	u := launchMenus(t, folder)
	u.click("Quick game")
	u.await("Another table")
	var last *quick.Seed
	for range 2 {
		u.start(survivors)
		now := folder.QuickTables().Last
		if last != nil && !now.Unlike(*last) {
			t.Errorf("table %d is like table %d before it", *now, *last)
		}
		last = now
		u.quit()
		u = launchMenus(t, folder)
		u.click("Quick game") // and nothing is drained, so the table must have been ready
	}
	u.drain()
}

// stockTables makes Quick game's next tables copies of a built-in episode, so that a test need not wait for any.
func stockTables(t *testing.T, folder store.Folder, titles ...string) {
	t.Helper()
	var tables store.QuickTables
	for i, title := range titles {
		e := maps.Builtin()[0].Episode
		e.Title = title
		tables.Ready = append(tables.Ready, quick.Table{Seed: quick.Seed(i), Episode: e, Wins: 16, Games: 30})
	}
	if err := folder.SaveQuickTables(tables); err != nil {
		t.Fatal(err)
	}
}

func TestTheCreditsOfAQuickGameOfferAnotherTable(t *testing.T) {
	slowtest.Skip(t)
	u := launchMenus(t, store.Folder(t.TempDir()))
	stockTables(t, u.Folder, "One", "Two", "Three", "Four", "Five", "Six")
	u.click("Quick game", "Another table")
	u.start(survivors)
	playOn(t, u.game, theEnd)
	u.Open.Results(u.game)
	u.tick()
	u.click("Another table")
	u.wantChosen("Three")
	if len(u.buttons("Two")) > 0 {
		t.Error("the old table is still listed")
	}
}

func TestATypedSeedGivesItsTable(t *testing.T) {
	slowtest.Skip(t)
	u := launchMenus(t, store.Folder(t.TempDir()))
	stockTables(t, u.Folder, "One", "Two", "Three", "Four")
	u.click("Quick game")
	u.press(ebiten.KeyDigit1)
	u.press(ebiten.KeyDigit8)
	u.click("The seed's table")
	u.await("Another table")
	u.start(survivors)
	if want, err := quick.Make(t.Context(), 18); err != nil || !want.Episode.Same(u.game.Setup().Episode) {
		t.Errorf("%q started, with %v", u.game.Setup().Episode.Title, err)
	}
}
