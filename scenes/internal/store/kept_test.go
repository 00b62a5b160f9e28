package store

import (
	"os"
	"reflect"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/ai"
	"deadair/gamecore/rulesets"
)

// keptFolder returns a copy of a data folder that a release wrote. The original is never written again.
func keptFolder(t testing.TB) Folder {
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS("testdata/format-1")); err != nil {
		t.Fatal(err)
	}
	return Folder(dir)
}

func TestADataFolderOfTheFirstFormatsOpensWhole(t *testing.T) {
	folder := keptFolder(t)
	want := Settings{
		Format: 1, Speed: 2, Volume: 0.5, Music: 0.25, Scale: 1.25, Window: Size{1600, 900}, ColourBlind: true, ReducedGore: true, TutorialDone: true,
		CloseUps: true, Titles: true, // which it lacks, so they are the defaults
		Policies: map[string]gamecore.Policy{"zombietv/luck-hit": gamecore.Never}, Keys: map[string]string{"hint": "Ctrl+J"},
	}
	if got, err := folder.Settings(); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("the settings are %+v, with %v", got, err)
	}
	casts, _ := folder.ListCasts()
	if c := casts[0]; c.Err != nil || c.Cast.Title != "Équipe de nuit" || len(c.Cast.Models) != 5 {
		t.Errorf("the cast is %+v", c)
	}
	drafts, _ := folder.Drafts()
	saver := folder.DraftSaver(func() {})
	defer saver.Discard()
	if doc, err := saver.Recover(drafts[0]); err != nil || doc.Episode.Title != "Черновик" || len(doc.Episode.Terrain) == 0 {
		t.Errorf("the draft is %+v, with %v", doc, err)
	}
	seasons, _ := folder.ListSeasons()
	if got, err := SkimSeason(seasons[0]); err != nil || got.ID != 1 || got.Aired != 1 || got.Over {
		t.Errorf("the season is listed as %+v, with %v", got, err)
	}
	s := folder.OpenSeason(rulesets.All(), 1)
	if s.Err != nil || s.Season.Aired() != 1 || len(s.Season.Who(gamecore.Walking)) == 0 || s.Playing == nil {
		t.Fatalf("the season is %+v", s)
	}
	check(t, s.Playing.PlayOut(gamecore.Playout{Players: ai.Players(s.Season.Seats), Limit: 100_000}))
	if !s.Season.Record(s.Playing) {
		t.Error("the episode that was under way does not count")
	}
}

func TestSettingsWithoutAVersionAreOfTheFirst(t *testing.T) {
	s, err := decodeSettings([]byte(`{"speed": 4, "volume": 0.1, "policies": {"zombietv/tokens": "always"}}`))
	if err != nil || s.Speed != 4 || s.Volume != 0.1 || s.Music != defaults().Music || s.Policies["zombietv/tokens"] != gamecore.Always {
		t.Errorf("got %+v and %v", s, err)
	}
}

// FuzzSettingsAndDrafts gives the same bytes to both readers.
func FuzzSettingsAndDrafts(f *testing.F) {
	folder := keptFolder(f)
	drafts, _ := folder.Drafts()
	for _, path := range []string{folder.SettingsFile(), drafts[0].Path} {
		data, _ := read(path)
		f.Add(data)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		if s, _ := decodeSettings(data); !(s.Speed >= 0.5 && s.Volume <= 1 && s.Scale <= MaxScale) {
			t.Fatalf("%+v is out of range", s)
		}
		check(t, os.WriteFile(drafts[0].Path, data, 0o600))
		KindOf(drafts[0].Path)
		_, _ = readDraft(drafts[0].Path)
	})
}
