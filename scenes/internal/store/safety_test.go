package store

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"deadair/gamecore"
	"deadair/gamecore/rulesets"
	"deadair/maps"
)

// advance plays one answer, and keeps the game.
func advance(t *testing.T, saver *Autosaver, g *gamecore.Game) {
	t.Helper()
	check(t, g.Answer(g.Script(gamecore.Scripted)))
	saver.Save(g)
}

func contents(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	check(t, err)
	return string(data)
}

func TestADamagedAutosaveFallsBackToTheStepBefore(t *testing.T) {
	folder := Folder(t.TempDir())
	saver, g := folder.Autosaver(rulesets.All(), func() {}), newGame(t, "Game", 1)
	advance(t, saver, g)
	before := g.Clone()
	advance(t, saver, g)
	check(t, saver.Close())

	for range 2 { // going on from the backup must not replace it with the damage
		check(t, os.Truncate(folder.Autosave(), 100))
		saver = folder.Autosaver(rulesets.All(), func() {})
		resumed, err := saver.Resume()
		if resumed == nil || resumed.Digest() != before.Digest() || err == nil || !strings.Contains(err.Error(), folder.Autosave()+":1: the save is damaged") {
			t.Fatalf("resumed %v, with the error %v", resumed != nil, err)
		}
		advance(t, saver, resumed)
		check(t, saver.Close())
	}
}

func TestANewGameNeverFallsBackToTheOldOne(t *testing.T) {
	saver, old := Folder(t.TempDir()).Autosaver(rulesets.All(), func() {}), newGame(t, "Old", 1)
	advance(t, saver, old)
	advance(t, saver, old)
	saver.NewGame()
	saver.Save(newGame(t, "New", 2))
	check(t, saver.Close())
	check(t, os.Truncate(saver.Path(), 0))
	if g, _ := saver.Resume(); g != nil {
		t.Errorf("resumed %q", g.Setup().Episode.Title)
	}
}

func TestTwoCopiesKeepTheirOwnGames(t *testing.T) {
	folder := Folder(t.TempDir())
	savers := []*Autosaver{folder.Autosaver(rulesets.All(), func() {}), folder.Autosaver(rulesets.All(), func() {})}
	games := []*gamecore.Game{newGame(t, "One", 1), newGame(t, "Two", 2)}
	for step := range 6 {
		if step < 2 {
			savers[step].NewGame()
		}
		advance(t, savers[step%2], games[step%2])
	}
	for i, saver := range savers {
		check(t, saver.Close())
		wantGame(t, saver.Path(), games[i])
	}
	if saves, _ := folder.List(); len(saves) != 2 || folder.Autosaver(rulesets.All(), func() {}).Path() != folder.Autosave() {
		t.Errorf("the saves are %v, or the first slot is not free again", saves)
	}
}

func TestFilesFromALaterReleaseAreRefusedByNameAndLeftAlone(t *testing.T) {
	folder := Folder(t.TempDir())
	later := map[string]string{
		folder.Autosave():                          `{"kind": "deadair-save", "format": 99, "game": 7}`,
		folder.SettingsFile():                      `{"format": 99, "speed": "warp"}`,
		folder.season(1):                           `{"kind": "deadair-season", "format": 99, "cast": 7}`,
		filepath.Join(folder.drafts(), "d.json"):   `{"format": 99, "title": 7}`,
		filepath.Join(folder.Casts(), "c.toml"):    "format = 99\nside = 7\n",
		filepath.Join(folder.Episodes(), "e.toml"): "format = 99\ntable = 7\n",
	}
	for path, text := range later {
		check(t, Replace(path, []byte(text)))
	}
	saver := folder.Autosaver(rulesets.All(), func() {})
	for seed := range gamecore.Seed(3) {
		saver.NewGame()
		saver.Save(newGame(t, "Game", seed))
	}
	check(t, saver.Close())
	_, save := Load(rulesets.All(), folder.Autosave())
	_, episode := OpenDocument(filepath.Join(folder.Episodes(), "e.toml"))
	drafts, _ := folder.Drafts()
	casts, _ := folder.ListCasts()
	for name, err := range map[string]error{
		"autosave.json": save, "settings.json": folder.SaveSettings(defaults()), "0000000000000001.json": onlySeason(folder).Err,
		"d.json": drafts[0].Err, "c.toml": casts[0].Err, "e.toml": episode,
	} {
		if err == nil || !strings.Contains(err.Error(), name) || !strings.Contains(err.Error(), "has format 99, and this release reads up to format") {
			t.Errorf("%s gave %v", name, err)
		}
	}
	for path, text := range later {
		if contents(t, path) != text {
			t.Errorf("%s was changed", path)
		}
	}
}

func TestSettingsThatCannotAllBeReadAreSetAside(t *testing.T) {
	folder := Folder(t.TempDir())
	for i, c := range []struct{ text, aside, cause string }{
		{"{\n\"speed\": 2,\n\"volum\": 1}", "settings-unread.json", `settings.json:3: unknown key "volum" (did you mean "volume"?)`},
		{"{\n\"speed\": 2,,", "settings-unread-2.json", "settings.json:2: the settings file is damaged"},
	} {
		check(t, Replace(folder.SettingsFile(), []byte(c.text)))
		s, err := folder.Settings()
		if err == nil || !strings.Contains(err.Error(), c.cause) || s.Speed != []float64{2, 1}[i] {
			t.Errorf("got the speed %v and %v, want %q", s.Speed, err, c.cause)
		}
		check(t, folder.SaveSettings(s))
		if _, err := folder.Settings(); err != nil || contents(t, filepath.Join(string(folder), c.aside)) != c.text {
			t.Errorf("the old file was not kept, or the new one gives %v", err)
		}
	}
}

func TestSavesAndSettingsSurviveNotepad(t *testing.T) {
	folder, g := Folder(t.TempDir()), newGame(t, "Épisode", 1)
	path, err := folder.Save(g)
	check(t, err)
	check(t, folder.SaveSettings(Settings{Speed: 2}))
	for _, path := range []string{path, folder.SettingsFile()} {
		wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(contents(t, path), "\n", "\r\n"))
		check(t, errors.Join(err, os.WriteFile(path, []byte(wide), 0o600)))
	}
	wantGame(t, path, g)
	if s, err := folder.Settings(); err != nil || s.Speed != 2 || KindOf(path) != SaveFile {
		t.Errorf("the speed is %v, with %v; the save is of kind %v", s.Speed, err, KindOf(path))
	}
}

func TestASaveOutlivesItsEpisodeFile(t *testing.T) {
	folder, doc := Folder(t.TempDir()), CopyOf(maps.Builtin()[0])
	check(t, doc.SaveAs(filepath.Join(folder.Episodes(), "mine.toml")))
	file, err := maps.Open(doc.Path)
	check(t, err)
	g, err := gamecore.New(rulesets.All()[0], gamecore.Setup{Episode: file.Episode, Seats: gamecore.Seats(gamecore.Human, gamecore.Book)})
	check(t, err)
	path, err := folder.Save(g)
	check(t, err)
	check(t, os.WriteFile(doc.Path, []byte("format = 1\n"), 0o600))
	wantGame(t, path, g)
	check(t, os.RemoveAll(folder.Episodes()))
	wantGame(t, path, g)
}
