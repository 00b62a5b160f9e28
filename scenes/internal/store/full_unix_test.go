//go:build unix

package store

import (
	"path/filepath"
	"syscall"
	"testing"

	"deadair/maps"
)

// withRoomFor runs work as if the disk had so many bytes left for any file.
func withRoomFor(t *testing.T, bytes uint64, work func()) {
	var usual syscall.Rlimit
	check(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &usual))
	check(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: bytes, Max: usual.Max}))
	defer func() { check(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &usual)) }()
	work()
}

func TestAWriteThatRunsOutOfRoomSaysSoAndKeepsTheOldFile(t *testing.T) {
	folder, g, doc := Folder(t.TempDir()), newGame(t, "Game", 1), CopyOf(maps.Builtin()[0])
	saver, cast := folder.Autosaver(func() {}), maps.Cast{Title: "Us", Rules: "zombietv", Side: "survivors"}
	castPath, err := folder.SaveCast(cast, "")
	check(t, err)
	episodePath := filepath.Join(folder.Episodes(), "mine.toml")
	for path, write := range map[string]func() error{
		folder.Autosave():     func() error { advance(t, saver, g); return saver.Flush() },
		folder.SettingsFile(): func() error { return folder.SaveSettings(Settings{Speed: 2}) },
		castPath:              func() error { _, err := folder.SaveCast(cast, castPath); return err },
		episodePath:           func() error { doc.Episode.Title += "!"; return doc.SaveAs(episodePath) },
	} {
		check(t, write())
		old := contents(t, path)
		withRoomFor(t, 20, func() { err = write() })
		if err == nil || err.Error() != path+": "+syscall.EFBIG.Error() || contents(t, path) != old {
			t.Errorf("%s: got %v, and the old file is kept: %v", path, err, contents(t, path) == old)
		}
		if litter, _ := list(filepath.Dir(path), ".tmp"); litter != nil {
			t.Errorf("%v was left behind", litter)
		}
	}
}
