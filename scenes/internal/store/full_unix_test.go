//go:build unix

package store

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"

	"deadair/gamecore/rulesets"
	"deadair/maps"
)

// delegated runs the test in a process of its own and returns true, unless this is that process.
func delegated(t *testing.T) bool {
	t.Helper()
	const variable = "DEADAIR_LONE_TEST"
	if os.Getenv(variable) == t.Name() {
		return false
	}
	child := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$", "-test.v", "-test.timeout=5m")
	child.Env = append(os.Environ(), variable+"="+t.Name())
	if out, err := child.CombinedOutput(); err != nil || !bytes.Contains(out, []byte("--- PASS: "+t.Name())) {
		t.Errorf("the test did not pass in its own process (%v):\n%s", err, out)
	}
	return true
}

// withRoomFor runs work as if the disk had so many bytes left for any file. The limit
// binds the whole process, even the log that go test keeps, so the test must be [delegated].
func withRoomFor(t *testing.T, size uint64, work func()) {
	var usual syscall.Rlimit
	check(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &usual))
	check(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: size, Max: usual.Max}))
	defer func() { check(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &usual)) }()
	work()
}

func TestAWriteThatRunsOutOfRoomSaysSoAndKeepsTheOldFile(t *testing.T) {
	if delegated(t) {
		return
	}
	folder, g, doc := Folder(t.TempDir()), newGame(t, "Game", 1), CopyOf(maps.Builtin()[0])
	saver, cast := folder.Autosaver(rulesets.All(), func() {}), maps.Cast{Title: "Us", Rules: "zombietv", Side: "survivors"}
	origin, err := folder.SaveCast(cast, CastOrigin{})
	check(t, err)
	episodePath := filepath.Join(folder.Episodes(), "mine.toml")
	for path, write := range map[string]func() error{
		folder.Autosave():     func() error { advance(t, saver, g); return saver.Flush() },
		folder.SettingsFile(): func() error { return folder.SaveSettings(Settings{Speed: 2}) },
		origin.Path: func() error {
			cast.Models = append(cast.Models, maps.Member{Profile: "hick", Count: 1})
			_, err := folder.SaveCast(cast, origin)
			return err
		},
		episodePath: func() error { doc.Episode.Title += "!"; return doc.SaveAs(episodePath) },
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
