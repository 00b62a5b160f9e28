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
	"deadair/maps"
	"deadair/scenes/internal/store"
)

const handWritten = "# By hand.\r\nformat=1\r\ntitle = 'Yard'  # for now\r\n[table]\r\ndepth = 24.0\r\nwidth = 24\r\n"

// atYard opens a hand-written file.
func atYard(t *testing.T) *clerk {
	c := newClerk(t, store.Folder(t.TempDir()))
	c.put("yard.toml", handWritten)
	c.click("File", "Open…", "yard.toml", "Open")
	c.expect("Yard", false)
	return c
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
	for _, entry := range maps.Builtin() {
		c, want := newClerk(t, store.Folder(t.TempDir())), playedDigest(t, string(entry.ID))
		c.click("File", "New…", entry.Episode.Title, "File", "Save")
		c.enter("same")
		if c.contents("same.toml") != string(entry.Source()) || playedDigest(t, c.own("same.toml")) != want {
			t.Errorf("%s has changed", entry.ID)
		}

		// An edit that is saved, and then put right by hand, has the file written afresh twice.
		c.retitle("Another")
		c.ctrl(ebiten.KeyS)
		c.drop(c.own("same.toml"))
		c.expect("Another", false)
		c.retitle(entry.Episode.Title)
		c.press(ebiten.KeyControl, ebiten.KeyShift, ebiten.KeyS)
		c.enter("afresh")
		if playedDigest(t, c.own("afresh.toml")) != want {
			t.Errorf("%s plays differently once it has been written afresh", entry.ID)
		}
	}
}

func TestAHandWrittenFileKeepsItsBytesOrAtLeastItsComments(t *testing.T) {
	c := atYard(t)
	c.retitle("Garden")
	c.ctrl(ebiten.KeyS)
	if got := c.contents("yard.toml"); !strings.HasPrefix(got, "# By hand.\nformat = 1\ntitle = \"Garden\" # for now\n") {
		t.Errorf("the file is\n%s", got)
	}
	c.ctrl(ebiten.KeyZ)
	c.ctrl(ebiten.KeyS)
	c.expect("Yard", false)
	if c.contents("yard.toml") != handWritten {
		t.Errorf("after an undo the file is\n%s", c.contents("yard.toml"))
	}
}

func TestADraftThatFailsTheChecksIsSavedAndOpenedWhole(t *testing.T) {
	c := newClerk(t, store.Folder(t.TempDir()))
	c.click("File", "New…", "Break Down")
	c.edit(func(e *maps.Episode) {
		e.Title, e.Zones, e.Table.Width = "../Half/Done", nil, maps.MinTable
		e.Exits = append(e.Exits, maps.Exit{})
	})
	want := c.episode()
	c.click("File", "Save", "Save", "File", "New…", "Empty table", "File", "half-done.toml")
	if diff := cmp.Diff(want, c.episode()); diff != "" || len(want.Check()) == 0 {
		t.Errorf("it came back changed, or was sound:\n%s", diff)
	}
}

func TestSaveAsAsksBeforeReplacingAFile(t *testing.T) {
	c := atYard(t)
	c.put("other.toml", "precious")
	c.click("File", "Save as…")
	c.enter("other")
	c.press(ebiten.KeyEnter)
	if c.contents("other.toml") != "precious" {
		t.Fatal("a second Enter replaced the file")
	}
	c.click("Save", "Replace")
	if c.contents("other.toml") != handWritten {
		t.Error("the file was not replaced")
	}
}

func TestAFailedSaveHarmsNothingAndGoesNoFurther(t *testing.T) {
	c := atYard(t)
	if err := os.Chmod(c.own("yard.toml"), 0o444); err != nil {
		t.Fatal(err)
	}
	c.retitle("Garden")
	c.click("File", "Leave the editor", "Save", "OK")
	c.expect("Garden", true)
	if c.left || c.contents("yard.toml") != handWritten {
		t.Errorf("left: %v; the file is\n%s", c.left, c.contents("yard.toml"))
	}
}

func TestUnsavedWorkIsAskedAbout(t *testing.T) {
	c := atYard(t)
	c.retitle("Garden")
	c.click("File", "New…", "Empty table", "Cancel", "File", "Leave the editor")
	c.press(ebiten.KeyEscape)
	c.expect("Garden", true)
	c.drop(c.own("yard.toml"))
	c.click("Save")
	c.expect("Garden", false)
	c.retitle("Patio")
	c.click("File", "Leave the editor", "Don't save")
	if err := c.app.DraftSaver.Close(); err != nil || !c.left || len(c.drafts()) != 0 || strings.Contains(c.contents("yard.toml"), "Patio") {
		t.Errorf("%v; left: %v; drafts: %+v", err, c.left, c.drafts())
	}
}

func TestABrokenOrForeignFileLeavesTheOpenEpisodeAlone(t *testing.T) {
	c := atYard(t)
	c.retitle("Garden")
	for name, contents := range map[string]string{
		"torn.toml": handWritten[:30], "Cargo.toml": "[package]\nname = 'x'", "empty.toml": "", "noise.bin": "\x00\xff\x01",
		"save.json": "{}", "torn.dd2vtt": `{"format": 0.3, "res`, "torn.png": "\x89PNG",
	} {
		c.drop(c.put(name, contents))
		c.click("OK")
		c.expect("Garden", true)
	}
	c.drop(c.app.Folder.Episodes())
	c.click("OK")
	c.ctrl(ebiten.KeyZ)
	c.expect("Yard", false)
}

func TestAFileChangedOnDiskIsNoticed(t *testing.T) {
	c := atYard(t)
	wait := func() {
		for range 10 {
			c.press(ebiten.KeyShift)
		}
	}
	c.put("yard.toml", strings.Replace(handWritten, "Yard", "Theirs", 1))
	wait()
	c.click("Reload")
	c.expect("Theirs", false)

	c.retitle("Mine")
	c.put("yard.toml", handWritten)
	wait()
	c.click("Keep mine")
	wait()
	c.click("File", "Save", "Cancel")
	if c.contents("yard.toml") != handWritten {
		t.Fatal("the other changes were replaced unasked")
	}
	c.click("File", "Save", "Replace them")
	c.expect("Mine", false)
}

// crash returns a new game on a copy of the data folder, as a killed one would leave it.
func (c *clerk) crash() *clerk {
	dir := filepath.Join(c.t.TempDir(), "data")
	if err := errors.Join(c.app.DraftSaver.Flush(), os.CopyFS(dir, os.DirFS(string(c.app.Folder)))); err != nil {
		c.t.Fatal(err)
	}
	return newClerk(c.t, store.Folder(dir))
}

func TestUnsavedWorkIsRecoveredWithoutTouchingItsFile(t *testing.T) {
	first := atYard(t)
	first.retitle("Garden")
	c := first.crash()
	c.click("Not now", "File", "Recover unsaved work…", "Recover")
	c = c.crash()
	c.click("Recover")
	c.expect("Garden", true)
	if first.contents("yard.toml") != handWritten {
		t.Fatal("recovery changed the file")
	}
	c.ctrl(ebiten.KeyS)
	if got := first.contents("yard.toml"); !strings.Contains(got, `"Garden" # for now`) || c.crash().dialog != nil {
		t.Errorf("the work is offered again, or the file is\n%s", got)
	}
}

func TestAnUnsoundFileCanBeLookedAtButNotExported(t *testing.T) {
	c := newClerk(t, store.Folder(t.TempDir()))
	c.drop(c.put("unsound.toml", `format = 1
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
	c.click("Episode", "Balance", "Terrain", "File", "Export PNG…", "OK")
	c.retitle("Still unsound")
	c.click("File", "Save")
	c.expect("Still unsound", false)
	if strings.Count(c.contents("unsound.toml"), "#") != 2 {
		t.Errorf("the file is\n%s", c.contents("unsound.toml"))
	}
}
