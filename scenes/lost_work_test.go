package scenes

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"deadair/gamecore"
	"deadair/scenes/internal/app"
	"deadair/scenes/internal/store"
	"deadair/scenes/internal/ui"
)

func TestLoadListsEveryUnfinishedGameAndDeletesOneWhenAsked(t *testing.T) {
	v := enter(t, store.Folder(t.TempDir()), ui.Input{Window: ui.MinWindow().Mul(thumbnail), Density: 1})
	first := played(t, "break-down", 2)
	row := app.Summary(first)
	for _, g := range []*gamecore.Game{first.Clone(), played(t, "scavenge", 1), played(t, "until-daybreak", 1), played(t, "plague-pits", 1)} {
		v.StartGame(g)
	}
	v.Open.Title()
	v.tick()
	v.click("Load")
	v.await(row)
	last := len(v.buttons("Delete")) - 1
	v.clickNth("Delete", last)
	v.click("Keep it")
	if len(v.buttons(row)) != 1 || last != 3 {
		t.Fatalf("the list has %+v", v.Frame.Buttons())
	}
	v.clickNth("Delete", last)
	v.click("Delete it")
	v.settle()
	if saves, _ := v.Folder.List(); len(saves) != 3 || len(v.buttons(row)) != 0 {
		t.Errorf("the saves are %v", saves)
	}
}

func TestSavingACastKeepsItsCommentsAndAsksAboutChangesMadeOutside(t *testing.T) {
	const text = "# For club nights.\nformat = 1\ntitle = \"Posse\"\nrules = \"zombietv\"\nside = \"survivors\"\n\n[[model]]\nprofile = \"hick\" # Earl's favourite\n"
	v := visit(t, store.Folder(t.TempDir()))
	path := filepath.Join(v.Folder.Casts(), "posse.toml")
	put := func(text string) {
		if err := store.Replace(path, []byte(text)); err != nil {
			t.Fatal(err)
		}
	}
	now := func() string {
		data, _ := os.ReadFile(path)
		return string(data)
	}
	put(text)
	v.click("New game", "Change cast", "Saved casts", "Posse", "+", "Save")
	if saved := now(); !strings.HasPrefix(saved, "# For club nights.\n") || !strings.Contains(saved, "# Earl's favourite\ncount = 2") {
		t.Errorf("the file holds:\n%s", saved)
	}

	outside := strings.Replace(text, "hick", "cop", 1)
	put(outside)
	v.click("+", "Save", "Cancel", "Save", "Keep both")
	if casts, _ := v.Folder.ListCasts(); now() != outside || len(casts) != 2 {
		t.Errorf("there are %d casts, and the first holds:\n%s", len(casts), now())
	}
}

func TestRepeatingAReportChangesNoFileOutsideItsScratchFolder(t *testing.T) {
	const text = "format = 1\n[table]\nwidth = 48\ndepth = 48\n"
	dir := t.TempDir()
	path := filepath.Join(dir, "yard.toml")
	if err := store.Replace(path, []byte(text)); err != nil {
		t.Fatal(err)
	}
	scratch, leave, err := enterScratch()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(leave)
	v := enter(t, scratch, ui.Input{Window: ui.MinWindow().Mul(thumbnail), Density: 1})
	v.Tick(ui.Input{Window: v.input.Window, Density: 1, Dropped: []string{path}}, time.Second)
	v.settle()
	v.click("Rock")
	v.drag(ui.Vec{X: 500, Y: 300}, ui.Vec{X: 540, Y: 340})
	v.press(ebiten.KeyControl, ebiten.KeyS)
	v.await("OK")
	files, _ := os.ReadDir(dir)
	if data, _ := os.ReadFile(path); string(data) != text || len(files) != 1 {
		t.Errorf("the folder has %v, and the file holds:\n%s", files, data)
	}
}
