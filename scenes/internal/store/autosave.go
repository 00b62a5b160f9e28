package store

import (
	"errors"
	"sync"
	"sync/atomic"

	"github.com/gofrs/flock"

	"deadair/gamecore"
	"deadair/internal/fault"
)

// Autosaver writes the autosave in the background, never more than one step
// behind. Each has a slot of its own, so that two copies of the game keep apart.
// It is for one goroutine.
type Autosaver struct {
	folder Folder
	slot   slot
	lock   *flock.Flock
	wake   func()

	// writing guards shelve and sound.
	writing sync.WaitGroup
	// shelve is set until the last game's autosave has been put aside, and sound
	// once this autosaver has written one that is fit to be the backup.
	shelve, sound bool
	err           atomic.Pointer[error]
}

// Autosaver returns an autosaver that calls wake, on any goroutine, when a write fails.
func (f Folder) Autosaver(wake func()) *Autosaver {
	a := &Autosaver{folder: f, wake: wake}
	a.slot, a.lock = f.claimSlot()
	a.err.Store(new(error))
	return a
}

// Path returns the file that it writes.
func (a *Autosaver) Path() string { return a.slot.latest() }

// Resume opens the autosave. If that is damaged it opens the step before, and
// returns both the game and the error.
func (a *Autosaver) Resume(rulesets gamecore.Rulesets) (*gamecore.Game, error) {
	a.writing.Wait()
	g, err := Load(rulesets, a.slot.latest())
	if err != nil && exists(a.slot.latest()) {
		g, _ = Load(rulesets, a.slot.backup()) // the first failure is the one to report
		a.sound = false
	}
	return g, err
}

// NewGame keeps the present autosave as the previous one, when the next is written.
func (a *Autosaver) NewGame() {
	a.writing.Wait()
	a.shelve = true
}

// Keep saves a game as it now stands. It waits only if the step before is still being written.
func (a *Autosaver) Keep(g *gamecore.Game) {
	g = g.Clone()
	a.writing.Wait()
	a.writing.Go(func() {
		var err error
		if p := fault.Catch(func() { err = a.write(g) }); p != nil {
			err = errors.New(p.Cause)
		}
		if a.err.Store(&err); err != nil {
			a.wake()
		}
	})
}

func (a *Autosaver) write(g *gamecore.Game) error {
	if a.shelve {
		if err := a.slot.shelve(); err != nil {
			return err
		}
		a.shelve, a.sound = false, false
	}
	if a.sound {
		a.slot.backUp()
	}
	err := writeGame(a.slot.latest(), g)
	a.sound = err == nil
	if in := g.Setup().Instalment; in != nil && err == nil {
		return writeGame(a.folder.instalment(in.Season, in.Number), g)
	}
	return err
}

// Err returns why the latest write failed, or nil if it did not.
func (a *Autosaver) Err() error { return *a.err.Load() }

// Flush waits until all that was kept has been written, and returns [Autosaver.Err].
func (a *Autosaver) Flush() error {
	a.writing.Wait()
	return a.Err()
}

// Close is [Autosaver.Flush], and then gives up the slot.
func (a *Autosaver) Close() error {
	err := a.Flush()
	_ = a.lock.Close() // the system lets go of it at the latest when the game ends
	return err
}
