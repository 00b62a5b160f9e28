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
	u := launch(t, store.Folder(t.TempDir()), ui.Input{Window: ui.MinWindow().Mul(smallScale), Density: 1})
	first := played(t, "break-down", 2)
	row := app.Summary(first)
	for _, g := range []*gamecore.Game{first.Clone(), played(t, "scavenge", 1), played(t, "until-daybreak", 1), played(t, "plague-pits", 1)} {
		u.StartGame(g)
	}
	u.Open.Title()
	u.tick()
	u.click("Load")
	u.await(row)
	last := len(u.buttons("Delete")) - 1
	u.clickNth("Delete", last)
	u.click("Keep it")
	if len(u.buttons(row)) != 1 || last != 3 {
		t.Fatalf("the list has %+v", u.Frame.Buttons())
	}
	u.clickNth("Delete", last)
	u.click("Delete it")
	u.settle()
	if saves, _ := u.Folder.List(); len(saves) != 3 || len(u.buttons(row)) != 0 {
		t.Errorf("the saves are %v", saves)
	}
}

func TestSavingACastKeepsItsCommentsAndAsksAboutChangesMadeOutside(t *testing.T) {
	const text = "# For club nights.\nformat = 1\ntitle = \"Posse\"\nrules = \"zombietv\"\nside = \"survivors\"\n\n[[model]]\nprofile = \"hick\" # Earl's favourite\n"
	u := launchMenus(t, store.Folder(t.TempDir()))
	path := filepath.Join(u.Folder.Casts(), "posse.toml")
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
	u.click("New game", "Change cast", "Saved casts", "Posse", "+", "Save")
	if saved := now(); !strings.HasPrefix(saved, "# For club nights.\n") || !strings.Contains(saved, "# Earl's favourite\ncount = 2") {
		t.Errorf("the file holds:\n%s", saved)
	}

	outside := strings.Replace(text, "hick", "cop", 1)
	put(outside)
	u.click("+", "Save", "Cancel", "Save", "Keep both")
	if casts, _ := u.Folder.ListCasts(); now() != outside || len(casts) != 2 {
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
	u := launch(t, scratch, ui.Input{Window: ui.MinWindow().Mul(smallScale), Density: 1})
	u.Tick(ui.Input{Window: u.input.Window, Density: 1, Dropped: []string{path}}, time.Second)
	u.settle()
	u.click("Rock")
	u.drag(ui.Vec{X: 500, Y: 300}, ui.Vec{X: 540, Y: 340})
	u.press(ebiten.KeyControl, ebiten.KeyS)
	u.await("OK")
	files, _ := os.ReadDir(dir)
	if data, _ := os.ReadFile(path); string(data) != text || len(files) != 1 {
		t.Errorf("the folder has %v, and the file holds:\n%s", files, data)
	}
}
