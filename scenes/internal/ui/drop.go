package ui

import (
	"errors"
	"io/fs"
	"os"
)

// Dropped returns the first of the files that have just been dropped on the window.
func (f *Frame) Dropped() (path string, ok bool) {
	if len(f.input.Dropped) == 0 {
		return "", false
	}
	return f.input.Dropped[0], true
}

// paths finds where dropped files are. Ebiten does not say, but the files that it opens do.
func paths(dropped fs.FS) (paths []string) {
	if dropped == nil {
		return nil
	}
	root, _ := dropped.Open(".")
	dir, ok := root.(fs.ReadDirFile)
	if !ok {
		return nil
	}
	// What is no file, such as a link from a web page, is a nil entry, on which fs.ReadDir would panic.
	entries, _ := dir.ReadDir(-1)
	for _, entry := range entries {
		if entry == nil {
			continue
		}
		file, err := dropped.Open(entry.Name())
		if failure, ok := errors.AsType[*fs.PathError](err); ok {
			paths = append(paths, failure.Path) // opening it again will say what is wrong
		} else if opened, ok := file.(*os.File); ok && err == nil {
			paths = append(paths, opened.Name())
			_ = opened.Close() // nothing was written
		}
	}
	return paths
}
