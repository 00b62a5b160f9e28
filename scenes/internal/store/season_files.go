package store

import (
	"errors"
	"path/filepath"

	"deadair/maps"
	"deadair/maps/bundle"
)

// SeasonDocument is an author's season, finished or not, and its file.
type SeasonDocument struct {
	Path string
	// source is the text that it was read from, whose comments it keeps.
	source   []byte
	checksum Checksum
}

// ErrChangedOnDisk says that another program has changed a file since it was read.
var ErrChangedOnDisk = errors.New("the file has been changed by something else")

// NewSeasonDocument returns a document for a season, with a free name among the player's episodes. It writes nothing.
func (f Folder) NewSeasonDocument(title string) *SeasonDocument {
	return &SeasonDocument{Path: unusedPath(f.Episodes(), stemFor(title), SeasonFile.Extensions()[0])}
}

// OpenSeasonDocument reads a season, even one that fails the checks, but not its episodes. Its errors name the file.
func OpenSeasonDocument(path string) (*SeasonDocument, *maps.SeasonFile, error) {
	data, err := readEpisode(path)
	if err != nil {
		return nil, nil, err
	}
	file, err := maps.ParseSeasonDraft(path, data)
	if err != nil {
		return nil, nil, err
	}
	whole, err := filepath.Abs(path)
	return &SeasonDocument{whole, data, checksum(data)}, file, err
}

// Save writes a season to the document's file. It fails with [ErrChangedOnDisk] rather than replace another program's work.
func (d *SeasonDocument) Save(s *maps.Season) error {
	if now := FileChecksum(d.Path); now != "" && now != d.checksum {
		return ErrChangedOnDisk
	}
	return d.Overwrite(s)
}

// Overwrite is [SeasonDocument.Save], whatever has become of the file.
func (d *SeasonDocument) Overwrite(s *maps.Season) error {
	data, err := s.Encode(d.source)
	if err != nil {
		return fileError(d.Path, err)
	}
	if err := Replace(d.Path, data); err != nil {
		return err
	}
	d.checksum = checksum(data)
	return nil
}

// SaveSeasonCopy moves a document to a new file among the player's episodes, and writes a season there. If the
// season has episodes of its own in another folder, they are copied with it, into a new one.
func (f Folder) SaveSeasonCopy(d *SeasonDocument, s *maps.Season) error {
	data, err := s.Encode(d.source)
	if err != nil {
		return fileError(d.Path, err)
	}
	dir, name := filepath.Split(d.Path)
	b, err := bundle.OfSeasonDraft(name, data, maps.Folder(dir))
	if err != nil {
		return err
	}
	path := f.NewSeasonDocument(s.Title).Path
	if len(b.Files) == 1 || filepath.Clean(dir) == f.Episodes() {
		err = Replace(path, data)
	} else {
		path, _, err = b.Install(f.Episodes(), stemFor(s.Title))
	}
	if err == nil {
		d.Path = path
		d.checksum = checksum(data)
	}
	return err
}
