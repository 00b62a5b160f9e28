package store

import (
	"errors"
	"io/fs"
	"sync"

	"github.com/natefinch/atomic"

	"deadair/gamecore"
)

// Autosaver writes the autosave in the background. When states come faster than
// they can be written, it skips to the latest.
type Autosaver struct {
	folder Folder
	wake   func()

	writing sync.WaitGroup
	mu      sync.Mutex
	pending *gamecore.Game
	busy    bool
	// shelve is set until the last game's autosave has been put aside.
	shelve bool
	err    error
}

// Autosaver returns an autosaver that calls wake, on any goroutine, when a write fails.
func (f Folder) Autosaver(wake func()) *Autosaver { return &Autosaver{folder: f, wake: wake} }

// NewGame keeps the present autosave as the previous one, when the next is written.
func (a *Autosaver) NewGame() {
	a.writing.Wait()
	a.shelve = true
}

// Keep saves a game as it now stands.
func (a *Autosaver) Keep(g *gamecore.Game) {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.pending = g.Clone()
	if !a.busy {
		a.busy = true
		a.writing.Go(a.drain)
	}
}

func (a *Autosaver) drain() {
	for {
		a.mu.Lock()
		g := a.pending
		a.pending, a.busy = nil, g != nil
		a.mu.Unlock()
		if g == nil {
			return
		}
		err := a.write(g)
		a.mu.Lock()
		a.err = err
		a.mu.Unlock()
		if err != nil {
			a.wake()
		}
	}
}

func (a *Autosaver) write(g *gamecore.Game) error {
	if a.shelve {
		err := atomic.ReplaceFile(a.folder.Autosave(), a.folder.previousAutosave())
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		a.shelve = false
	}
	err := writeGame(a.folder.Autosave(), g)
	if in := g.Setup().Instalment; in != nil && err == nil {
		return writeGame(a.folder.instalment(in.Season, in.Number), g)
	}
	return err
}

// Err returns why the latest write failed, or nil if it did not.
func (a *Autosaver) Err() error {
	a.mu.Lock()
	defer a.mu.Unlock()
	return a.err
}

// Flush waits until all that was kept has been written, and returns [Autosaver.Err].
func (a *Autosaver) Flush() error {
	a.writing.Wait()
	return a.Err()
}
