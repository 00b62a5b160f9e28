package scenes

import (
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"deadair/gamecore/rulesets"
	"deadair/maps"
	"deadair/scenes/internal/app"
	"deadair/scenes/internal/store"
	"deadair/scenes/internal/ui"
)

func TestEachOfTheOtherGamesIsExplainedTheFirstTimeOnly(t *testing.T) {
	folder := store.Folder(t.TempDir())
	titles := []string{"Scavenge", "Escape from Innswich", "Until Daybreak", "Plague Pits"}
	u := launchMenus(t, folder)
	u.Settings.Explained = nil
	u.click("New game")
	u.start(survivors) // the pilot teaches these rules
	for i, title := range titles {
		u.game = nil
		u.Open.NewGame()
		u.tick()
		u.click(title, "Start")
		if u.game != nil {
			t.Fatalf("%s started unexplained", title)
		}
		u.press([]ebiten.Key{ebiten.KeyEnter, ebiten.KeyEscape}[i%2])
		if u.game == nil {
			t.Fatalf("a key did not start %s", title)
		}
	}

	u = launchMenus(t, folder)
	u.Settings = app.New(rulesets.All(), folder, nil).Settings
	for _, title := range titles {
		u.Open.NewGame()
		u.tick()
		u.click(title)
		u.start(survivors)
	}
}

func TestThePrimerOfEveryEpisodeFitsAndLeadsBackToTheBattle(t *testing.T) {
	u := launch(t, store.Folder(t.TempDir()), ui.Input{Window: ui.MinWindow().Mul(smallScale), Density: 1})
	check := screenCheck{user: u}
	for _, entry := range maps.Builtin() {
		u.Open.Primer(played(t, string(entry.ID), 0, 1), func() {})
		u.tick()
		check.audit(string(entry.ID))
		if last := slices.IndexFunc(u.Frame.Buttons(), func(b ui.PlacedButton) bool { return strings.HasPrefix(b.Label, "For the") && !b.On }); last >= 0 {
			u.click(u.Frame.Buttons()[last].Label)
			check.audit(string(entry.ID) + ", the other side")
		}
	}
	u.StartGame(played(t, "scavenge", 2))
	u.tick()
	u.click("Menu", "How to play", "Play")
	u.await("Menu")
}

func TestContinueSaysThatAGameIsASeasons(t *testing.T) {
	u := launch(t, store.Folder(t.TempDir()), ui.Input{Window: ui.MinWindow().Mul(smallScale), Density: 1})
	u.beginSeason("")
	u.click("Play episode 1")
	u.Autosaver.Save(u.game)
	u.Open.Title()
	u.tick()
	if b := u.button("Continue the season", 0); !strings.Contains(b.Detail, "episode 1 of a season") {
		t.Errorf("Continue says %q", b.Detail)
	}
	screenCheck{user: u}.audit("title")
}
