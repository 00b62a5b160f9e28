package store

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"deadair/gamecore"
)

func (f Folder) saves() string { return filepath.Join(string(f), "saves") }

func writeGame(path string, g *gamecore.Game) error {
	data, err := g.Save()
	if err != nil {
		return err
	}
	// The game is written even if its picture cannot be.
	return errors.Join(g.Setup().Episode.KeepPicture(filepath.Dir(path)), Replace(path, data))
}

// Save writes a game to a new file named for its episode and turn, and returns
// the file's path.
func (f Folder) Save(g *gamecore.Game) (string, error) {
	stem := fmt.Sprintf("%s-turn-%d", titleStem(g), g.Board().Turn)
	path := unusedPath(f.saves(), stem, extension)
	return path, writeGame(path, g)
}

// Load opens a save. Its errors name the file.
func Load(rulesets gamecore.Rulesets, path string) (*gamecore.Game, error) {
	data, err := read(path)
	if err != nil {
		return nil, err
	}
	g, err := gamecore.LoadIn(rulesets, data, filepath.Dir(path))
	return g, fileError(path, err)
}

func titleStem(g *gamecore.Game) string { return cmp.Or(slug(g.Setup().Episode.Title), "game") }

// List returns every saved game, newest first. A season's copy of a game is left
// out while one of the saves is the same.
func (f Folder) List() ([]Entry, error) {
	saves, err := list(f.saves(), extension)
	copies, more := list(f.seasonCopies(), extension)
	for _, entry := range copies {
		if data, _ := read(entry.Path); !slices.ContainsFunc(saves, hasContents(data)) {
			saves = append(saves, entry)
		}
	}
	slices.SortStableFunc(saves, newestFirst)
	return saves, errors.Join(err, more)
}

// hasContents returns a test for the files that have the given contents.
func hasContents(data []byte) func(Entry) bool {
	return func(e Entry) bool {
		if info, err := os.Stat(e.Path); err != nil || info.Size() != int64(len(data)) {
			return false
		}
		there, err := read(e.Path)
		return err == nil && bytes.Equal(there, data)
	}
}

// permanentSaves lists the saves that no autosave will replace.
func (f Folder) permanentSaves() []Entry {
	saves, _ := list(f.saves(), extension) // at worst a game is kept twice
	return slices.DeleteFunc(saves, func(e Entry) bool { return autosaveName.MatchString(e.Name()) })
}

// Preserve makes sure that a game has a save which no autosave will replace. It returns the
// path that it wrote, or "" if there was such a save already.
func (f Folder) Preserve(g *gamecore.Game) (string, error) {
	data, err := g.Save()
	if err != nil {
		return "", err
	}
	if slices.ContainsFunc(f.permanentSaves(), hasContents(data)) {
		return "", nil
	}
	return f.Save(g)
}

// DeleteSave removes a saved game, and an autosave's backup with it.
func DeleteSave(e Entry) error {
	return errors.Join(e.Delete(), Entry{Path: e.Path + backupExtension}.Delete())
}
