package store

import (
	"crypto/rand"
	"path/filepath"
	"sync"
	"time"

	"deadair/internal/disk"

	"github.com/gofrs/flock"
)

// draftDelay is how long an edit waits to be written, so that a drag is one write.
const draftDelay = time.Second

// Drafter keeps a copy of the editor's unsaved work, in the background. Each has
// a file of its own, and a lock that tells other copies of the game to leave it be.
type Drafter struct {
	folder Folder
	wake   func()

	// writing guards the file and its lock, and is taken before mu.
	writing sync.Mutex
	path    string
	lock    *flock.Flock

	mu      sync.Mutex
	pending *Document
	timer   *time.Timer
	err     error
}

// Drafter returns a drafter that calls wake, on any goroutine, when a write fails.
func (f Folder) Drafter(wake func()) *Drafter { return &Drafter{folder: f, wake: wake} }

// Keep notes the unsaved work as it now stands. Its episode must not change.
func (d *Drafter) Keep(doc Document) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.pending = &doc
	if d.timer == nil {
		d.timer = time.AfterFunc(draftDelay, func() {
			if d.Flush() != nil {
				d.wake()
			}
		})
	}
}

func (d *Drafter) take() (doc *Document) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.timer != nil {
		d.timer.Stop()
	}
	doc = d.pending
	d.pending = nil
	d.timer = nil
	return doc
}

func (d *Drafter) note(err error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.err = err
}

// Err returns why the latest write failed, or nil if it did not.
func (d *Drafter) Err() error {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.err
}

// Flush writes what was kept at once, and returns [Drafter.Err].
func (d *Drafter) Flush() error {
	d.writing.Lock()
	defer d.writing.Unlock()
	if doc := d.take(); doc != nil {
		d.note(d.write(doc))
	}
	return d.Err()
}

func (d *Drafter) write(doc *Document) error {
	if d.path == "" {
		if err := disk.MakeDir(d.folder.drafts()); err != nil {
			return err
		}
		d.path = filepath.Join(d.folder.drafts(), rand.Text()+extension)
		d.lock, _ = claim(d.path) // nobody else knows the name yet
	}
	return writeDraft(d.path, doc)
}

// Forget removes the copy, once the work has been saved or thrown away.
func (d *Drafter) Forget() {
	d.writing.Lock()
	defer d.writing.Unlock()
	d.take()
	d.note(nil)
	if d.path != "" {
		_ = removeDraft(d.path) // at worst it is offered once more
		d.release()
	}
}

// Close writes what was kept, and leaves it to be recovered.
func (d *Drafter) Close() error {
	err := d.Flush()
	d.writing.Lock()
	defer d.writing.Unlock()
	d.release()
	return err
}

func (d *Drafter) release() {
	if d.path != "" {
		unclaim(d.lock)
	}
	d.path, d.lock = "", nil
}

// Recover takes over a draft, whose file stays until the work is saved or thrown away.
func (d *Drafter) Recover(draft Draft) (Document, error) {
	lock, ok := claim(draft.Path)
	if !ok {
		return Document{}, errInUse
	}
	doc, err := readDraft(draft.Path)
	if err != nil {
		unclaim(lock)
		return Document{}, err
	}
	d.Forget()
	d.writing.Lock()
	defer d.writing.Unlock()
	d.path, d.lock = draft.Path, lock
	return doc, nil
}
