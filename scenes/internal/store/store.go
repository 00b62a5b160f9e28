// Package store keeps saves, seasons, casts, drafts and settings in the player's data folder. Every
// file is replaced whole or not at all.
package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
	"unicode"

	"deadair/internal/disk"

	"github.com/adrg/xdg"
)

// Folder is a data folder. It need not exist yet.
type Folder string

// Default returns the game's folder among the user's data.
func Default() Folder { return Folder(filepath.Join(xdg.DataHome, "deadair")) }

const extension = ".json"

// slug makes a short file name of a title's letters and digits.
func slug(title string) string {
	words := strings.FieldsFunc(strings.ToLower(title), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	return fmt.Sprintf("%.40s", strings.Join(words, "-"))
}

// unusedPath returns a path that no file has, numbered if need be.
func unusedPath(dir, stem, extension string) string {
	path := filepath.Join(dir, stem+extension)
	for n := 2; disk.Exists(path); n++ {
		path = filepath.Join(dir, fmt.Sprintf("%s-%d%s", stem, n, extension))
	}
	return path
}

// Entry is a file in the data folder, or a recent episode.
type Entry struct {
	Path    string
	Written time.Time
}

// Name returns the file's name without its extension.
func (e Entry) Name() string { return strings.TrimSuffix(filepath.Base(e.Path), filepath.Ext(e.Path)) }

// Delete removes the file. It is not an error if the file has already gone.
func (e Entry) Delete() error { return fileError(e.Path, disk.Remove(e.Path)) }

func newestFirst(a, b Entry) int { return b.Written.Compare(a.Written) }

func list(dir, extension string) ([]Entry, error) {
	files, err := os.ReadDir(dir)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	var entries []Entry
	for _, file := range files {
		if info, err := file.Info(); err == nil && !info.IsDir() && strings.EqualFold(filepath.Ext(file.Name()), extension) {
			entries = append(entries, Entry{filepath.Join(dir, file.Name()), info.ModTime()})
		}
	}
	slices.SortStableFunc(entries, newestFirst)
	return entries, err
}

// SaveReport writes a crash report to a new file, and returns its path.
func (f Folder) SaveReport(data []byte) (string, error) {
	path := unusedPath(filepath.Join(string(f), "reports"), "crash-"+time.Now().Format("2006-01-02-150405"), extension)
	return path, Replace(path, data)
}
