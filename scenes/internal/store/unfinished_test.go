package store

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/ai"
	"deadair/gamecore/rulesets"
	"deadair/gamecore/season"
	"deadair/internal/disk"
	"deadair/internal/jsonfile"
	"deadair/internal/slowtest"
	"deadair/maps"
)

// begun returns a game in which a person has decided something, and autosaves it as a new one.
func begun(t *testing.T, saver *Autosaver, title string, seed gamecore.Seed) *gamecore.Game {
	t.Helper()
	g := newGame(t, title, seed)
	saver.NewGame()
	advance(t, saver, g)
	check(t, saver.Flush())
	return g
}

// listed returns how many of the listed saves hold a game, as it stands.
func listed(t *testing.T, folder Folder, want *gamecore.Game) (n int) {
	t.Helper()
	entries, err := folder.List()
	check(t, err)
	for _, entry := range entries {
		if g, err := Load(rulesets.All(), entry.Path); err == nil && g.Digest() == want.Digest() {
			n++
		}
	}
	return n
}

func finish(t *testing.T, g *gamecore.Game) {
	t.Helper()
	for g.Question() != nil {
		check(t, g.Answer(g.Script(gamecore.Scripted)))
	}
}

func TestEveryUnfinishedGameIsKeptUntilItIsFinished(t *testing.T) {
	folder := Folder(t.TempDir())
	saver := folder.Autosaver(rulesets.All(), func() {})
	var games []*gamecore.Game
	for _, title := range []string{"One", "Two", "One", "Three"} {
		games = append(games, begun(t, saver, title, 1))
		for range len(games) % 2 { // so that the two of one title and seed stand apart
			advance(t, saver, games[len(games)-1])
		}
		saver.NewGame()
		saver.Save(newGame(t, "Only looked at", gamecore.Seed(len(games))))
	}
	check(t, saver.Flush())
	for i, g := range games {
		if listed(t, folder, g) == 0 {
			t.Errorf("game %d is gone", i)
		}
	}
	if n := listed(t, folder, newGame(t, "Only looked at", 1)); n != 0 {
		t.Errorf("a game in which nobody decided anything is kept %d times", n)
	}

	before, _ := folder.List()
	resumed := games[1].Clone()
	saver.NewGame()
	saver.Save(resumed)
	finish(t, resumed)
	saver.Save(resumed)
	check(t, saver.Flush())
	if after, _ := folder.List(); len(after) != len(before)-1 {
		t.Errorf("the saves were %v, and with one game finished are %v", before, after)
	}
}

func TestAnUnfinishedGameInThePreviousSlotIsKept(t *testing.T) {
	folder, old := Folder(t.TempDir()), newGame(t, "Old", 7)
	check(t, old.Answer(old.Script(gamecore.Scripted)))
	check(t, writeGame(folder.slot(1).previous(), old))
	saver := folder.Autosaver(rulesets.All(), func() {})
	for seed := range gamecore.Seed(3) {
		saver.NewGame()
		saver.Save(newGame(t, "New", seed))
	}
	check(t, saver.Close())
	if listed(t, folder, old) != 1 {
		t.Error("the game is gone")
	}
}

func TestANewGameKeepsADamagedAutosaveAndItsBackup(t *testing.T) {
	folder := Folder(t.TempDir())
	saver := folder.Autosaver(rulesets.All(), func() {})
	g := begun(t, saver, "Old", 1)
	before := g.Clone()
	advance(t, saver, g)
	check(t, saver.Flush())
	check(t, os.WriteFile(folder.Autosave(), []byte("{"), 0o600))
	begun(t, saver, "New", 2)
	if listed(t, folder, before) != 1 || contents(t, filepath.Join(folder.saves(), "damaged-autosave.json")) != "{" {
		t.Error("the step before, or the damaged file, is gone")
	}
}

// running begins a season, and plays some answers of its first episode.
func running(t *testing.T, answers int) (Folder, *Autosaver, *gamecore.Game) {
	t.Helper()
	folder, episode := Folder(t.TempDir()), maps.Builtin()[0].Episode
	s, err := season.New(rulesets.All(), season.Plan{
		ID: 1, Seats: gamecore.Seats(gamecore.Human, gamecore.Human), Seed: 1, Script: season.LineUp(episode, episode),
	})
	check(t, err)
	check(t, folder.AddSeason(s))
	g, err := s.Next()
	check(t, err)
	saver := folder.Autosaver(rulesets.All(), func() {})
	saver.NewGame()
	for range answers {
		advance(t, saver, g)
	}
	check(t, saver.Flush())
	return folder, saver, g
}

func onlySeason(folder Folder) *SavedSeason { return folder.OpenSeason(rulesets.All(), 1) }

func TestAnEarlierSaveOfASeasonsEpisodeLosesNeitherPosition(t *testing.T) {
	folder, saver, later := running(t, 6)
	earlier, err := later.Rewind(0)
	check(t, err)
	saver.NewGame()
	saver.Save(earlier)
	check(t, saver.Flush())
	if onlySeason(folder).Playing.Digest() != later.Digest() {
		t.Error("opening the earlier save rewound the season")
	}

	for later.Continues(earlier) {
		check(t, earlier.Answer(ai.New(gamecore.Random)(earlier)))
	}
	saver.Save(earlier)
	check(t, saver.Flush())
	if onlySeason(folder).Playing.Digest() != earlier.Digest() || listed(t, folder, later) == 0 {
		t.Error("the season does not follow the new course, or the old one is gone")
	}

	finish(t, earlier)
	saver.Save(earlier)
	begun(t, saver, "Another", 1)
	begun(t, saver, "And another", 1)
	if onlySeason(folder).Season.Aired() != 1 || listed(t, folder, later) != 1 {
		t.Error("the episode did not count, or the old course is gone")
	}
}

func TestADamagedCopyOfASeasonsEpisodeIsNamedAndKept(t *testing.T) {
	folder, saver, g := running(t, 2)
	path := folder.seasonCopy(1, 1)
	check(t, os.WriteFile(path, []byte("{"), 0o600))
	if s := onlySeason(folder); s.Playing != nil || s.PlayingErr == nil || !strings.HasPrefix(s.PlayingErr.Error(), path+":1: the save is damaged") {
		t.Errorf("the season says %v", s.PlayingErr)
	}
	advance(t, saver, g)
	check(t, saver.Flush())
	kept := filepath.Join(folder.saves(), "damaged-"+filepath.Base(path))
	if s := onlySeason(folder); s.Playing == nil || contents(t, kept) != "{" {
		t.Errorf("the season says %v, or the damaged file is gone", s.PlayingErr)
	}
}

func TestACopyOfASeasonsEpisodeFromALaterReleaseIsLeftAlone(t *testing.T) {
	const later = `{"kind": "deadair-save", "format": 99}`
	folder, saver, g := running(t, 2)
	path := folder.seasonCopy(1, 1)
	check(t, os.WriteFile(path, []byte(later), 0o600))
	if s := onlySeason(folder); !jsonfile.IsNewer(s.Err) {
		t.Errorf("the season says %v", s.Err)
	}
	finish(t, g)
	saver.Save(g)
	check(t, saver.Flush())
	check(t, folder.Record(rulesets.All(), g))
	if contents(t, path) != later {
		t.Error("the file was changed")
	}
}

func TestNothingIsWrittenThatCouldNotBeOpenedAgain(t *testing.T) {
	slowtest.Skip(t)
	folder, doc := Folder(t.TempDir()), CopyOf(maps.Builtin()[0])
	saver := folder.DraftSaver(func() {})
	saver.Save(doc)
	check(t, saver.Flush())
	crowded := doc
	crowded.Episode = doc.Episode.Clone()
	crowded.Episode.Terrain = slices.Repeat(doc.Episode.Terrain[:1], maps.MaxPieces+1)
	saver.Save(crowded)
	if saver.Close() == nil || crowded.SaveAs(filepath.Join(folder.Episodes(), "crowded.toml")) == nil {
		t.Error("an episode past the limits was written")
	}
	drafts, _ := folder.Drafts()
	if _, err := saver.Recover(drafts[0]); err != nil {
		t.Errorf("the draft before it is lost: %v", err)
	}
	saver.Discard()

	if path := filepath.Join(string(folder), "vast.json"); write(path, make([]byte, maxFileSize+1)) == nil || disk.Exists(path) {
		t.Error("a file past the limit was written")
	}
	wordy := doc.Episode.Clone()
	wordy.Sides[0].Models[0].Name = strings.Repeat("x", maps.MaxName+1)
	if _, err := gamecore.New(rulesets.All()[0], gamecore.Setup{Episode: wordy, Seats: gamecore.Seats(gamecore.Human, gamecore.Human)}); err == nil {
		t.Error("a game began whose save would not open")
	}
}
