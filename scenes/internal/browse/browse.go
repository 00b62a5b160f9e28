// Package browse is the file dialog. It is drawn in the game's own window, so it is the same on every system.
package browse

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"deadair/internal/disk"
	"deadair/scenes/internal/ui"
)

// Request says what kind of file to ask for.
type Request struct {
	// Title heads the dialog, and Verb is on its main button.
	Title, Verb string
	// Dir is the folder to start in, and Episodes the player's own.
	Dir, Episodes string
	// Extensions are those of the files to show.
	Extensions []string
	// Stem, if set, asks for a file to write, and suggests its name. The file
	// gets the first extension, unless it has one of the others.
	Stem string
}

// Browser is the dialog.
type Browser struct {
	Request
	shortcuts []shortcut
	rows      []row
	// name is what has been typed or picked, and problem what was wrong with it.
	name, problem string
	// toReplace is the existing file that the player is being asked whether to replace.
	toReplace string
	chosen    string
	pane      ui.ScrollState
	// ignoreClicksUntil stops a double click on a folder from also picking a row inside it.
	ignoreClicksUntil time.Duration
}

// New returns a browser in the folder asked for, or the nearest one above it.
func New(r Request) *Browser {
	b := &Browser{Request: r, shortcuts: shortcuts(r.Episodes)}
	dir, _ := filepath.Abs(r.Dir) // with no working folder, the places still serve
	b.enterNearest(dir)
	return b
}

// enterNearest enters a folder, or the nearest above it that can be read.
func (b *Browser) enterNearest(dir string) {
	for !b.enter(dir) && filepath.Dir(dir) != dir {
		dir = filepath.Dir(dir)
	}
}

func (b *Browser) writing() bool { return b.Stem != "" }

// enter shows a folder, if it can be read.
func (b *Browser) enter(dir string) bool {
	rows, err := read(dir, b.Extensions)
	// The episodes' folder is made when the first is saved.
	if err != nil && (dir != b.Episodes || !errors.Is(err, fs.ErrNotExist)) {
		b.fail(dir, err)
		return false
	}
	if !b.writing() || b.picked() >= 0 {
		b.name = ""
	}
	b.Dir, b.rows, b.problem, b.pane = dir, rows, "", ui.ScrollState{}
	return true
}

func (b *Browser) fail(path string, err error) {
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		err = failure.Err
	}
	b.problem = path + ": " + err.Error()
}

// picked returns the index of the row with the current name, or -1.
func (b *Browser) picked() int {
	return slices.IndexFunc(b.rows, func(r row) bool { return r.name == b.name })
}

// typed returns the full path for the current name.
func (b *Browser) typed() string {
	name := cmp.Or(strings.Trim(b.name, ` "`), b.Stem)
	if b.picked() >= 0 {
		name = b.name
	} else if home, err := os.UserHomeDir(); err == nil && (name == "~" || strings.HasPrefix(filepath.ToSlash(name), "~/")) {
		name = home + name[1:]
	}
	if filepath.IsAbs(name) {
		return filepath.Clean(name)
	}
	return filepath.Join(b.Dir, name)
}

func isDir(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// submit acts on the name: it enters a folder, or chooses a file.
func (b *Browser) submit() {
	path := b.typed()
	if b.name != "" && isDir(path) {
		if b.enter(path) {
			b.name = ""
		}
		return
	}
	if !wanted(path, b.Extensions) {
		if _, err := os.Stat(path); b.writing() || err != nil && exists(path+b.Extensions[0]) {
			path += b.Extensions[0]
		}
	}
	switch _, err := os.Stat(path); {
	case !b.writing() && err == nil:
		b.chosen = path
	case !b.writing() && errors.Is(err, fs.ErrNotExist):
		b.problem = "There is no file " + path
	case err == nil:
		b.toReplace = path
	case !errors.Is(err, fs.ErrNotExist):
		b.fail(path, err)
	case filepath.Dir(path) != b.Episodes && !isDir(filepath.Dir(path)):
		b.problem = "There is no folder " + filepath.Dir(path)
	default:
		b.chosen = path
	}
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// makeFolder makes and enters the folder that has been typed.
func (b *Browser) makeFolder() {
	path := b.typed()
	if err := disk.MakeDir(path); err != nil {
		b.fail(path, err)
	} else if b.enter(path) {
		b.name = ""
	}
}
