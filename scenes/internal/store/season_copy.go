package store

import (
	"fmt"
	"path/filepath"

	"deadair/gamecore"
	"deadair/internal/jsonfile"
)

// A season has its own copy of the episode that is under way, so that other games can come between.
func (f Folder) seasonCopies() string { return filepath.Join(f.seasons(), "playing") }

func (f Folder) seasonCopy(id gamecore.SeasonID, number int) string {
	return filepath.Join(f.seasonCopies(), fmt.Sprintf("%v-%d%s", id, number, extension))
}

// copyToSeason updates a season's copy of a game, and returns its checksum. A copy whose
// checksum is last is the caller's own. Any other is never rewound, and is put aside if the
// game has diverged from it.
func (f Folder) copyToSeason(rulesets gamecore.Rulesets, g *gamecore.Game, last Checksum) (Checksum, error) {
	in := g.Setup().Season
	path := f.seasonCopy(in.Season, in.Number)
	if data, _ := read(path); checksum(data) != last {
		if s, _, err := f.readSeason(rulesets, in.Season); err != nil || !s.Awaits(g) {
			return "", nil // the autosave has the game, and the season's screen says what is wrong
		}
		old, err := Load(rulesets, path)
		if jsonfile.IsNewer(err) || err == nil && old.Continues(g) && !g.Continues(old) {
			return "", nil
		}
		if err != nil || !g.Continues(old) {
			if err := f.putAside(rulesets, path); err != nil {
				return "", err
			}
		}
	}
	if err := writeGame(path, g); err != nil {
		return last, err
	}
	data, err := read(path)
	return checksum(data), err
}

// releaseCopy removes a season's copy of an episode that has ended. If the copy had diverged
// from the finished game, it is put aside instead.
func (f Folder) releaseCopy(rulesets gamecore.Rulesets, path string, ended *gamecore.Game) error {
	old, err := Load(rulesets, path)
	if jsonfile.IsNewer(err) {
		return nil
	}
	if err != nil || !ended.Continues(old) {
		if err := f.putAside(rulesets, path); err != nil {
			return err
		}
	}
	return Entry{Path: path}.Delete()
}
