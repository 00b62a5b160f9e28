package store

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"deadair/maps"
)

const castExtension = ".toml"

// Casts returns the folder of the saved casts.
func (f Folder) Casts() string { return filepath.Join(string(f), "casts") }

// SaveCast writes a cast, legal or not, and returns its path. It replaces the
// file at origin if that still holds a cast of the same title, and no other file.
func (f Folder) SaveCast(c maps.Cast, origin string) (string, error) {
	data, err := c.Encode()
	if err != nil {
		return "", err
	}
	path := origin
	if old, err := maps.OpenCast(origin); err != nil || old.Cast.Title != c.Title {
		path = unused(f.Casts(), slug(string(c.Side)+" "+c.Title), castExtension)
	}
	return path, Replace(path, data)
}

// SavedCast is a file among the casts.
type SavedCast struct {
	Entry
	Cast maps.Cast
	// Damage is why the file cannot be read.
	Damage error
}

// ListCasts reads the saved casts, newest first.
func (f Folder) ListCasts() ([]SavedCast, error) {
	entries, err := list(f.Casts(), castExtension)
	casts := make([]SavedCast, len(entries))
	for i, entry := range entries {
		casts[i].Entry = entry
		if file, err := maps.OpenCast(entry.Path); err != nil {
			casts[i].Damage = errors.New(strings.ReplaceAll(err.Error(), entry.Path, filepath.Base(entry.Path)))
		} else {
			casts[i].Cast = file.Cast
		}
	}
	return casts, err
}

// Delete removes the file. One that has already gone is no fault.
func (e Entry) Delete() error {
	if err := os.Remove(e.Path); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}
