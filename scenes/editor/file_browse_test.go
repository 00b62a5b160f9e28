package editor

import (
	"path/filepath"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"deadair/scenes/internal/store"
)

func TestAFileIsReachedByTheKeyboard(t *testing.T) {
	u := newUser(t, store.Folder(t.TempDir()))
	for _, name := range []string{"part 10.toml", "Part 9.TOML", "notes.txt", ".hidden.toml"} {
		u.put(filepath.Join("series", name), handWritten)
	}
	u.ctrl(ebiten.KeyO)
	for range 2 {
		u.press(ebiten.KeyArrowDown)
		u.press(ebiten.KeyEnter)
	}
	if got := u.files.Path(); got != u.own("series/Part 9.TOML") {
		t.Errorf("%q is open", got)
	}
	u.ctrl(ebiten.KeyO)
	u.enter(`"` + u.own("series/part 10") + `"`)
	if got := u.files.Path(); got != u.own("series/part 10.toml") {
		t.Errorf("%q is open", got)
	}
}

func TestAFolderMustBeMadeBeforeItIsSavedIn(t *testing.T) {
	u := atYard(t)
	u.click("File", "Save as…")
	u.enter("later/yard")
	if !u.dialogs.IsOpen() {
		t.Fatal("it was saved in a folder that nobody asked for")
	}
	for range len("/yard") {
		u.press(ebiten.KeyBackspace)
	}
	u.click("New folder", "Save")
	if u.contents("later/yard.toml") != handWritten {
		t.Error("the file differs")
	}
}
