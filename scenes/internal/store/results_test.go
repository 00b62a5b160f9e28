package store

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/record"
	"deadair/gamecore/rulesets"
	"deadair/maps"
)

// soloGame returns a game of one turn that a person has finished.
func soloGame(t *testing.T, seed gamecore.Seed) *gamecore.Game {
	t.Helper()
	like := newGame(t, "Brief", seed)
	setup := like.Setup()
	setup.Episode = setup.Episode.Clone()
	setup.Episode.End.Turns = 1
	setup.Seats = gamecore.Seats(gamecore.Human, gamecore.Scripted)
	g, err := gamecore.New(like.Rules(), setup)
	check(t, err)
	for g.Question() != nil {
		check(t, g.Answer(g.Script(gamecore.Scripted)))
	}
	return g
}

func wantResults(t *testing.T, folder Folder, want int) {
	t.Helper()
	if results, err := folder.Results(); err != nil || len(results) != want {
		t.Errorf("there are %d results, not %d, with %v", len(results), want, err)
	}
}

func TestTheAutosaveRecordsAFinishedGameOnce(t *testing.T) {
	folder := Folder(t.TempDir())
	saver := folder.Autosaver(rulesets.All(), func() {})
	saver.Save(soloGame(t, 1))
	check(t, saver.Close())
	wantResults(t, folder, 1)
	again, err := Load(rulesets.All(), folder.Autosave())
	check(t, err)
	check(t, folder.AddResult(again))
	wantResults(t, folder, 1)
}

func TestWindowsDoNotLoseEachOthersResults(t *testing.T) {
	folder := Folder(t.TempDir())
	games := []*gamecore.Game{soloGame(t, 1), soloGame(t, 2), soloGame(t, 3), soloGame(t, 3)}
	var windows sync.WaitGroup
	for _, g := range games {
		windows.Go(func() {
			if err := folder.AddResult(g); err != nil {
				t.Error(err)
			}
		})
	}
	windows.Wait()
	wantResults(t, folder, 3)
}

func TestAResultThatCannotBeReadIsNamedAndLeftAlone(t *testing.T) {
	bad, good := soloGame(t, 1), soloGame(t, 2)
	for contents, cause := range map[string]string{`{"format": 1, "ga`: "damaged", `{"format": 1}`: "lacks", `{"format": 7}`: "7"} {
		folder := Folder(t.TempDir())
		path := filepath.Join(folder.results(), string(record.IDOf(bad))+extension)
		check(t, Replace(path, []byte(contents)))
		check(t, folder.AddResult(bad))
		check(t, folder.AddResult(good))
		results, err := folder.Results()
		if _, why, named := strings.Cut(fmt.Sprint(err), path); len(results) != 1 || !named || !strings.Contains(why, cause) {
			t.Errorf("beside %s there are %d results, with %v", contents, len(results), err)
		}
		if now, _ := os.ReadFile(path); string(now) != contents {
			t.Errorf("%s has become %s", contents, now)
		}
	}
}

func TestAResultOfTheFirstFormatOpensWhole(t *testing.T) {
	results, err := keptFolder(t).Results()
	check(t, err)
	r := results.As("survivors", gamecore.Scripted).Best()
	if r.Builtin != "mall-rats" || r.Outcome != maps.Victory || r.Points != 12 || r.Rival != 3 || r.Seed != 7 || r.Ended.Year() != 2027 || len(r.Objectives) != 2 {
		t.Errorf("the result is %+v", r)
	}
}
