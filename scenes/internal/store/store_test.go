package store

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/rulesets"
	"deadair/maps"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func newGame(t *testing.T, title string, seed gamecore.Seed) *gamecore.Game {
	t.Helper()
	file, err := maps.Open("break-down")
	check(t, err)
	episode := file.Episode.Clone()
	episode.Title = title
	rules, err := rulesets.All().For(episode)
	check(t, err)
	g, err := gamecore.New(rules, gamecore.Setup{Episode: episode, Seats: gamecore.Seats(gamecore.Human, gamecore.Human), Seed: seed})
	check(t, err)
	return g
}

func wantGame(t *testing.T, path string, want *gamecore.Game) {
	t.Helper()
	got, err := Load(rulesets.All(), path)
	check(t, err)
	if got.Digest() != want.Digest() {
		t.Errorf("%s holds another game", path)
	}
}

func TestSavesStayInTheFolderAndNeverOverwrite(t *testing.T) {
	folder := Folder(t.TempDir())
	first, second := newGame(t, "../Épisode: 1", 1), newGame(t, "../Épisode: 1", 2)
	a, err := folder.Save(first)
	check(t, err)
	b, err := folder.Save(second)
	check(t, err)
	if want := filepath.Join(folder.saves(), "épisode-1-turn-0.json"); a != want {
		t.Errorf("saved as %s, want %s", a, want)
	}
	wantGame(t, a, first)
	wantGame(t, b, second)
}

func TestAutosaveEndsOnTheLatestStateAndKeepsTheLastGame(t *testing.T) {
	folder := Folder(t.TempDir())
	saver, old, g := folder.Autosaver(rulesets.All(), func() {}), newGame(t, "Old", 1), newGame(t, "New", 2)
	saver.Save(old)
	saver.NewGame()
	for range 10 {
		check(t, g.Answer(g.Script(gamecore.Scripted)))
		saver.Save(g)
	}
	check(t, saver.Flush())
	wantGame(t, folder.Autosave(), g)
	wantGame(t, folder.slot(1).previous(), old)
}

func TestAFailedAutosaveIsReportedAndCanBeTriedAgain(t *testing.T) {
	folder := Folder(t.TempDir())
	check(t, os.WriteFile(folder.saves(), nil, 0o600)) // a file where the folder should be
	saver, g := folder.Autosaver(rulesets.All(), func() {}), newGame(t, "Game", 1)
	saver.Save(g)
	if saver.Flush() == nil {
		t.Fatal("no failure was reported")
	}
	check(t, os.Remove(folder.saves()))
	saver.Save(g)
	check(t, saver.Flush())
	wantGame(t, folder.Autosave(), g)
}

func TestDamagedSettingsGiveTheDefaultsAndNameTheFile(t *testing.T) {
	folder := Folder(t.TempDir())
	check(t, os.WriteFile(folder.SettingsFile(), []byte(`{"speed": 3, "volume": "loud"}`), 0o600))
	s, err := folder.Settings()
	if err == nil || !strings.Contains(err.Error(), folder.SettingsFile()) || s.Speed != 1 {
		t.Errorf("got %+v and %v", s, err)
	}
}
