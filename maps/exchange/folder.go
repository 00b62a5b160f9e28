package exchange

import (
	"errors"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"deadair/internal/disk"
)

// folder is where a map lies. Of the files that the map names, only those in it or
// in an allowed folder are opened.
type folder struct {
	path    string
	allowed []string
	// opened lists the files that have been read, and outside the folders that were kept out of.
	opened, outside []string
}

var errOutside = errors.New("it lies outside the map's folder")

// read returns a file that the map names. A name that leads outside is not even looked
// up, as it might be another machine's.
func (f *folder) read(name string) ([]byte, error) {
	name = filepath.FromSlash(name)
	if !filepath.IsAbs(name) {
		name = filepath.Join(f.path, name)
	}
	path, err := filepath.Abs(name)
	if err != nil {
		return nil, err
	}
	if _, _, ok := f.find(path); !ok {
		return nil, f.keepOut(path)
	}
	path, err = filepath.EvalSymlinks(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, errors.New("there is no such file")
	} else if err != nil {
		return nil, errors.New("it cannot be reached")
	}
	root, rest, ok := f.find(path)
	if !ok {
		return nil, f.keepOut(path)
	}
	if !slices.Contains(f.opened, name) {
		f.opened = append(f.opened, name)
	}
	return disk.ReadIn(root, rest, MaxFileSize)
}

// find splits an absolute path into a folder that may be read, and the rest.
func (f *folder) find(path string) (root, rest string, ok bool) {
	for _, dir := range slices.Concat([]string{f.path}, f.allowed) {
		if dir == "" {
			continue
		}
		spelt, _ := filepath.Abs(dir) // one that fails is empty, and holds nothing
		linked, _ := filepath.EvalSymlinks(spelt)
		for _, root := range []string{linked, spelt} {
			if rest, err := filepath.Rel(root, path); err == nil && filepath.IsLocal(rest) {
				return root, rest, true
			}
		}
	}
	return "", "", false
}

// keepOut lists a file's folder, unless it is within one that is listed.
func (f *folder) keepOut(path string) error {
	within := func(inner, outer string) bool {
		return inner == outer || strings.HasPrefix(inner, outer+string(filepath.Separator))
	}
	dir := filepath.Dir(path)
	if len(f.outside) < maxNotes && !slices.ContainsFunc(f.outside, func(old string) bool { return within(dir, old) }) {
		f.outside = append(slices.DeleteFunc(f.outside, func(old string) bool { return within(old, dir) }), dir)
	}
	return errOutside
}
