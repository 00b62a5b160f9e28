package store

import (
	"bytes"
	"os"
	"slices"
	"strings"

	"deadair/gamecore"
)

// Preserve makes sure that a game has a save which no autosave will replace. It
// returns the path of the one that it wrote, or nothing if there was one already.
func (f Folder) Preserve(g *gamecore.Game) (string, error) {
	data, err := g.Save()
	if err != nil {
		return "", err
	}
	entries, _ := f.List() // at worst there will be two copies
	holds := func(e Entry) bool {
		if info, err := os.Stat(e.Path); err != nil || info.Size() != int64(len(data)) || strings.HasPrefix(e.Name(), autosaveStem) {
			return false
		}
		kept, err := os.ReadFile(e.Path)
		return err == nil && bytes.Equal(kept, data)
	}
	if slices.ContainsFunc(entries, holds) {
		return "", nil
	}
	return f.Save(g)
}
