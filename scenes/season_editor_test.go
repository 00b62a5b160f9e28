package scenes

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"deadair/maps"
	"deadair/scenes/internal/store"
)

// fill types into the field that has the keyboard.
func (u *user) fill(text string) {
	u.input.Typed = text
	u.tick()
	u.press(ebiten.KeyEnter)
}

// install drops a zip on the window, and waits for it to be unpacked.
func (u *user) install(zip string) {
	u.drop(zip)
	u.drain()
}

// authoring returns a user in the season editor, with a new season of one episode of their own and one built in.
func authoring(t *testing.T) (u *user, path string) {
	t.Helper()
	u = launchMenus(t, store.Folder(t.TempDir()))
	own := store.CopyOf(maps.Builtin()[0])
	own.Episode.Title = "My Yard"
	own.Episode.Sides[0].Models[0].ID = "boss"
	own.Episode.Sides[0].Models[0].Name = "The Boss"
	if err := own.SaveAs(filepath.Join(u.Folder.Episodes(), "my-yard.toml")); err != nil {
		t.Fatal(err)
	}
	u.Open.Editor(store.Document{})
	u.drain()
	u.click("File", "Make a season…")
	u.write("Title of the new season", 0, "Two Nights") // its Enter makes the season
	u.click("Add episodes…")
	u.drain()
	u.click("My Yard", "No Escape", "Done")
	return u, filepath.Join(u.Folder.Episodes(), "two-nights.toml")
}

func contents(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestASeasonWithAForkIsMadeInTheEditorAndSavedAsItGoes(t *testing.T) {
	u, path := authoring(t)
	u.click("Title, cast and counters")
	u.write("Add a counter", 0, "Fuel")
	u.write("Text of fuel", 0, "It gets them home.")
	u.click("Add an ending")
	u.fill("Out of Gas")
	u.await("Nothing leads to the ending \"out-of-gas\".")

	u.click("My Yard")
	u.clickNth("Add a line", 1)
	u.fill("Told you.")
	u.click("After 1: speaker", "The Boss")
	u.write("After 1: otherwise", 0, "He told us.")
	u.click("Title, cast and counters")
	u.write("Farewell to boss", 0, "His chair stays empty.")
	u.click("My Yard")
	u.clickNth("Add to a counter", 1)
	u.click("Add a way")
	u.clickNth("Only if…", 2)
	u.await("If \"my-yard\" is lost, the season may lead nowhere; end with a way that has no conditions.")
	u.click("Add a way", "Way 2: to", "Ending: Out of Gas")

	const want = `format = 1
title = "Two Nights"
rules = "zombietv"

[[character]]
id = "boss"
farewell = "His chair stays empty."

[[counter]]
id = "fuel"
name = "Fuel"
text = "It gets them home."

[[episode]]
id = "my-yard"
file = "my-yard.toml"
after = [
  { say = "Told you.", by = "boss", otherwise = "He told us." },
  { add = 1, counter = "fuel" },
]
next = [
  { to = "no-escape", when = [{ result = "won" }] },
  { to = "out-of-gas" },
]

[[episode]]
id = "no-escape"

[[ending]]
id = "the-end"
title = "The End"
good = true

[[ending]]
id = "out-of-gas"
title = "Out of Gas"
`
	if got := contents(t, path); got != want {
		t.Fatalf("the file is\n%s", got)
	}
	u.click("Undo", "Undo")
	if strings.Contains(contents(t, path), `to = "out-of-gas"`) {
		t.Error("the file did not follow Undo")
	}
	u.click("Redo", "Redo")
	played := ""
	u.Open.NewSeason = func(path string) { played = path }
	u.click("Play")
	u.drain()
	if played != path || contents(t, path) != want {
		t.Errorf("Play opened %q", played)
	}
}

func TestTheSeasonEditorAsksBeforeItReplacesAnotherProgramsChange(t *testing.T) {
	u, path := authoring(t)
	theirs := strings.Replace(contents(t, path), "Two Nights", "Three Nights", 1)
	if err := os.WriteFile(path, []byte(theirs), 0o644); err != nil {
		t.Fatal(err)
	}
	u.click("Add an ending")
	u.await("Reload it")
	if contents(t, path) != theirs {
		t.Fatal("the other change was lost")
	}
	u.click("Reload it")
	u.drain()
	u.click("Add an ending")
	if got := contents(t, path); !strings.Contains(got, "Three Nights") || strings.Count(got, "[[ending]]") != 2 {
		t.Errorf("the file is\n%s", got)
	}
}

func TestASharedSeasonIsInstalledByADropOnAnyScreen(t *testing.T) {
	author, path := authoring(t)
	author.click("Share…")
	author.await("Write it")
	author.click("Write it")
	author.drain()
	zip := strings.TrimSuffix(path, ".toml") + ".zip"

	for screen, visit := range map[string]func(*user){
		"the title":  func(*user) {},
		"settings":   func(u *user) { u.Open.Settings(func() {}) },
		"the editor": func(u *user) { u.Open.Editor(store.Document{}) },
	} {
		friend := launchMenus(t, store.Folder(t.TempDir()))
		visit(friend)
		friend.drain()
		friend.install(zip)
		friend.install(zip)
		seasons, _ := friend.Folder.ListSeasonFiles()
		episodes, _ := friend.Folder.ListEpisodes()
		if len(seasons) != 1 || len(episodes) != 1 || contents(t, seasons[0].Path) != contents(t, path) {
			t.Errorf("on %s it installs %v and %v", screen, seasons, episodes)
		}
	}
}

func TestAnEpisodeIsSharedOnlyIfItCanBePlayed(t *testing.T) {
	u := launchMenus(t, store.Folder(t.TempDir()))
	share := func(doc store.Document) {
		u.Open.Editor(doc)
		u.drain()
		u.click("File", "Share as a zip…")
	}
	broken := store.CopyOf(maps.Builtin()[0])
	broken.Episode.Sides[0].Models[0].Profile = "nobody"
	share(broken)
	u.await("OK")

	share(store.CopyOf(maps.Builtin()[0]))
	u.await("Write it")
	u.click("Write it")
	u.drain()
	installed, err := u.Folder.Install(u.Rulesets, filepath.Join(u.Folder.Episodes(), "break-down.zip"))
	if err != nil || contents(t, installed.Path) != string(maps.Builtin()[0].Source()) {
		t.Errorf("it installs as %+v: %v", installed, err)
	}
}

func TestARefusedZipInstallsNothing(t *testing.T) {
	u := launchMenus(t, store.Folder(t.TempDir()))
	zip := filepath.Join(t.TempDir(), "bad.zip")
	if err := os.WriteFile(zip, []byte("PK"), 0o644); err != nil {
		t.Fatal(err)
	}
	u.install(zip)
	if left, _ := os.ReadDir(u.Folder.Episodes()); len(left) != 0 {
		t.Errorf("it left %v", left)
	}
	u.await("Settings")
}
