package scenes

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"deadair/scenes/internal/store"
	"deadair/scenes/internal/ui"
)

func TestANewGameOpensWithItsTitleAndAResumedOneDoesNot(t *testing.T) {
	u := launch(t, store.Folder(t.TempDir()), ui.Input{Window: ui.MinWindow(), Density: 1})
	u.Settings.Titles = true
	atTheTable := func() bool { return len(u.buttons("Menu")) > 0 }
	u.Open.NewGame()
	u.drain()
	u.press(ebiten.KeyEnter)
	if u.game == nil || atTheTable() {
		t.Fatalf("the game is %v, and no title is showing", u.game)
	}
	u.press(ebiten.KeySpace)
	if !atTheTable() {
		t.Fatal("Space did not skip the title")
	}
	u.StartGame(u.game)
	u.tick()
	if !atTheTable() {
		t.Error("the title was shown for a resumed game")
	}
}

func TestOnlyAGameThatWasStartedByKeyboardOpensWithItsCursor(t *testing.T) {
	for _, byKeyboard := range []bool{false, true} {
		u := launch(t, store.Folder(t.TempDir()), ui.Input{Window: ui.MinWindow(), Density: 1})
		u.Settings.Titles = true
		u.click("New game")
		if byKeyboard {
			u.press(ebiten.KeyEnter)
		} else {
			u.click("Start")
		}
		mouse := u.Frame.Pointer
		u.press(ebiten.KeySpace)
		u.await("Menu")
		if cursor := u.Frame.Pointer != mouse; cursor != byKeyboard {
			t.Errorf("started by keyboard: %t, and the cursor is on: %t", byKeyboard, cursor)
		}
	}
}
