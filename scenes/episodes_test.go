package scenes

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"deadair/gamecore/rulesets"
	"deadair/maps"
	"deadair/scenes/internal/app"
	"deadair/scenes/internal/store"
	"deadair/scenes/preflight"
)

const bareMap = "format = 1\ntitle = \"Bare\"\n[table]\nwidth = 24\ndepth = 24\n"

func putFile(t *testing.T, dir, name, contents string) string {
	t.Helper()
	path := filepath.Join(dir, name)
	if err := store.Replace(path, []byte(contents)); err != nil {
		t.Fatal(err)
	}
	return path
}

// retitled returns the first built-in episode's file, under another title.
func retitled(title string) string {
	return strings.Replace(string(maps.Builtin()[0].Source()), "Break Down", title, 1)
}

func (v *visitor) drop(path string) {
	v.input.Dropped = []string{path}
	v.Tick(v.input, time.Second/10)
	v.input.Dropped = nil
	v.tick()
}

func TestThePlayersEpisodesAreListedAndABrokenOneSaysWhy(t *testing.T) {
	folder := store.Folder(t.TempDir())
	for i := range 30 {
		putFile(t, folder.Episodes(), fmt.Sprint(i, ".toml"), retitled(fmt.Sprint("Part ", i)))
	}
	putFile(t, folder.Episodes(), "typo.toml", strings.Replace(retitled("Typo"), `"cop"`, `"cob"`, 1))
	if err := folder.AddRecent(putFile(t, t.TempDir(), "far.toml", retitled("Elsewhere"))); err != nil {
		t.Fatal(err)
	}
	v := visit(t, folder)
	v.click("New game")
	v.await("Search")
	v.write("Search", 0, "typo")
	v.await("Typo")
	v.click("Typo")
	if why := v.button("Start", 0).Refusal; !strings.HasPrefix(why, "typo.toml:") || !strings.Contains(why, "cob") {
		t.Errorf("Start is refused with %q", why)
	}
	for _, title := range []string{"Part 17", "Elsewhere"} {
		v.write("Search", 10, strings.ToLower(title))
		v.click(title)
		v.start(living)
		if v.game.Setup().Episode.Title != title {
			t.Errorf("%q started in place of %q", v.game.Setup().Episode.Title, title)
		}
	}
}

func TestACopyThatIsSavedInTheEditorCanBePlayed(t *testing.T) {
	v := visit(t, store.Folder(t.TempDir()))
	v.click("New game", "No Escape", "Edit")
	v.press(ebiten.KeyControl, ebiten.KeyS)
	v.click("Save", "File", "Leave the editor", "New game")
	v.await("Search")
	v.write("Search", 0, "no escape")
	v.clickNth("No Escape", 1)
	if help := v.button("Edit", 0).Help; !strings.Contains(help, "no-escape.toml") || len(v.start(living)) == 0 {
		t.Errorf("the episode chosen is not the file: %s", help)
	}
}

func TestAQuickGameIsTwoClicksFromTheTitle(t *testing.T) {
	v := visit(t, store.Folder(t.TempDir()))
	v.click("Quick game")
	v.start(living)
	first, _ := v.game.Setup().Episode.Encode()
	v.click("Another table")
	v.start(living)
	if second, _ := v.game.Setup().Episode.Encode(); string(first) == string(second) {
		t.Error("the other table is the same")
	}
}

func TestAFileOpensOnTheScreenThatSuitsIt(t *testing.T) {
	dir := t.TempDir()
	episode, bare := putFile(t, dir, "own.toml", retitled("Own")), putFile(t, dir, "bare.toml", bareMap)
	unfinished := putFile(t, dir, "unfinished.toml", strings.Replace(retitled("Own"), `["roadside"]`, `["nowhere"]`, 1))
	torn := putFile(t, dir, "torn.toml", bareMap[:20])
	for path, want := range map[string]string{episode: "Start", bare: "File", unfinished: "File", torn: "Quit"} {
		v := visit(t, store.Folder(t.TempDir()))
		v.drop(path)
		if len(v.buttons(want)) == 0 {
			t.Errorf("dropping %s shows %+v", path, v.Frame.Buttons())
		}
	}
	for _, c := range []struct {
		args            preflight.Args
		button, failure string
	}{
		{preflight.Args{File: episode}, "Start", ""},
		{preflight.Args{File: bare}, "File", ""},
		{preflight.Args{File: unfinished, Editor: true}, "File", ""},
		{preflight.Args{Episode: "no-escape", Editor: true}, "File", ""},
		{preflight.Args{File: unfinished}, "", `no [[zone]] has the id "nowhere"`},
		{preflight.Args{File: torn, Editor: true}, "", "torn.toml:2: "},
		{preflight.Args{File: bare, Mode: "solo"}, "", "only a map"},
	} {
		v := visit(t, store.Folder(t.TempDir()))
		v.App = app.New(rulesets.All(), v.Folder, nil)
		err := open(v.App, c.args)
		if err == nil {
			v.tick()
		}
		if c.failure != "" && !strings.Contains(fmt.Sprint(err), c.failure) || c.button != "" && len(v.buttons(c.button)) == 0 {
			t.Errorf("%+v gave %v, and %+v", c.args, err, v.Frame.Buttons())
		}
	}
}

func TestASaveIsToldFromAnotherProgramsJSON(t *testing.T) {
	v := visit(t, store.Folder(t.TempDir()))
	v.click("New game")
	v.start(living)
	save, err := v.Folder.Save(v.game)
	if err != nil {
		t.Fatal(err)
	}
	want := v.game.Digest()
	v.game = nil
	v.drop(save)
	if v.game == nil || v.game.Digest() != want {
		t.Error("the save was not resumed")
	}
	v.drop(putFile(t, t.TempDir(), "tiled.json", `{"type": "map", "orientation": "orthogonal", "width": 9, "height": 9, "tilewidth": 8, "tileheight": 8,
		"layers": [{"type": "objectgroup", "visible": true, "objects": [{"x": 8, "y": 8, "width": 16, "height": 16, "visible": true}]}]}`))
	v.await("Scale")
}
