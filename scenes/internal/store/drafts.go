package store

import (
	"encoding/json"
	"errors"
	"path/filepath"

	"github.com/gofrs/flock"

	"deadair/internal/disk"
	"deadair/internal/jsonfile"
	"deadair/maps"
)

var errInUse = errors.New("another copy of the game has it open")

func (f Folder) drafts() string { return filepath.Join(string(f), "drafts") }

// lockFile locks a file, unless a running game already has. The system releases the lock
// however the game ends. On a disk without locks it always succeeds.
func lockFile(path string) (*flock.Flock, bool) {
	lock := flock.New(path + ".lock")
	locked, err := lock.TryLock()
	return lock, locked || err != nil
}

func unlockFile(lock *flock.Flock) {
	_ = lock.Close() // a lock file that is left behind does no harm
	_ = disk.Remove(lock.Path())
}

// draftFormat is the version of the draft file format. A file without a version is version 1.
const draftFormat = 1

// draftFile is a [Document] as it is kept for recovery.
type draftFile struct {
	Format   int             `json:"format"`
	Title    string          `json:"title"`
	Path     string          `json:"path,omitempty"`
	Checksum Checksum        `json:"stamp,omitempty"`
	Episode  string          `json:"episode"`
	Source   []byte          `json:"source,omitempty"`
	Picture  maps.PictureSum `json:"picture,omitempty"`
}

// pictureDir is the folder in which a draft's ground picture is kept.
func pictureDir(draft string) string { return draft + ".d" }

func removeDraft(path string) error {
	return errors.Join(Entry{Path: path}.Delete(), disk.RemoveAll(pictureDir(path)))
}

func writeDraft(path string, doc *Document) error {
	text, err := doc.Episode.Revise(nil)
	if err != nil {
		return err
	}
	data, err := json.Marshal(draftFile{draftFormat, doc.Episode.Title, doc.Path, doc.Checksum, string(text), doc.Source, doc.Episode.Table.Picture.Sum()})
	if err != nil {
		return err
	}
	// The episode is kept even if its picture cannot be.
	return errors.Join(doc.Episode.KeepPicture(pictureDir(path)), write(path, data))
}

func readDraftFile(path string) (file draftFile, err error) {
	data, err := read(path)
	if err != nil {
		return file, err
	}
	if err = jsonfile.Decode("draft", data, &file); file.Format > draftFormat {
		err = jsonfile.Newer{Noun: "draft", Version: "format", Has: file.Format, Reads: draftFormat}
	}
	return file, fileError(path, err)
}

func readDraft(path string) (Document, error) {
	file, err := readDraftFile(path)
	if err != nil {
		return Document{}, err
	}
	parsed, err := maps.ParseDraft(path, []byte(file.Episode))
	if err != nil {
		return Document{}, err
	}
	parsed.Episode.RecallPicture(pictureDir(path), file.Picture)
	return Document{Episode: parsed.Episode, Path: file.Path, Source: file.Source, Checksum: file.Checksum, Unsaved: true}, nil
}

// Draft is unsaved work that a closed window or a crash left behind.
type Draft struct {
	Entry
	// Title is the episode's, and Original its file, if it had one.
	Title, Original string
	// Err is why it cannot be read.
	Err error
}

// Drafts returns the work that no running game has open, newest first.
func (f Folder) Drafts() (drafts []Draft, err error) {
	entries, err := list(f.drafts(), extension)
	for _, entry := range entries {
		if lock, ok := lockFile(entry.Path); ok {
			file, damage := readDraftFile(entry.Path)
			drafts = append(drafts, Draft{entry, file.Title, file.Path, damage})
			unlockFile(lock)
		}
	}
	return drafts, err
}

// Delete removes the draft, unless a running game has since recovered it.
func (d Draft) Delete() error {
	lock, ok := lockFile(d.Path)
	if !ok {
		return errInUse
	}
	defer unlockFile(lock)
	return removeDraft(d.Path)
}
