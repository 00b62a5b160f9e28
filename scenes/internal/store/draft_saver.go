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

// DraftSaver writes a recovery copy of the editor's unsaved work, in the background. Each
// has its own file, locked so that other running copies of the game leave it alone.
type DraftSaver struct {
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

// DraftSaver returns a drafter that calls wake, on any goroutine, when a write fails.
func (f Folder) DraftSaver(wake func()) *DraftSaver { return &DraftSaver{folder: f, wake: wake} }

// Save schedules a write of the unsaved work. The caller must not change its episode afterwards.
func (d *DraftSaver) Save(doc Document) {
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

func (d *DraftSaver) take() (doc *Document) {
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

func (d *DraftSaver) setErr(err error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.err = err
}

// Err returns why the latest write failed, or nil if it did not.
func (d *DraftSaver) Err() error {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.err
}

// Flush writes any pending work at once, and returns [DraftSaver.Err].
func (d *DraftSaver) Flush() error {
	d.writing.Lock()
	defer d.writing.Unlock()
	if doc := d.take(); doc != nil {
		d.setErr(d.write(doc))
	}
	return d.Err()
}

func (d *DraftSaver) write(doc *Document) error {
	if d.path == "" {
		if err := disk.MakeDir(d.folder.drafts()); err != nil {
			return err
		}
		d.path = filepath.Join(d.folder.drafts(), rand.Text()+extension)
		d.lock, _ = lockFile(d.path) // nobody else knows the name yet
	}
	return writeDraft(d.path, doc)
}

// Discard removes the copy, once the work has been saved or thrown away.
func (d *DraftSaver) Discard() {
	d.writing.Lock()
	defer d.writing.Unlock()
	d.take()
	d.setErr(nil)
	if d.path != "" {
		_ = removeDraft(d.path) // at worst it is offered once more
		d.release()
	}
}

// Close writes any pending work, and leaves the draft to be recovered.
func (d *DraftSaver) Close() error {
	err := d.Flush()
	d.writing.Lock()
	defer d.writing.Unlock()
	d.release()
	return err
}

func (d *DraftSaver) release() {
	if d.path != "" {
		unlockFile(d.lock)
	}
	d.path, d.lock = "", nil
}

// Recover takes over a draft, whose file stays until the work is saved or thrown away.
func (d *DraftSaver) Recover(draft Draft) (Document, error) {
	lock, ok := lockFile(draft.Path)
	if !ok {
		return Document{}, errInUse
	}
	doc, err := readDraft(draft.Path)
	if err != nil {
		unlockFile(lock)
		return Document{}, err
	}
	d.Discard()
	d.writing.Lock()
	defer d.writing.Unlock()
	d.path, d.lock = draft.Path, lock
	return doc, nil
}
