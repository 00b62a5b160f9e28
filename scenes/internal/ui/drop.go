package ui

import (
	"io/fs"

	"github.com/hajimehoshi/ebiten/v2"
)

// droppedPaths returns the paths of the files that were dropped on the window.
func droppedPaths(dropped fs.FS) (paths []string) {
	if dropped == nil {
		return nil
	}
	entries, _ := fs.ReadDir(dropped, ".") // the root is only a list in memory
	for _, entry := range entries {
		if file, ok := entry.(ebiten.AbsPather); ok {
			paths = append(paths, file.AbsPath())
		}
	}
	return paths
}
