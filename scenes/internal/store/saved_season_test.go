package store

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/rulesets"
	"deadair/gamecore/season"
	"deadair/internal/disk"
	"deadair/internal/slowtest"
	"deadair/maps"
)

// forked begins a season whose first episode leads to a choice of two.
func forked(t *testing.T) Folder {
	t.Helper()
	file, err := maps.Open("we-interrupt") // which most of its cast live through
	check(t, err)
	script := season.LineUp(file.Episode, file.Episode, file.Episode)
	script.Endings = []maps.Ending{{ID: "end", Title: "The End"}}
	script.Chapters[0].Next = []maps.Link{{To: "episode-2", Choice: "North"}, {To: "episode-3", Choice: "South"}}
	script.Chapters[1].Next = []maps.Link{{To: "end"}}
	s, err := season.New(rulesets.All(), season.Plan{ID: 1, Seats: gamecore.Seats(gamecore.Human, gamecore.Random), Seed: 1, Script: script})
	check(t, err)
	folder := Folder(t.TempDir())
	check(t, folder.AddSeason(s))
	return folder
}

func prepare(s *season.Season) error { s.Prepare(); return nil }

func choose(i int) func(*season.Season) error {
	return func(s *season.Season) error { return s.Choose(i) }
}

// atFork plays the first episode of a forked season.
func atFork(t *testing.T) Folder {
	t.Helper()
	folder := forked(t)
	g, err := onlySeason(folder).Begin()
	check(t, err)
	finish(t, g)
	check(t, folder.Record(rulesets.All(), g))
	return folder
}

// step does the next thing that a player of a forked season would, going only by what is on disk. It reports false at the end.
func step(t *testing.T, folder Folder) bool {
	t.Helper()
	saved := onlySeason(folder)
	check(t, errors.Join(saved.Err, saved.PlayingErr))
	switch s := saved.Season; {
	case s.Over():
		return false
	case saved.Playing != nil:
		saver := folder.Autosaver(rulesets.All(), func() {})
		saver.NewGame()
		finish(t, saved.Playing)
		saver.Save(saved.Playing)
		check(t, saver.Close())
		check(t, folder.Record(rulesets.All(), saved.Playing))
	case s.Upcoming() == nil:
		check(t, saved.Change(choose(1)))
	case s.Aired() > 0 && len(s.Decisions()) == 0:
		check(t, saved.Change(prepare))
		if len(s.Decisions()) == 0 {
			t.Fatal("the cast has nothing to buy, so no purchase is tested")
		}
	default:
		_, err := saved.Begin()
		check(t, err)
	}
	return true
}

// position is all that a window finds of the season.
func position(t *testing.T, folder Folder) string {
	t.Helper()
	return fmt.Sprint(onlySeason(folder).Begun(), contents(t, folder.season(1)))
}

func TestAKillAtAnyWriteOfASeasonLosesNothingAndCountsNothingTwice(t *testing.T) {
	slowtest.Skip(t)
	type kill struct {
		left Folder
		step int
	}
	var kills []kill
	folder := forked(t)
	positions := []string{position(t, folder)}
	release := disk.Observe(func(path string) {
		if strings.HasPrefix(path, string(folder)) {
			left := t.TempDir()
			if err := os.CopyFS(left, os.DirFS(string(folder))); err != nil {
				t.Error(err)
			}
			kills = append(kills, kill{Folder(left), len(positions) - 1})
		}
	})
	for step(t, folder) {
		positions = append(positions, position(t, folder))
	}
	release()
	if len(positions) != 7 || len(kills) < 2*len(positions) {
		t.Fatalf("there were %d steps and %d writes", len(positions)-1, len(kills))
	}
	for i, k := range kills {
		at := slices.Index(positions, position(t, k.left))
		if at != k.step && at != k.step+1 {
			t.Errorf("kill %d, in step %d, leaves the season at step %d", i, k.step, at)
		}
		if g, err := Load(rulesets.All(), k.left.Autosave()); err == nil && g.Board().Result.Over && onlySeason(k.left).Season.Awaits(g) {
			t.Errorf("kill %d leaves an episode that is over, and not counted", i)
		}
		for more := true; more; {
			more = step(t, k.left)
		}
		results, err := k.left.Results()
		copies, _ := list(k.left.seasonCopies(), extension)
		if position(t, k.left) != positions[len(positions)-1] || len(results) != 2 || len(copies) != 0 || err != nil {
			t.Errorf("after kill %d the season ends otherwise, with %d results, the copies %v and the error %v", i, len(results), copies, err)
		}
	}
}

func TestAWindowThatIsBehindChangesNothingAndCatchesUp(t *testing.T) {
	folder := forked(t)
	behind := onlySeason(folder)
	g, err := onlySeason(folder).Begin()
	check(t, err)
	if err := behind.Change(prepare); !errors.Is(err, ErrChangedElsewhere) || behind.Playing == nil {
		t.Errorf("changing the cast under another window's episode gave %v", err)
	}
	if err := behind.Change(prepare); !errors.Is(err, ErrEpisodeBegun) {
		t.Errorf("changing the cast under an episode gave %v", err)
	}
	other := g.Clone()
	finish(t, g)
	check(t, folder.Record(rulesets.All(), g))
	counted := position(t, folder)
	if _, err := behind.Resume(); !errors.Is(err, ErrChangedElsewhere) || behind.Season.Aired() != 1 {
		t.Errorf("carrying on an episode that has been counted gave %v", err)
	}
	check(t, other.Answer(gamecore.Answer{Verb: gamecore.Concede}))
	check(t, folder.Record(rulesets.All(), other))
	if position(t, folder) != counted {
		t.Error("a second ending of the episode changed the season")
	}
}

func TestOnlyOneOfSeveralWindowsMakesAChoice(t *testing.T) {
	folder := atFork(t)
	windows := []*SavedSeason{onlySeason(folder), onlySeason(folder), onlySeason(folder), onlySeason(folder)}
	errs := make([]error, len(windows))
	var all sync.WaitGroup
	for i, w := range windows {
		all.Go(func() { errs[i] = w.Change(choose(i % 2)) })
	}
	all.Wait()
	if refused := slices.DeleteFunc(errs, func(err error) bool { return err == nil }); len(refused) != len(windows)-1 {
		t.Errorf("the refusals are %v", refused)
	}
	for i, w := range windows {
		if want := onlySeason(folder).Season.At; w.Season.At != want {
			t.Errorf("window %d is at %q, and the season at %q", i, w.Season.At, want)
		}
	}
}

func TestAChoiceThatCannotBeSavedIsNotMade(t *testing.T) {
	folder := atFork(t)
	saved := onlySeason(folder)
	full := errors.New("the disk is full")
	defer disk.Confine(t.TempDir(), full)()
	if err := saved.Change(choose(0)); !errors.Is(err, full) || len(saved.Season.Choices()) != 2 {
		t.Errorf("the choice gave %v, and left the season at %q", err, saved.Season.At)
	}
}

func TestASkimAgreesWithTheWholeSeason(t *testing.T) {
	folder := atFork(t)
	entries, err := folder.ListSeasons()
	check(t, err)
	got, err := SkimSeason(entries[0])
	if want := onlySeason(folder).Season.Summary(); err != nil || got != want || got.Most != 2 {
		t.Errorf("got %+v and %v, want %+v", got, err, want)
	}
	renamed := Entry{Path: filepath.Join(folder.seasons(), "mine.json")}
	check(t, os.Rename(entries[0].Path, renamed.Path))
	if _, err := SkimSeason(renamed); err == nil || !strings.Contains(err.Error(), "0000000000000001.json") {
		t.Errorf("a renamed season gave %v", err)
	}
}

// BenchmarkSeason times what the screens do with a season of ten episodes.
func BenchmarkSeason(b *testing.B) {
	var episodes []*maps.Episode
	for _, entry := range slices.Backward(maps.Builtin()) {
		if entry.Episode.Rules == maps.Builtin()[0].Episode.Rules && len(episodes) < 10 {
			episodes = append(episodes, entry.Episode)
		}
	}
	s, err := season.New(rulesets.All(), season.Plan{ID: 1, Script: season.LineUp(episodes...)})
	folder := Folder(b.TempDir())
	if err != nil || folder.AddSeason(s) != nil {
		b.Fatal("the season could not begin", err)
	}
	saved := onlySeason(folder)
	for name, work := range map[string]func() error{
		"skim":   func() error { _, err := SkimSeason(Entry{Path: folder.season(1)}); return err },
		"open":   func() error { return onlySeason(folder).Err },
		"change": func() error { return saved.Change(prepare) },
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if err := work(); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
