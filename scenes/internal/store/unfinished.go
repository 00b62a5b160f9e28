package store

import (
	"fmt"
	"slices"
	"strings"

	"deadair/gamecore"
	"deadair/internal/disk"
)

// unfinishedStem starts the name of a game that was put aside to make room for another.
func unfinishedStem(g *gamecore.Game) string {
	return fmt.Sprintf("%s-seed-%d-unfinished", titleStem(g), g.Setup().Seed)
}

// putAside moves a file that is about to be replaced to a permanent place among the saves,
// if it holds an unfinished game that a person has played, or is damaged.
func (f Folder) putAside(rulesets gamecore.Rulesets, path string) error {
	if !disk.Exists(path) {
		return nil
	}
	stem := "damaged-" + Entry{Path: path}.Name()
	if g, err := Load(rulesets, path); err == nil {
		if g.Board().Result.Over || !g.Touched() || f.hasCopy(path) {
			return nil
		}
		if err := g.Setup().Episode.KeepPicture(f.saves()); err != nil {
			return fileError(path, err)
		}
		stem = unfinishedStem(g)
	}
	return fileError(path, disk.Rename(path, unusedPath(f.saves(), stem, extension)))
}

// hasCopy reports whether a lasting save, or a season, has a copy of a file.
func (f Folder) hasCopy(path string) bool {
	data, err := read(path)
	copies, _ := list(f.seasonCopies(), extension) // at worst a game is kept twice
	others := slices.DeleteFunc(append(f.permanentSaves(), copies...), func(e Entry) bool { return e.Path == path })
	return err == nil && slices.ContainsFunc(others, hasContents(data))
}

// dropResumed removes the put-aside copies of a game that has been resumed and autosaved. A
// failure only leaves a spare copy, so it is not reported.
func (f Folder) dropResumed(rulesets gamecore.Rulesets, g *gamecore.Game) {
	for _, entry := range f.permanentSaves() {
		if !strings.HasPrefix(entry.Name(), unfinishedStem(g)) {
			continue
		}
		if old, err := Load(rulesets, entry.Path); err == nil && g.Continues(old) {
			_ = entry.Delete()
		}
	}
}
