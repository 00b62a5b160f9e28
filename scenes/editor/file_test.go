package editor

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/hajimehoshi/ebiten/v2"

	"deadair/gamecore"
	"deadair/gamecore/ai"
	"deadair/gamecore/rulesets"
	"deadair/internal/slowtest"
	"deadair/maps"
	"deadair/scenes/internal/store"
)

const handWritten = "# By hand.\r\nformat=1\r\ntitle = 'Yard'  # for now\r\n[table]\r\ndepth = 24.0\r\nwidth = 24\r\n"

// atYard opens a hand-written file.
func atYard(t *testing.T) *user {
	u := newUser(t, store.Folder(t.TempDir()))
	u.put("yard.toml", handWritten)
	u.click("File", "Open…", "yard.toml", "Open")
	u.expect("Yard", false)
	return u
}

func playedDigest(t *testing.T, idOrPath string) gamecore.Digest {
	t.Helper()
	file, err := maps.Open(idOrPath)
	if err != nil {
		t.Fatal(err)
	}
	rules, err := rulesets.All().For(file.Episode)
	if err != nil {
		t.Fatal(err)
	}
	seats := gamecore.Seats(slices.Repeat([]gamecore.Level{gamecore.Scripted}, len(rules.Sides()))...)
	g, err := gamecore.New(rules, gamecore.Setup{Episode: file.Episode, Seats: seats, Seed: 1})
	if err == nil {
		err = g.PlayOut(gamecore.Playout{Players: ai.Players(seats), Limit: 1e6, Quiet: true})
	}
	if err != nil || !g.Board().Result.Over {
		t.Fatalf("%s was not played to its end: %v", idOrPath, err)
	}
	return g.Digest()
}

func TestEachBuiltInEpisodeIsSavedAndPlaysAsBefore(t *testing.T) {
	for _, entry := range episodes() {
		u, want := newUser(t, store.Folder(t.TempDir())), playedDigest(t, string(entry.ID))
		u.click("File", "New…")
		u.scrollTo(entry.Episode.Title)
		u.click(entry.Episode.Title, "File", "Save")
		u.enter("same")
		if u.contents("same.toml") != string(entry.Source()) || playedDigest(t, u.own("same.toml")) != want {
			t.Errorf("%s has changed", entry.ID)
		}

		// An edit that is saved, and then put right by hand, has the file written afresh twice.
		u.retitle("Another")
		u.ctrl(ebiten.KeyS)
		u.drop(u.own("same.toml"))
		u.expect("Another", false)
		u.retitle(entry.Episode.Title)
		u.press(ebiten.KeyControl, ebiten.KeyShift, ebiten.KeyS)
		u.enter("afresh")
		if playedDigest(t, u.own("afresh.toml")) != want {
			t.Errorf("%s plays differently once it has been written afresh", entry.ID)
		}
	}
}

func TestAnExampleStoryOpensAsACopyAndIsSavedAsItWas(t *testing.T) {
	u := newUser(t, store.Folder(t.TempDir()))
	all := maps.Examples()
	for _, example := range all[:slowtest.Size(len(all), 2)] {
		u.click("File", "New…", "An example story", example.Episode.Title, "File", "Save")
		u.enter(string(example.ID))
		if u.contents(string(example.ID)+".toml") != string(example.Source()) {
			t.Errorf("%s has changed", example.ID)
		}
	}
}

func TestAHandWrittenFileKeepsItsBytesOrAtLeastItsComments(t *testing.T) {
	u := atYard(t)
	u.retitle("Garden")
	u.ctrl(ebiten.KeyS)
	if got := u.contents("yard.toml"); !strings.HasPrefix(got, "# By hand.\nformat = 1\ntitle = \"Garden\" # for now\n") {
		t.Errorf("the file is\n%s", got)
	}
	u.ctrl(ebiten.KeyZ)
	u.ctrl(ebiten.KeyS)
	u.expect("Yard", false)
	if u.contents("yard.toml") != handWritten {
		t.Errorf("after an undo the file is\n%s", u.contents("yard.toml"))
	}
}

func TestADraftThatFailsTheChecksIsSavedAndOpenedWhole(t *testing.T) {
	u := newUser(t, store.Folder(t.TempDir()))
	u.click("File", "New…", "Break Down")
	u.edit(func(e *maps.Episode) {
		e.Title, e.Zones, e.Table.Width = "../Half/Done", nil, maps.MinTable
		e.Exits = append(e.Exits, maps.Exit{})
	})
	want := u.episode()
	u.click("File", "Save", "Save", "File", "New…", "Empty table", "File", "half-done.toml")
	if diff := cmp.Diff(want, u.episode()); diff != "" || len(want.Check()) == 0 {
		t.Errorf("it came back changed, or was sound:\n%s", diff)
	}
}

func TestSaveAsAsksBeforeReplacingAFile(t *testing.T) {
	u := atYard(t)
	u.put("other.toml", "precious")
	u.click("File", "Save as…")
	u.enter("other")
	u.press(ebiten.KeyEnter)
	if u.contents("other.toml") != "precious" {
		t.Fatal("a second Enter replaced the file")
	}
	u.click("Save", "Replace")
	if u.contents("other.toml") != handWritten {
		t.Error("the file was not replaced")
	}
}

func TestAFailedSaveHarmsNothingAndGoesNoFurther(t *testing.T) {
	u := atYard(t)
	if err := os.Chmod(u.own("yard.toml"), 0o444); err != nil {
		t.Fatal(err)
	}
	u.retitle("Garden")
	u.click("File", "Leave the editor", "Save", "OK")
	u.expect("Garden", true)
	if u.left || u.contents("yard.toml") != handWritten {
		t.Errorf("left: %v; the file is\n%s", u.left, u.contents("yard.toml"))
	}
}

func TestUnsavedWorkIsAskedAbout(t *testing.T) {
	u := atYard(t)
	u.retitle("Garden")
	u.click("File", "New…", "Empty table", "Cancel", "File", "Leave the editor")
	u.press(ebiten.KeyEscape)
	u.expect("Garden", true)
	u.drop(u.own("yard.toml"))
	u.click("Save")
	u.expect("Garden", false)
	u.retitle("Patio")
	u.click("File", "Leave the editor", "Don't save")
	closeErr := u.app.DraftSaver.Close()
	drafts, listErr := u.app.Folder.Drafts()
	if err := errors.Join(closeErr, listErr); err != nil || !u.left || len(drafts) != 0 || strings.Contains(u.contents("yard.toml"), "Patio") {
		t.Errorf("%v; left: %v; drafts: %+v", err, u.left, drafts)
	}
}

func TestABrokenOrForeignFileLeavesTheOpenEpisodeAlone(t *testing.T) {
	u := atYard(t)
	u.retitle("Garden")
	for name, contents := range map[string]string{
		"torn.toml": handWritten[:30], "Cargo.toml": "[package]\nname = 'x'", "empty.toml": "", "noise.bin": "\x00\xff\x01",
		"save.json": "{}", "torn.dd2vtt": `{"format": 0.3, "res`, "torn.png": "\x89PNG",
	} {
		u.drop(u.put(name, contents))
		u.click("OK")
		u.expect("Garden", true)
	}
	u.drop(u.app.Folder.Episodes())
	u.click("OK")
	u.ctrl(ebiten.KeyZ)
	u.expect("Yard", false)
}

func TestAFileChangedOnDiskIsNoticed(t *testing.T) {
	u := atYard(t)
	wait := func() {
		for range 10 {
			u.press(ebiten.KeyShift)
		}
	}
	u.put("yard.toml", strings.Replace(handWritten, "Yard", "Theirs", 1))
	wait()
	u.click("Reload")
	u.expect("Theirs", false)

	u.retitle("Mine")
	u.put("yard.toml", handWritten)
	wait()
	u.click("Keep mine")
	wait()
	u.click("File", "Save", "Cancel")
	if u.contents("yard.toml") != handWritten {
		t.Fatal("the other changes were replaced unasked")
	}
	u.click("File", "Save", "Replace them")
	u.expect("Mine", false)
}

// crash returns a new game on a copy of the data folder, as a killed one would leave it.
func (u *user) crash() *user {
	dir := filepath.Join(u.t.TempDir(), "data")
	if err := errors.Join(u.app.DraftSaver.Flush(), os.CopyFS(dir, os.DirFS(string(u.app.Folder)))); err != nil {
		u.t.Fatal(err)
	}
	return newUser(u.t, store.Folder(dir))
}

func TestUnsavedWorkIsRecoveredWithoutTouchingItsFile(t *testing.T) {
	first := atYard(t)
	first.retitle("Garden")
	u := first.crash()
	u.click("Not now", "File", "Recover unsaved work…", "Recover")
	u = u.crash()
	u.click("Recover")
	u.expect("Garden", true)
	if first.contents("yard.toml") != handWritten {
		t.Fatal("recovery changed the file")
	}
	u.ctrl(ebiten.KeyS)
	if got := first.contents("yard.toml"); !strings.Contains(got, `"Garden" # for now`) || u.crash().dialogs.IsOpen() {
		t.Errorf("the work is offered again, or the file is\n%s", got)
	}
}

func TestAnInvalidFileCanBeLookedAtButNotExported(t *testing.T) {
	u := newUser(t, store.Folder(t.TempDir()))
	u.drop(u.put("unsound.toml", `format = 1
title = "Unsound"
rules = "chess"
table = {width = 12, depth = 12} # inline
terrain = [
  {kind = "wall", points = []}, {kind = "", points = [[1, 1]]}, {kind = "building", style = "nonesuch", points = [[1, 1], [5, 5], [5, 1], [1, 5]]},
  # far away
  {kind = "wood", points = [[-2000, 0], [2000, 0], [0, 2000]]}, {kind = "door", points = [[3, 3], [3, 3]]},
]
zone = [{id = ""}, {id = "z", near = ["nothing"]}]
item = [{id = "i", at = [900, 900]}]
search = [{id = "s", in = "", finds = []}]
spawn = [{id = "s", side = "", zones = [], ratings = [1]}]
score = [{side = "", for = "", points = 0}]
side = [{id = "", post = [{profile = "", at = [0, 0]}], model = [{profile = "nobody"}]}]
`))
	u.click("Episode", "Balance", "Terrain", "File", "Export PNG…", "OK")
	u.retitle("Still unsound")
	u.click("File", "Save")
	u.expect("Still unsound", false)
	if strings.Count(u.contents("unsound.toml"), "#") != 2 {
		t.Errorf("the file is\n%s", u.contents("unsound.toml"))
	}
}
