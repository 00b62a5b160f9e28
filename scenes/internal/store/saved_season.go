package store

import (
	"errors"
	"fmt"
	"io/fs"

	"deadair/gamecore"
	"deadair/gamecore/season"
	"deadair/internal/disk"
	"deadair/internal/jsonfile"
)

// The reasons for which a season is not changed.
var (
	ErrChangedElsewhere = errors.New("another window has changed this season, so it is now shown as it stands")
	ErrEpisodeBegun     = errors.New("the episode has begun, so the cast is settled until it ends")
	errNotRecorded      = errors.New("its last episode could not be counted")
)

// SavedSeason is a season as it is on disk. Every change is written at once, and none over another window's.
type SavedSeason struct {
	// Season is nil if the file cannot be read. Change it only through [SavedSeason.Change].
	Season *season.Season
	// Playing is its next episode, if that has been begun.
	Playing *gamecore.Game
	// Err is why it cannot be played.
	Err error
	// PlayingErr is why the episode in progress cannot be resumed, and must start again.
	PlayingErr error

	folder   Folder
	rulesets gamecore.Rulesets
	id       gamecore.SeasonID
	// sum is that of the file as it was last read or written.
	sum Checksum
}

// OpenSeason reads a season. It records the result of an episode that has been played to its end.
func (f Folder) OpenSeason(rulesets gamecore.Rulesets, id gamecore.SeasonID) *SavedSeason {
	defer f.lockSeasons()()
	s := &SavedSeason{folder: f, rulesets: rulesets, id: id}
	s.load()
	return s
}

// Begun reports whether the next episode is under way.
func (s *SavedSeason) Begun() bool { return s.Playing != nil || s.PlayingErr != nil }

// Change changes the season and writes it. An error from change must mean that it did nothing.
// Whatever the error, s is afterwards as the disk has it.
func (s *SavedSeason) Change(change func(*season.Season) error) error {
	defer s.folder.lockSeasons()()
	if err := s.checkCurrent(); err != nil {
		return err
	}
	if s.Begun() {
		return ErrEpisodeBegun
	}
	if err := change(s.Season); err != nil {
		return err
	}
	sum, err := s.folder.writeSeason(s.Season)
	if err != nil {
		s.load()
		return err
	}
	s.sum = sum
	return nil
}

// Begin starts the next episode, or starts it again if its file is damaged. From then on the season refuses every change.
func (s *SavedSeason) Begin() (*gamecore.Game, error) {
	defer s.folder.lockSeasons()()
	if err := s.checkCurrent(); err != nil {
		return nil, err
	}
	if s.Playing != nil {
		return nil, ErrEpisodeBegun
	}
	g, err := s.Season.Next()
	if err != nil {
		return nil, err
	}
	// A full disk does not stop play. The autosave tries again, and says what is wrong.
	if s.folder.putAside(s.rulesets, s.nextCopy()) == nil {
		_ = writeGame(s.nextCopy(), g)
	}
	s.Playing = g.Clone()
	s.PlayingErr = nil
	return g, nil
}

// Resume returns the episode that is under way, as far as any window has played it.
func (s *SavedSeason) Resume() (*gamecore.Game, error) {
	defer s.folder.lockSeasons()()
	if err := s.checkCurrent(); err != nil {
		return nil, err
	}
	if g, err := Load(s.rulesets, s.nextCopy()); err == nil && s.Season.Awaits(g) && !g.Board().Result.Over {
		return g, nil
	}
	s.load()
	return nil, ErrChangedElsewhere
}

// nextCopy is the path of the season's copy of its next episode.
func (s *SavedSeason) nextCopy() string { return s.folder.seasonCopy(s.id, s.Season.Aired()+1) }

// checkCurrent reads the season again, and says so, if it is no longer as the disk has it.
func (s *SavedSeason) checkCurrent() error {
	if s.Err != nil {
		return s.Err
	}
	data, _ := read(s.folder.season(s.id))
	if checksum(data) == s.sum && disk.Exists(s.nextCopy()) == s.Begun() {
		return nil
	}
	s.load()
	return ErrChangedElsewhere
}

// load reads the season, and finds the episode that is under way or records one that is over.
func (s *SavedSeason) load() {
	s.Playing = nil
	s.PlayingErr = nil
	s.Season, s.sum, s.Err = s.folder.readSeason(s.rulesets, s.id)
	if s.Err != nil {
		return
	}
	s.dropCountedCopy()
	switch g, err := Load(s.rulesets, s.nextCopy()); {
	case errors.Is(err, fs.ErrNotExist):
	case jsonfile.IsNewer(err):
		s.Err = err
	case err != nil:
		s.PlayingErr = err
	case !s.Season.Awaits(g):
		s.PlayingErr = fileError(s.nextCopy(), errors.New("this is a save of another game"))
	case g.Board().Result.Over:
		s.Err = s.record(g)
	default:
		s.Playing = g
	}
}

// record counts a game, if it is the end of the episode that the season is waiting for.
func (s *SavedSeason) record(g *gamecore.Game) (err error) {
	path := s.nextCopy()
	if !s.Season.Record(g) {
		return nil
	}
	s.sum, err = s.folder.writeSeason(s.Season)
	if err != nil {
		return fmt.Errorf("%w: %w", errNotRecorded, err)
	}
	return s.folder.releaseCopy(s.rulesets, path, g)
}

// dropCountedCopy removes the copy that a kill leaves just after an episode has been counted.
func (s *SavedSeason) dropCountedCopy() {
	path := s.folder.seasonCopy(s.id, s.Season.Aired())
	if g, err := Load(s.rulesets, path); err == nil && g.Board().Result.Over {
		_ = Entry{Path: path}.Delete() // it is only tidying
	}
}
