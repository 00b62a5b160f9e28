package store

import (
	"errors"
	"sync"
	"sync/atomic"

	"github.com/gofrs/flock"

	"deadair/gamecore"
	"deadair/internal/disk"
	"deadair/internal/fault"
)

// Autosaver writes the autosave in the background, never more than one step behind. Each has
// its own slot, so that two running copies of the game do not collide. It is not safe for
// concurrent use.
type Autosaver struct {
	folder   Folder
	rulesets gamecore.Rulesets
	slot     slot
	lock     *flock.Flock
	wake     func()

	// writing guards the three fields that follow it.
	writing sync.WaitGroup
	// newGame is set until a new game has been written. canBackUp is set once this autosaver has
	// written a good file.
	newGame, canBackUp bool
	// copied is the checksum of what it last wrote as a season's copy of the game.
	copied Checksum
	err    atomic.Pointer[error]
}

// Autosaver returns an autosaver that calls wake, on any goroutine, when a write fails.
func (f Folder) Autosaver(rulesets gamecore.Rulesets, wake func()) *Autosaver {
	a := &Autosaver{folder: f, rulesets: rulesets, wake: wake}
	a.slot, a.lock = f.claimSlot(rulesets)
	a.err.Store(new(error))
	return a
}

// Path returns the file that it writes.
func (a *Autosaver) Path() string { return a.slot.latest() }

// Resume opens the autosave. If that is damaged it opens the step before, and
// returns both the game and the error.
func (a *Autosaver) Resume() (*gamecore.Game, error) {
	a.writing.Wait()
	g, err := Load(a.rulesets, a.slot.latest())
	if err != nil && disk.Exists(a.slot.latest()) {
		g, _ = Load(a.rulesets, a.slot.backup()) // the first failure is the one to report
		a.canBackUp = false
	}
	return g, err
}

// NewGame says that the next game to be saved is not the one in the autosave, which is put aside if unfinished.
func (a *Autosaver) NewGame() {
	a.writing.Wait()
	a.newGame, a.copied = true, ""
}

// Save saves a game as it now stands. It waits only if the step before is still being written.
func (a *Autosaver) Save(g *gamecore.Game) {
	g = g.Clone()
	a.writing.Wait()
	a.writing.Go(func() {
		var err error
		if p := fault.Catch(func() { err = a.write(g) }); p != nil {
			err = errors.New(p.Cause)
		}
		a.err.Store(&err)
		if err != nil {
			a.wake()
		}
	})
}

func (a *Autosaver) write(g *gamecore.Game) error {
	// The result goes first, as a finished game cannot be continued after a kill.
	_ = a.folder.AddResult(g) // the credits try again, and say what is wrong
	if a.newGame {
		a.canBackUp = false
		if err := a.folder.vacate(a.rulesets, a.slot); err != nil {
			return err
		}
	}
	// The season's copy goes before the autosave, for the same reason.
	var copyErr error
	if g.Setup().Season != nil {
		a.copied, copyErr = a.folder.copyToSeason(a.rulesets, g, a.copied)
	}
	if a.canBackUp {
		a.slot.backUp()
	}
	err := writeGame(a.slot.latest(), g)
	a.canBackUp = err == nil
	if err != nil {
		return err
	}
	if a.newGame {
		a.folder.dropResumed(a.rulesets, g)
	}
	a.newGame = false
	return copyErr
}

// Err returns why the latest write failed, or nil if it did not.
func (a *Autosaver) Err() error { return *a.err.Load() }

// Flush waits until every save has been written, and returns [Autosaver.Err].
func (a *Autosaver) Flush() error {
	a.writing.Wait()
	return a.Err()
}

// Close is [Autosaver.Flush], and then gives up the slot.
func (a *Autosaver) Close() error {
	err := a.Flush()
	_ = a.lock.Close() // the system releases the lock when the game exits anyway
	return err
}
