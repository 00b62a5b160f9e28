package scenes

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"deadair/gamecore/rulesets"
	"deadair/internal/slowtest"
	"deadair/maps"
	"deadair/scenes/cmdline"
	"deadair/scenes/internal/app"
	"deadair/scenes/internal/store"
)

const bareMap = "format = 1\ntitle = \"Bare\"\n[table]\nwidth = 24\ndepth = 24\n"

func putFile(t testing.TB, dir, name, contents string) string {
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

func (u *user) drop(path string) {
	u.input.Dropped = []string{path}
	u.Tick(u.input, time.Second/10)
	u.input.Dropped = nil
	u.tick()
}

func TestThePlayersEpisodesAreListedAndABrokenOneSaysWhy(t *testing.T) {
	slowtest.Skip(t)
	folder := store.Folder(t.TempDir())
	for i := range 30 {
		putFile(t, folder.Episodes(), fmt.Sprint(i, ".toml"), retitled(fmt.Sprint("Part ", i)))
	}
	putFile(t, folder.Episodes(), "typo.toml", strings.Replace(retitled("Typo"), `"cop"`, `"cob"`, 1))
	if err := folder.AddRecent(putFile(t, t.TempDir(), "far.toml", retitled("Elsewhere"))); err != nil {
		t.Fatal(err)
	}
	u := launchMenus(t, folder)
	u.click("New game")
	u.await("Search")
	u.write("Search", 0, "typo")
	u.await("Typo")
	u.click("Typo")
	if why := u.button("Start", 0).Refusal; !strings.HasPrefix(why, "typo.toml:") || !strings.Contains(why, "cob") {
		t.Errorf("Start is refused with %q", why)
	}
	for _, title := range []string{"Part 17", "Elsewhere"} {
		u.write("Search", 10, strings.ToLower(title))
		u.click(title)
		u.start(survivors)
		if u.game.Setup().Episode.Title != title {
			t.Errorf("%q started in place of %q", u.game.Setup().Episode.Title, title)
		}
	}
}

func TestACopyThatIsSavedInTheEditorCanBePlayed(t *testing.T) {
	u := launchMenus(t, store.Folder(t.TempDir()))
	u.click("New game", "No Escape", "Edit")
	u.press(ebiten.KeyControl, ebiten.KeyS)
	u.click("Save", "File", "Leave the editor", "New game")
	u.await("Search")
	u.write("Search", 0, "no escape")
	u.clickNth("No Escape", 1)
	if help := u.button("Edit", 0).Help; !strings.Contains(help, "no-escape.toml") || len(u.start(survivors)) == 0 {
		t.Errorf("the episode chosen is not the file: %s", help)
	}
}

func TestAFileOpensOnTheScreenThatSuitsIt(t *testing.T) {
	slowtest.Skip(t)
	dir := t.TempDir()
	episode, bare := putFile(t, dir, "own.toml", retitled("Own")), putFile(t, dir, "bare.toml", bareMap)
	unfinished := putFile(t, dir, "unfinished.toml", strings.Replace(retitled("Own"), `["roadside"]`, `["nowhere"]`, 1))
	torn := putFile(t, dir, "torn.toml", bareMap[:20])
	for path, want := range map[string]string{episode: "Start", bare: "File", unfinished: "File", torn: "Quit"} {
		u := launchMenus(t, store.Folder(t.TempDir()))
		u.drop(path)
		if len(u.buttons(want)) == 0 {
			t.Errorf("dropping %s shows %+v", path, u.Frame.Buttons())
		}
	}
	for _, c := range []struct {
		args            cmdline.Args
		button, failure string
	}{
		{cmdline.Args{File: episode}, "Start", ""},
		{cmdline.Args{File: bare}, "File", ""},
		{cmdline.Args{File: unfinished, Editor: true}, "File", ""},
		{cmdline.Args{Episode: "no-escape", Editor: true}, "File", ""},
		{cmdline.Args{File: unfinished}, "", `no [[zone]] has the id "nowhere"`},
		{cmdline.Args{File: torn, Editor: true}, "", "torn.toml:2: "},
		{cmdline.Args{File: bare, Mode: "solo"}, "", "only a map"},
	} {
		u := launchMenus(t, store.Folder(t.TempDir()))
		u.App = app.New(rulesets.All(), u.Folder, nil)
		err := open(u.App, c.args)
		if err == nil {
			u.tick()
		}
		if c.failure != "" && !strings.Contains(fmt.Sprint(err), c.failure) || c.button != "" && len(u.buttons(c.button)) == 0 {
			t.Errorf("%+v gave %v, and %+v", c.args, err, u.Frame.Buttons())
		}
	}
}

func TestASaveIsToldFromAnotherProgramsJSON(t *testing.T) {
	u := launchMenus(t, store.Folder(t.TempDir()))
	u.click("New game")
	u.start(survivors)
	save, err := u.Folder.Save(u.game)
	if err != nil {
		t.Fatal(err)
	}
	want := u.game.Digest()
	u.game = nil
	u.drop(save)
	if u.game == nil || u.game.Digest() != want {
		t.Error("the save was not resumed")
	}
	u.drop(putFile(t, t.TempDir(), "tiled.json", `{"type": "map", "orientation": "orthogonal", "width": 9, "height": 9, "tilewidth": 8, "tileheight": 8,
		"layers": [{"type": "objectgroup", "visible": true, "objects": [{"x": 8, "y": 8, "width": 16, "height": 16, "visible": true}]}]}`))
	u.await("Scale")
}
