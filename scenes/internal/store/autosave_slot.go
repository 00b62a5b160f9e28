package store

import (
	"fmt"
	"path/filepath"
	"regexp"

	"github.com/gofrs/flock"

	"deadair/gamecore"
	"deadair/internal/disk"
	"deadair/internal/jsonfile"
)

const (
	autosaveStem    = "autosave"
	backupExtension = ".bak"
)

// autosaveName matches the names of the files of every slot.
var autosaveName = regexp.MustCompile(`^` + autosaveStem + `(-\d+)?(-previous)?$`)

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

// latest is the current game, and backup that game a step earlier. previous is the last game
// that was finished, or in which no person made a decision.
func (s slot) latest() string   { return string(s) + extension }
func (s slot) backup() string   { return s.latest() + backupExtension }
func (s slot) previous() string { return string(s) + "-previous" + extension }

// claimSlot takes the first slot that neither a running game nor a later release is using.
func (f Folder) claimSlot(rulesets gamecore.Rulesets) (slot, *flock.Flock) {
	_ = disk.MakeDir(f.saves()) // the first write says what is wrong
	newer := func(path string) bool {
		_, err := Load(rulesets, path)
		return jsonfile.IsNewer(err)
	}
	for n := 1; ; n++ {
		s := f.slot(n)
		if newer(s.latest()) || newer(s.previous()) {
			continue
		}
		if lock, ok := lockFile(s.latest()); ok {
			return s, lock
		}
	}
}

// vacate empties a slot for a new game, first putting aside any unfinished game.
func (f Folder) vacate(rulesets gamecore.Rulesets, s slot) error {
	endangered := []string{s.previous(), s.latest()}
	if _, err := Load(rulesets, s.latest()); err != nil && disk.Exists(s.latest()) {
		endangered = append(endangered, s.backup())
	}
	for _, path := range endangered {
		if err := f.putAside(rulesets, path); err != nil {
			return err
		}
	}
	if disk.Exists(s.latest()) {
		if err := disk.Rename(s.latest(), s.previous()); err != nil {
			return fileError(s.latest(), err)
		}
	}
	return Entry{Path: s.backup()}.Delete()
}

// backUp copies the latest save to the backup. A failure only leaves no backup, so it is not reported.
func (s slot) backUp() {
	_ = disk.Remove(s.backup())
	if disk.Link(s.latest(), s.backup()) == nil {
		return
	}
	if data, err := read(s.latest()); err == nil { // some disks have no links
		_ = Replace(s.backup(), data)
	}
}
