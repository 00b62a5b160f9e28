package store

import (
	"errors"
	"io/fs"
	"path/filepath"

	"deadair/gamecore"
	"deadair/gamecore/season"
	"deadair/internal/disk"
	"deadair/internal/jsonfile"
)

func (f Folder) seasons() string { return filepath.Join(string(f), "seasons") }

func (f Folder) season(id gamecore.SeasonID) string {
	return filepath.Join(f.seasons(), id.String()+extension)
}

// SaveSeason writes a season, with its episodes' pictures.
func (f Folder) SaveSeason(s *season.Season) error {
	data, err := s.Encode()
	if err != nil {
		return err
	}
	err = write(f.season(s.ID), data)
	for _, ch := range s.Script.Chapters {
		err = errors.Join(err, ch.Episode.KeepPicture(f.seasons()))
	}
	return err
}

// SavedSeason is a file among the seasons.
type SavedSeason struct {
	Entry
	Season *season.Season
	// Playing is its next episode, if that has been begun.
	Playing *gamecore.Game
	// Err is why it cannot be played.
	Err error
	// PlayingErr is why the episode in progress cannot be resumed, and must start again.
	PlayingErr error
}

// ListSeasons reads the seasons, newest first. It records the result of any
// episode that has been played to its end.
func (f Folder) ListSeasons(rulesets gamecore.Rulesets) ([]SavedSeason, error) {
	entries, err := list(f.seasons(), extension)
	seasons := make([]SavedSeason, len(entries))
	for i, entry := range entries {
		s := &seasons[i]
		s.Entry = entry
		s.Season, s.Err = f.readSeason(rulesets, entry.Path)
		if s.Err == nil {
			f.loadCurrentEpisode(rulesets, s)
		}
	}
	return seasons, err
}

func (f Folder) readSeason(rulesets gamecore.Rulesets, path string) (*season.Season, error) {
	data, err := read(path)
	if err != nil {
		return nil, err
	}
	s, err := season.Decode(rulesets, data, f.seasons())
	return s, fileError(path, err)
}

// loadCurrentEpisode finds the episode that is under way, or records one that is over.
func (f Folder) loadCurrentEpisode(rulesets gamecore.Rulesets, s *SavedSeason) {
	path := f.seasonCopy(s.Season.ID, s.Season.Aired()+1)
	switch g, err := Load(rulesets, path); {
	case errors.Is(err, fs.ErrNotExist):
	case jsonfile.IsNewer(err):
		s.Err = err
	case err != nil:
		s.PlayingErr = err
	case !s.Season.Awaits(g):
		s.PlayingErr = fileError(path, errors.New("this is a save of another game"))
	case g.Board().Result.Over:
		s.Err = f.record(rulesets, s.Season, g)
	default:
		s.Playing = g
	}
}

// Record adds the result of a game to its season, if the season is waiting for it.
func (f Folder) Record(rulesets gamecore.Rulesets, g *gamecore.Game) error {
	in := g.Setup().Season
	if in == nil || !disk.Exists(f.season(in.Season)) {
		return nil
	}
	s, err := f.readSeason(rulesets, f.season(in.Season))
	if err != nil {
		return err
	}
	return f.record(rulesets, s, g)
}

func (f Folder) record(rulesets gamecore.Rulesets, s *season.Season, g *gamecore.Game) error {
	if !s.Record(g) {
		return nil
	}
	if err := f.SaveSeason(s); err != nil {
		return err
	}
	return f.releaseCopy(rulesets, f.seasonCopy(s.ID, s.Aired()), g)
}
