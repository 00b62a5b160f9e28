package editor

import (
	"path/filepath"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"deadair/scenes/internal/store"
)

func TestAFileIsReachedByTheKeyboard(t *testing.T) {
	c := newClerk(t, store.Folder(t.TempDir()))
	for _, name := range []string{"part 10.toml", "Part 9.TOML", "notes.txt", ".hidden.toml"} {
		c.put(filepath.Join("series", name), handWritten)
	}
	c.ctrl(ebiten.KeyO)
	for range 2 {
		c.press(ebiten.KeyArrowDown)
		c.press(ebiten.KeyEnter)
	}
	if got := c.files.doc.Path; got != c.own("series/Part 9.TOML") {
		t.Errorf("%q is open", got)
	}
	c.ctrl(ebiten.KeyO)
	c.enter(`"` + c.own("series/part 10") + `"`)
	if got := c.files.doc.Path; got != c.own("series/part 10.toml") {
		t.Errorf("%q is open", got)
	}
}

func TestAFolderMustBeMadeBeforeItIsSavedIn(t *testing.T) {
	c := atYard(t)
	c.click("File", "Save as…")
	c.enter("later/yard")
	if c.dialog == nil {
		t.Fatal("it was saved in a folder that nobody asked for")
	}
	for range len("/yard") {
		c.press(ebiten.KeyBackspace)
	}
	c.click("New folder", "Save")
	if c.contents("later/yard.toml") != handWritten {
		t.Error("the file differs")
	}
}
