package store

import (
	"bytes"
	"os"
	"reflect"
	"testing"

	"deadair/gamecore/quick"
	"deadair/internal/release"
)

func TestQuickTablesComeBackUnlessAnotherReleaseMadeThem(t *testing.T) {
	folder := Folder(t.TempDir())
	want := QuickTables{Last: new(quick.Seed(4)), Ready: []quick.Table{{Seed: 9, Episode: newGame(t, "Next", 1).Setup().Episode, Wins: 16, Games: 30}}}
	check(t, folder.SaveQuickTables(want))
	if got := folder.QuickTables(); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v", got)
	}
	data, err := read(folder.quickTables())
	check(t, err)
	check(t, Replace(folder.quickTables(), bytes.Replace(data, []byte(release.Version()), []byte("another"), 1)))
	if got := folder.QuickTables(); len(got.Ready) > 0 || *got.Last != 4 {
		t.Errorf("from another release, got %+v", got)
	}
}

func TestDamagedQuickTablesStartAgainAndNewerOnesAreLeftAlone(t *testing.T) {
	for contents, kept := range map[string]bool{`{"format": 1, "rea`: false, `{"format": 2}`: true} {
		folder := Folder(t.TempDir())
		check(t, Replace(folder.quickTables(), []byte(contents)))
		err := folder.SaveQuickTables(folder.QuickTables())
		if now, _ := os.ReadFile(folder.quickTables()); string(now) == contents != kept || err != nil != kept {
			t.Errorf("%s has become %s, with %v", contents, now, err)
		}
	}
}
