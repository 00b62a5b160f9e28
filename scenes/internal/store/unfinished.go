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

// putAside moves a file that is about to be replaced to a lasting place among the
// saves, if it holds anything that a person could miss. A damaged one may.
func (f Folder) putAside(rulesets gamecore.Rulesets, path string) error {
	if !disk.Exists(path) {
		return nil
	}
	stem := "damaged-" + Entry{Path: path}.Name()
	if g, err := Load(rulesets, path); err == nil {
		if g.Board().Result.Over || !g.Touched() || f.keptElsewhere(path) {
			return nil
		}
		if err := g.Setup().Episode.KeepPicture(f.saves()); err != nil {
			return blame(path, err)
		}
		stem = unfinishedStem(g)
	}
	return blame(path, disk.Rename(path, unused(f.saves(), stem, extension)))
}

// keptElsewhere reports whether a lasting save, or a season, has a copy of a file.
func (f Folder) keptElsewhere(path string) bool {
	data, err := read(path)
	copies, _ := list(f.seasonCopies(), extension) // at worst a game is kept twice
	others := slices.DeleteFunc(append(f.lasting(), copies...), func(e Entry) bool { return e.Path == path })
	return err == nil && slices.ContainsFunc(others, holding(data))
}

// dropResumed removes what was put aside of a game that is being played again, and
// has been autosaved. At worst a copy stays in the list, so it reports nothing.
func (f Folder) dropResumed(rulesets gamecore.Rulesets, g *gamecore.Game) {
	for _, entry := range f.lasting() {
		if !strings.HasPrefix(entry.Name(), unfinishedStem(g)) {
			continue
		}
		if old, err := Load(rulesets, entry.Path); err == nil && g.Continues(old) {
			_ = entry.Delete()
		}
	}
}
