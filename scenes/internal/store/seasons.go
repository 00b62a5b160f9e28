package store

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

	"deadair/gamecore"
	"deadair/gamecore/season"
	"deadair/internal/disk"
)

func (f Folder) seasons() string { return filepath.Join(string(f), "seasons") }

func (f Folder) season(id gamecore.SeasonID) string {
	return filepath.Join(f.seasons(), id.String()+extension)
}

// AddSeason writes a season that has just begun, with its episodes' pictures.
func (f Folder) AddSeason(s *season.Season) error {
	if err := disk.MakeDir(f.seasons()); err != nil {
		return fileError(f.seasons(), err)
	}
	// The pictures go first, so that a kill leaves no season without them.
	for _, ch := range s.Script.Chapters {
		if err := ch.Episode.KeepPicture(f.seasons()); err != nil {
			return err
		}
	}
	_, err := f.writeSeason(s)
	return err
}

func (f Folder) writeSeason(s *season.Season) (Checksum, error) {
	data, err := s.Encode()
	if err != nil {
		return "", err
	}
	return checksum(data), write(f.season(s.ID), data)
}

func (f Folder) readSeason(rulesets gamecore.Rulesets, id gamecore.SeasonID) (*season.Season, Checksum, error) {
	data, err := read(f.season(id))
	if err != nil {
		return nil, "", err
	}
	s, err := season.Decode(rulesets, data, f.seasons())
	return s, checksum(data), fileError(f.season(id), err)
}

// ListSeasons lists the files of the seasons, the one last changed first. It reads none of them.
func (f Folder) ListSeasons() ([]Entry, error) { return list(f.seasons(), extension) }

// SkimSeason sums up one of [Folder.ListSeasons], quickly.
func SkimSeason(entry Entry) (season.Summary, error) {
	data, err := read(entry.Path)
	if err != nil {
		return season.Summary{}, err
	}
	summary, err := season.Skim(data)
	if err == nil && entry.Name() != summary.ID.String() {
		err = fmt.Errorf("a season is found by its file's name, and this one's must be %v%s", summary.ID, extension)
	}
	return summary, fileError(entry.Path, err)
}

// lockSeasons keeps every other window from changing a season, until unlock is called. Where the
// disk has no locks, or their holder has hung, it goes on without: the checksums still catch nearly every clash.
func (f Folder) lockSeasons() (unlock func()) {
	const patience, retry = 5 * time.Second, 10 * time.Millisecond
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	lock := flock.New(filepath.Join(f.seasons(), ".lock"))
	_, _ = lock.TryLockContext(ctx, retry)
	return func() { _ = lock.Close() } // the system releases it when the game exits anyway
}

// Record adds the result of a game to its season, if the season is waiting for it.
func (f Folder) Record(rulesets gamecore.Rulesets, g *gamecore.Game) error {
	in := g.Setup().Season
	if in == nil || !disk.Exists(f.season(in.Season)) {
		return nil
	}
	defer f.lockSeasons()()
	saved := &SavedSeason{folder: f, rulesets: rulesets, id: in.Season}
	// If another playing of the episode has ended first, this records that one.
	saved.load()
	if saved.Season == nil || errors.Is(saved.Err, errNotRecorded) {
		return saved.Err
	}
	return saved.record(g)
}
