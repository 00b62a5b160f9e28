// Package bundle shares an episode or a season, with all the files that it needs, as one zip.
package bundle

import (
	"archive/zip"
	"bytes"
	"fmt"
	stdmaps "maps"
	"path/filepath"
	"slices"
	"time"

	"deadair/internal/disk"
	"deadair/maps"
)

// Extension is the ending of a bundle's file.
const Extension = ".zip"

// The limits of a zip. docs/season-format.md states them.
const (
	MaxUnpacked = 256 << 20
	MaxEntries  = 1000
)

// Bundle is some seasons and episodes that have been read without fault.
type Bundle struct {
	Seasons []*maps.SeasonFile
	// Episodes are those that none of the seasons has.
	Episodes []*maps.File
	// Main is the name of the first season, or else of the first episode.
	Main string
	// Files has them all and their pictures, by their bare names.
	Files map[string][]byte
}

// ZipFile returns the zip of the season or the episode in a file.
func ZipFile(path string) ([]byte, error) {
	data, err := disk.Read(path, maps.MaxFileSize)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	b, err := gather(path, data, maps.Folder(filepath.Dir(path)))
	if err != nil {
		return nil, err
	}
	return b.Zip()
}

func gather(path string, data []byte, beside maps.Source) (*Bundle, error) {
	b := &Bundle{Files: map[string][]byte{}}
	if err := b.add(path, data, beside); err != nil {
		return nil, err
	}
	return b, nil
}

// OfEpisode returns the bundle of an episode that need not have a file. It keeps the comments of the original.
func OfEpisode(name string, e *maps.Episode, original []byte) (*Bundle, error) {
	data, err := e.Revise(original)
	if err != nil {
		return nil, err
	}
	return gather(name, data, func(string, int64) ([]byte, error) {
		if e.Table.Picture.Sum() == "" {
			return nil, errNoSuchFile
		}
		return e.Table.Picture.File(), nil
	})
}

// OfSeasonDraft returns the files of a season that may be unfinished, with those of its episodes that can be read.
func OfSeasonDraft(name string, data []byte, beside maps.Source) (*Bundle, error) {
	f, err := maps.ParseSeasonDraft(name, data)
	if err != nil {
		return nil, err
	}
	b := &Bundle{Seasons: []*maps.SeasonFile{f}, Main: name, Files: map[string][]byte{name: data}}
	_ = f.Load(b.keeping(beside)) // its problems are the author's to mend
	return b, nil
}

// keeping returns a source that adds to the bundle each file that it reads.
func (b *Bundle) keeping(beside maps.Source) maps.Source {
	return func(name string, limit int64) ([]byte, error) {
		data, err := beside(name, limit)
		if err == nil {
			b.Files[name] = data
		}
		return data, err
	}
}

// add reads a season or an episode, and keeps each file that this takes.
func (b *Bundle) add(path string, data []byte, beside maps.Source) error {
	keeping := b.keeping(beside)
	name := filepath.Base(path)
	b.Files[name] = data
	if b.Main == "" {
		b.Main = name
	}
	if maps.IsSeason(data) {
		f, err := maps.ParseSeason(path, data, keeping)
		b.Seasons = append(b.Seasons, f)
		return err
	}
	f, err := maps.ParseIn(path, data, keeping)
	b.Episodes = append(b.Episodes, f)
	return err
}

// Title is that of the main file.
func (b *Bundle) Title() string {
	if len(b.Seasons) > 0 {
		return b.Seasons[0].Season.Title
	}
	return b.Episodes[0].Episode.Title
}

// Zip returns the contents of the bundle's file. The same bundle always gives the same bytes.
func (b *Bundle) Zip() ([]byte, error) {
	size := 0
	for _, data := range b.Files {
		size += len(data)
	}
	if size > MaxUnpacked {
		return nil, fmt.Errorf("its files come to %d MB, and a zip may hold %d MB", size>>20, MaxUnpacked>>20)
	}
	var archive bytes.Buffer
	w := zip.NewWriter(&archive)
	for _, name := range slices.Sorted(stdmaps.Keys(b.Files)) {
		file, err := w.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: earliestDate()})
		if err != nil {
			return nil, err
		}
		if _, err := file.Write(b.Files[name]); err != nil {
			return nil, err
		}
	}
	err := w.Close()
	return archive.Bytes(), err
}

// earliestDate is the first that a zip can hold.
func earliestDate() time.Time { return time.Date(1980, time.January, 1, 0, 0, 0, 0, time.UTC) }
