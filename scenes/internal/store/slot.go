package store

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"
	"github.com/natefinch/atomic"

	"deadair/gamecore"
	"deadair/internal/jsonfile"
)

const autosaveStem = "autosave"

// slot is the path, without its extension, of one running game's autosave.
type slot string

func (f Folder) slot(n int) slot {
	if n == 1 {
		return slot(filepath.Join(f.saves(), autosaveStem))
	}
	return slot(filepath.Join(f.saves(), fmt.Sprintf("%s-%d", autosaveStem, n)))
}

// Autosave returns the path of the autosave, when only one copy of the game is running.
func (f Folder) Autosave() string { return f.slot(1).latest() }

// latest is the game as it stands, backup is that game a step before, and previous is the game before that.
func (s slot) latest() string   { return string(s) + extension }
func (s slot) backup() string   { return s.latest() + ".bak" }
func (s slot) previous() string { return string(s) + "-previous" + extension }

// claimSlot takes the first slot that neither a running game nor a later release is using.
func (f Folder) claimSlot() (slot, *flock.Flock) {
	_ = os.MkdirAll(f.saves(), 0o755) // the first write says what is wrong
	sweep(f.saves())
	for n := 1; ; n++ {
		s := f.slot(n)
		if newerSave(s.latest()) || newerSave(s.previous()) {
			continue
		}
		if lock, ok := claim(s.latest()); ok {
			return s, lock
		}
	}
}

func newerSave(path string) bool {
	data, _ := read(path) // a file that cannot be read is not known to be newer
	return jsonfile.CheckFormat("save", data, gamecore.SaveFormat) != nil
}

// shelve makes the latest game the previous one.
func (s slot) shelve() error {
	if err := atomic.ReplaceFile(s.latest(), s.previous()); err != nil && exists(s.latest()) {
		return blame(s.latest(), err)
	}
	return blame(s.backup(), Entry{Path: s.backup()}.Delete())
}

// backUp makes the latest the backup too. A failure only leaves no backup, so it is not reported.
func (s slot) backUp() {
	_ = os.Remove(s.backup())
	if os.Link(s.latest(), s.backup()) == nil {
		return
	}
	if data, err := read(s.latest()); err == nil { // some disks have no links
		_ = Replace(s.backup(), data)
	}
}
