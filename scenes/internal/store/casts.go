package store

import (
	"path/filepath"

	"deadair/maps"
)

const castExtension = ".toml"

// Casts returns the folder of the saved casts.
func (f Folder) Casts() string { return filepath.Join(string(f), "casts") }

// CastOrigin is the file that a cast was last read from or written to.
type CastOrigin struct {
	Path, Title string
	// Text is what the file held then.
	Text []byte
}

// Overtaken reports whether saving a cast would replace changes that something else has made to its file.
func (o CastOrigin) Overtaken(c maps.Cast) bool {
	now := StampOf(o.Path)
	return o.Title == c.Title && now != "" && now != stamp(o.Text)
}

// SaveCast writes a cast, legal or not, with the comments of its origin. It replaces
// that file unless the cast has a new title, and no other file.
func (f Folder) SaveCast(c maps.Cast, from CastOrigin) (CastOrigin, error) {
	data, err := c.Encode(from.Text)
	if err != nil {
		return from, err
	}
	to := CastOrigin{from.Path, c.Title, data}
	if from.Path == "" || from.Title != c.Title {
		to.Path = unused(f.Casts(), slug(string(c.Side)+" "+c.Title), castExtension)
	}
	if stamp(data) == StampOf(to.Path) {
		return to, nil
	}
	return to, Replace(to.Path, data)
}

// OpenCast reads a saved cast. Its errors name the file, without its folder.
func OpenCast(path string) (maps.Cast, CastOrigin, error) {
	data, err := readEpisode(path)
	if err != nil {
		return maps.Cast{}, CastOrigin{}, err
	}
	file, err := maps.ParseCast(filepath.Base(path), data)
	if err != nil {
		return maps.Cast{}, CastOrigin{}, err
	}
	return file.Cast, CastOrigin{path, file.Cast.Title, data}, nil
}

// SavedCast is a file among the casts.
type SavedCast struct {
	Entry
	Cast   maps.Cast
	Origin CastOrigin
	// Damage is why the file cannot be read.
	Damage error
}

// ListCasts reads the saved casts, newest first.
func (f Folder) ListCasts() ([]SavedCast, error) {
	entries, err := list(f.Casts(), castExtension)
	casts := make([]SavedCast, len(entries))
	for i, entry := range entries {
		c := &casts[i]
		c.Entry = entry
		c.Cast, c.Origin, c.Damage = OpenCast(entry.Path)
	}
	return casts, err
}
