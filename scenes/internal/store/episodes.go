package store

import (
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"deadair/internal/jsonfile"
	"deadair/maps"
)

// maxRecent is the number of files that are remembered.
const maxRecent = 50

// reserved matches the names that Windows keeps for devices.
var reserved = regexp.MustCompile(`^(con|prn|aux|nul|com\d|lpt\d)$`)

// Episodes returns the folder of the player's own episodes.
func (f Folder) Episodes() string {
	dir := filepath.Join(string(f), "episodes")
	if whole, err := filepath.Abs(dir); err == nil {
		return whole
	}
	return dir
}

func (f Folder) recent() string { return filepath.Join(string(f), "recent.json") }

// recentPaths includes missing files, which may be on a disk that is unplugged.
func (f Folder) recentPaths() (paths []string) {
	data, err := read(f.recent())
	if err != nil || jsonfile.Decode("list", data, &paths) != nil {
		return nil // the list is only a convenience, so start it again
	}
	return paths
}

// AddRecent puts an episode file first among the recent ones.
func (f Folder) AddRecent(path string) error {
	paths := slices.Insert(slices.DeleteFunc(f.recentPaths(), func(p string) bool { return p == path }), 0, path)
	data, err := json.MarshalIndent(paths[:min(len(paths), maxRecent)], "", "  ")
	if err != nil {
		return err
	}
	return Replace(f.recent(), append(data, '\n'))
}

// Recent returns the episode files that were last opened or saved, and are still there.
func (f Folder) Recent() (entries []Entry) {
	for _, path := range f.recentPaths() {
		if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() {
			entries = append(entries, Entry{path, info.ModTime()})
		}
	}
	return entries
}

// ListEpisodes returns the player's own episodes and maps, newest first.
func (f Folder) ListEpisodes() ([]Entry, error) {
	entries, err := f.listOwn()
	return slices.DeleteFunc(entries, holdsSeason), err
}

// ListSeasonFiles returns the player's own seasons, as their authors wrote them, newest first.
func (f Folder) ListSeasonFiles() ([]Entry, error) {
	entries, err := f.listOwn()
	return slices.DeleteFunc(entries, func(e Entry) bool { return !holdsSeason(e) }), err
}

// EpisodesIn returns the files in any folder that may be episodes, newest first.
func EpisodesIn(dir string) ([]Entry, error) { return list(dir, EpisodeFile.Extensions()[0]) }

func holdsSeason(e Entry) bool {
	data, _ := readEpisode(e.Path) // opening it will say what is wrong
	return maps.IsSeason(data)
}

// listOwn returns the files in [Folder.Episodes] and in its folders, and the recent ones.
func (f Folder) listOwn() ([]Entry, error) {
	entries, err := EpisodesIn(f.Episodes())
	folders, _ := os.ReadDir(f.Episodes()) // any error has just been met
	for _, folder := range folders {
		if folder.IsDir() && !strings.HasPrefix(folder.Name(), ".") {
			more, failure := EpisodesIn(filepath.Join(f.Episodes(), folder.Name()))
			entries = append(entries, more...)
			err = errors.Join(err, failure)
		}
	}
	for _, recent := range f.Recent() {
		if !slices.ContainsFunc(entries, func(e Entry) bool { return e.Path == recent.Path }) {
			entries = append(entries, recent)
		}
	}
	slices.SortStableFunc(entries, newestFirst)
	return entries, err
}
