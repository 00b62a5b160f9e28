package bundle

import (
	"archive/zip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	stdmaps "maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"deadair/internal/disk"
	"deadair/maps"
)

var (
	errNoSuchFile = fmt.Errorf("the zip does not hold it: %w", fs.ErrNotExist)
	errTooMany    = fmt.Errorf("the zip holds more than the limit of %d files", MaxEntries)
)

// Is reports whether a file is meant as a bundle.
func Is(path string) bool { return strings.EqualFold(filepath.Ext(path), Extension) }

// Open reads a zip, and all the seasons and episodes in it. Its error is a [maps.Problems].
func Open(name string) (*Bundle, error) {
	b, err := open(name)
	if _, located := errors.AsType[maps.Problems](err); err != nil && !located {
		return nil, maps.Problems{{File: name, Cause: err.Error()}}
	}
	return b, err
}

func open(name string) (*Bundle, error) {
	info, err := os.Stat(name)
	if err != nil {
		return nil, disk.Cause(err)
	}
	if !info.Mode().IsRegular() {
		return nil, errors.New("this is not an ordinary file")
	}
	file, err := os.Open(name)
	if err != nil {
		return nil, disk.Cause(err)
	}
	b, err := read(name, file, info.Size())
	return b, errors.Join(err, file.Close())
}

func read(name string, r io.ReaderAt, size int64) (*Bundle, error) {
	all, err := list(r, size)
	if err != nil {
		return nil, err
	}
	documents, err := all.documents()
	if err != nil {
		return nil, err
	}
	b := &Bundle{Files: map[string][]byte{}}
	for _, doc := range documents {
		dir, base := path.Split(doc.name)
		if b.has(base) {
			continue
		}
		beside := func(name string, limit int64) ([]byte, error) { return all.read(dir+name, limit) }
		if err := b.add(filepath.Join(name, doc.name), doc.data, beside); err != nil {
			return nil, err
		}
	}
	return b, nil
}

func (b *Bundle) has(name string) bool {
	return slices.ContainsFunc(slices.Collect(stdmaps.Keys(b.Files)), func(held string) bool { return strings.EqualFold(held, name) })
}

// entries are the files of a zip, by their paths in lower case: the zip may have been made where case does not matter.
type entries map[string]*zip.File

// list reads a zip's index, and refuses one that could do harm.
func list(r io.ReaderAt, size int64) (entries, error) {
	const longestIndex = 2 << 20
	index := &rationed{r, longestIndex}
	archive, err := zip.NewReader(index, size)
	switch {
	case errors.Is(err, errTooMany), err == nil && len(archive.File) > MaxEntries:
		return nil, errTooMany
	case err != nil && !errors.Is(err, zip.ErrInsecurePath):
		return nil, errors.New("the zip is damaged, or is no zip: its list of files cannot be read")
	}
	index.left = 4 * MaxUnpacked
	all := entries{}
	var room uint64 = MaxUnpacked
	for _, f := range archive.File {
		f.Name = strings.ReplaceAll(f.Name, `\`, "/")
		key := strings.ToLower(path.Clean(f.Name))
		switch {
		case !filepath.IsLocal(f.Name) || strings.Contains(f.Name, ":"):
			return nil, fmt.Errorf("the zip names a path outside itself, %q", f.Name)
		case f.Mode().IsDir():
			continue
		case !f.Mode().IsRegular():
			return nil, fmt.Errorf("the zip holds a link, %q, which could lead outside it", f.Name)
		case f.UncompressedSize64 > room:
			return nil, fmt.Errorf("unpacked, the zip is larger than the limit of %d MB", MaxUnpacked>>20)
		case all[key] != nil:
			return nil, fmt.Errorf("the zip holds two files called %q", f.Name)
		}
		room -= f.UncompressedSize64
		all[key] = f
	}
	return all, nil
}

// rationed reads only so much, so that an endless index is refused before it fills the memory.
type rationed struct {
	io.ReaderAt
	left int
}

func (r *rationed) ReadAt(p []byte, off int64) (int, error) {
	r.left -= len(p)
	if r.left < 0 {
		return 0, errTooMany
	}
	return r.ReaderAt.ReadAt(p, off)
}

// read is a [maps.Source]. The zip package refuses a file that is longer than its entry says.
func (all entries) read(name string, limit int64) ([]byte, error) {
	const encrypted = 1
	f := all[strings.ToLower(path.Clean(name))]
	switch {
	case f == nil:
		return nil, errNoSuchFile
	case f.FileInfo().Size() > limit:
		return nil, disk.TooLarge{Limit: limit}
	case f.Flags&encrypted != 0:
		return nil, errors.New("it needs a password")
	}
	r, err := f.Open()
	if err != nil {
		return nil, fmt.Errorf("it cannot be unpacked (%w)", err)
	}
	data, err := io.ReadAll(r)
	if err = errors.Join(err, r.Close()); err != nil {
		return nil, fmt.Errorf("it is damaged in the zip (%w)", err)
	}
	return data, nil
}

type document struct {
	name string
	data []byte
}

// documents returns the seasons and then the episodes. It passes over casts, and the hidden files that some systems add.
func (all entries) documents() ([]document, error) {
	var seasons, episodes []document
	first := ""
	for _, key := range slices.Sorted(stdmaps.Keys(all)) {
		name := path.Clean(all[key].Name)
		if path.Ext(key) != ".toml" || strings.HasPrefix(path.Base(key), ".") {
			continue
		}
		data, err := all.read(name, maps.MaxFileSize)
		switch {
		case err != nil:
			return nil, fmt.Errorf("%q: %w", name, err)
		case maps.IsCast(data):
			continue
		case first != "" && path.Dir(first) != path.Dir(name):
			return nil, fmt.Errorf("%q and %q are in different folders, and a zip's episodes must lie together", first, name)
		case maps.IsSeason(data):
			seasons = append(seasons, document{name, data})
		default:
			episodes = append(episodes, document{name, data})
		}
		first = name
	}
	if first == "" {
		return nil, errors.New("the zip holds no episode or season")
	}
	return append(seasons, episodes...), nil
}
