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

// ChangedOnDisk reports whether saving a cast would overwrite changes that another program made to its file.
func (o CastOrigin) ChangedOnDisk(c maps.Cast) bool {
	now := FileChecksum(o.Path)
	return o.Title == c.Title && now != "" && now != checksum(o.Text)
}

// SaveCast writes a cast, legal or not, keeping the comments of its origin. It replaces that
// file unless the cast has a new title, and never replaces another.
func (f Folder) SaveCast(c maps.Cast, from CastOrigin) (CastOrigin, error) {
	data, err := c.Encode(from.Text)
	if err != nil {
		return from, err
	}
	to := CastOrigin{from.Path, c.Title, data}
	if from.Path == "" || from.Title != c.Title {
		to.Path = unusedPath(f.Casts(), slug(string(c.Side)+" "+c.Title), castExtension)
	}
	if checksum(data) == FileChecksum(to.Path) {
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
	// Err is why the file cannot be read.
	Err error
}

// ListCasts reads the saved casts, newest first.
func (f Folder) ListCasts() ([]SavedCast, error) {
	entries, err := list(f.Casts(), castExtension)
	casts := make([]SavedCast, len(entries))
	for i, entry := range entries {
		c := &casts[i]
		c.Entry = entry
		c.Cast, c.Origin, c.Err = OpenCast(entry.Path)
	}
	return casts, err
}
