// Package store keeps saves, seasons, casts, drafts and settings in the player's data folder. Every
// file is replaced whole or not at all.
package store

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/adrg/xdg"

	"deadair/gamecore"
)

// Folder is a data folder. It need not exist yet.
type Folder string

// Default returns the game's folder among the user's data.
func Default() Folder { return Folder(filepath.Join(xdg.DataHome, "deadair")) }

const extension = ".json"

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
	stem := fmt.Sprintf("%s-turn-%d", cmp.Or(slug(g.Setup().Episode.Title), "game"), g.Board().Turn)
	path := unused(f.saves(), stem, extension)
	return path, writeGame(path, g)
}

// slug makes a short file name of a title's letters and digits.
func slug(title string) string {
	words := strings.FieldsFunc(strings.ToLower(title), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	return fmt.Sprintf("%.40s", strings.Join(words, "-"))
}

// unused returns a path that no file has, numbered if need be.
func unused(dir, stem, extension string) string {
	path := filepath.Join(dir, stem+extension)
	for n := 2; exists(path); n++ {
		path = filepath.Join(dir, fmt.Sprintf("%s-%d%s", stem, n, extension))
	}
	return path
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// Entry is a file among the saves or the casts.
type Entry struct {
	Path    string
	Written time.Time
}

// Name returns the file's name without its extension.
func (e Entry) Name() string { return strings.TrimSuffix(filepath.Base(e.Path), filepath.Ext(e.Path)) }

// List returns the saves, newest first.
func (f Folder) List() ([]Entry, error) { return list(f.saves(), extension) }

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
	slices.SortStableFunc(entries, func(a, b Entry) int { return b.Written.Compare(a.Written) })
	return entries, err
}

// Load opens a save. Its errors name the file.
func Load(rulesets gamecore.Rulesets, path string) (*gamecore.Game, error) {
	data, err := read(path)
	if err != nil {
		return nil, err
	}
	g, err := gamecore.LoadIn(rulesets, data, filepath.Dir(path))
	return g, blame(path, err)
}

// SaveReport writes a crash report to a new file, and returns its path.
func (f Folder) SaveReport(data []byte) (string, error) {
	path := unused(filepath.Join(string(f), "reports"), "crash-"+time.Now().Format("2006-01-02-150405"), extension)
	return path, Replace(path, data)
}
