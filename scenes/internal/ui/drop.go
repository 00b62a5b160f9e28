package ui

import (
	"errors"
	"io/fs"
	"os"
)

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
