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

// droppedPaths returns the paths of dropped files. Ebiten does not give them, but the files that it opens do.
func droppedPaths(dropped fs.FS) (droppedPaths []string) {
	if dropped == nil {
		return nil
	}
	root, _ := dropped.Open(".")
	dir, ok := root.(fs.ReadDirFile)
	if !ok {
		return nil
	}
	// Anything that is not a file, such as a link from a web page, is a nil entry, on which fs.ReadDir would panic.
	entries, _ := dir.ReadDir(-1)
	for _, entry := range entries {
		if entry == nil {
			continue
		}
		file, err := dropped.Open(entry.Name())
		if failure, ok := errors.AsType[*fs.PathError](err); ok {
			droppedPaths = append(droppedPaths, failure.Path) // opening it again will say what is wrong
		} else if opened, ok := file.(*os.File); ok && err == nil {
			droppedPaths = append(droppedPaths, opened.Name())
			_ = opened.Close() // nothing was written
		}
	}
	return droppedPaths
}
