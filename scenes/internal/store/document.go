package store

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"deadair/internal/disk"
	"deadair/maps"
)

// Document is an episode, valid or not, and the file that it belongs in.
type Document struct {
	Episode *maps.Episode
	// Path is empty until the episode has a file.
	Path string
	// Source is the text that it was first read from, whose comments it keeps.
	Source []byte
	// Checksum is of the file when it was last read or written.
	Checksum Checksum
	// Unsaved marks work that would be lost if it were closed.
	Unsaved bool
	// PictureErr is why its ground picture could not be loaded.
	PictureErr error
}

// Checksum identifies one version of a file. It is empty for a file that cannot be read.
type Checksum string

func checksum(data []byte) Checksum { return Checksum(fmt.Sprintf("%x", sha256.Sum256(data))) }

// FileChecksum returns the current checksum of an episode file.
func FileChecksum(path string) Checksum {
	data, err := readEpisode(path)
	if err != nil {
		return ""
	}
	return checksum(data)
}

// readEpisode reads an episode file, up to one byte more than the size limit.
func readEpisode(path string) ([]byte, error) {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return nil, fileError(path, errors.New("this is not an ordinary file"))
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, fileError(path, err)
	}
	data, err := io.ReadAll(io.LimitReader(file, maps.MaxFileSize+1))
	return data, fileError(path, errors.Join(err, file.Close()))
}

// CopyOf returns a built-in episode as a document with no file.
func CopyOf(entry maps.Entry) Document {
	return Document{Episode: entry.Episode, Source: entry.Source()}
}

// OpenDocument reads an episode or a map, even one that fails the checks. Its
// errors name the file.
func OpenDocument(path string) (Document, error) {
	data, err := readEpisode(path)
	if err != nil {
		return Document{}, err
	}
	switch kindOf(path, data) {
	case SaveFile:
		return Document{}, errors.New(path + ": this is a saved game, not an episode")
	case CastFile:
		return Document{}, errors.New(path + ": this is a cast, not an episode")
	case SeasonFile:
		return Document{}, errors.New(path + ": this is a season, not an episode")
	default:
	}
	file, err := maps.ParseDraft(path, data)
	if err != nil {
		return Document{}, err
	}
	doc := Document{Episode: file.Episode, Source: data, Checksum: checksum(data)}
	if problem, ok := errors.AsType[maps.Problem](file.Episode.LoadPicture(filepath.Dir(path))); ok {
		doc.PictureErr = file.Locate([]maps.Problem{problem})
	}
	doc.Path, err = filepath.Abs(path)
	return doc, err
}

// SaveAs writes the document with its picture, and makes that file its own. After an error the
// document and the file are as they were.
func (d *Document) SaveAs(path string) error {
	if err := disk.MakeDir(filepath.Dir(path)); err != nil {
		return fileError(path, err)
	}
	placed, err := d.Episode.PlacePicture(filepath.Dir(path))
	if err != nil {
		return fileError(path, err)
	}
	data, err := placed.Revise(d.Source)
	if err != nil {
		return fileError(path, err)
	}
	if checksum(data) != FileChecksum(path) {
		if err := Replace(path, data); err != nil {
			return err
		}
	}
	d.Path, d.Checksum, d.Unsaved = path, checksum(data), false
	return nil
}

// ChangedOnDisk reports whether another program has changed the document's file.
func (d *Document) ChangedOnDisk() bool {
	now := FileChecksum(d.Path)
	return now != "" && now != d.Checksum
}

// Stem suggests a name for the document's files, without an extension.
func (d *Document) Stem() string {
	if d.Path != "" {
		return Entry{Path: d.Path}.Name()
	}
	return stemFor(d.Episode.Title)
}

// stemFor turns a title into a name that any system allows.
func stemFor(title string) string {
	stem := cmp.Or(slug(title), "untitled")
	if reserved.MatchString(stem) {
		return stem + "-episode"
	}
	return stem
}
