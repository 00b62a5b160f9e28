package store

import (
	"errors"
	"fmt"
	"path/filepath"

	"deadair/gamecore"
	"deadair/gamecore/season"
)

func (f Folder) seasons() string { return filepath.Join(string(f), "seasons") }

func (f Folder) season(id gamecore.SeasonID) string {
	return filepath.Join(f.seasons(), id.String()+extension)
}

// instalment is where an episode of a season is kept while it is being played,
// so that other games can come between.
func (f Folder) instalment(id gamecore.SeasonID, number int) string {
	return filepath.Join(f.seasons(), "playing", fmt.Sprintf("%v-%d%s", id, number, extension))
}

// SaveSeason writes a season, with its episodes' pictures.
func (f Folder) SaveSeason(s *season.Season) error {
	data, err := s.Encode()
	if err != nil {
		return err
	}
	err = Replace(f.season(s.ID), data)
	for _, slot := range s.Slots {
		err = errors.Join(err, slot.Episode.KeepPicture(f.seasons()))
	}
	return err
}

// SavedSeason is a file among the seasons.
type SavedSeason struct {
	Entry
	Season *season.Season
	// Playing is its next episode, if that has been begun.
	Playing *gamecore.Game
	// Damage is why it cannot be played.
	Damage error
}

// ListSeasons reads the seasons, newest first. It records the result of any
// episode that has been played to its end.
func (f Folder) ListSeasons(rulesets gamecore.Rulesets) ([]SavedSeason, error) {
	entries, err := list(f.seasons(), extension)
	seasons := make([]SavedSeason, len(entries))
	for i, entry := range entries {
		s := &seasons[i]
		if s.Season, s.Damage = f.readSeason(rulesets, entry.Path); s.Damage == nil {
			s.Playing, s.Damage = f.catchUp(rulesets, s.Season)
		}
		s.Entry = entry
	}
	return seasons, err
}

func (f Folder) readSeason(rulesets gamecore.Rulesets, path string) (*season.Season, error) {
	data, err := read(path)
	if err != nil {
		return nil, err
	}
	s, err := season.Decode(rulesets, data, f.seasons())
	return s, blame(path, err)
}

// catchUp returns the episode that is under way, or records one that is over.
func (f Folder) catchUp(rulesets gamecore.Rulesets, s *season.Season) (*gamecore.Game, error) {
	g, _ := Load(rulesets, f.instalment(s.ID, s.Aired()+1)) // without it, the episode starts again
	if g == nil || !s.Awaits(g) {
		return nil, nil
	}
	if !g.Board().Result.Over {
		return g, nil
	}
	return nil, f.record(s, g)
}

// Record takes the result of a game into its season, if that is waiting for it.
func (f Folder) Record(rulesets gamecore.Rulesets, g *gamecore.Game) error {
	in := g.Setup().Instalment
	if in == nil || !exists(f.season(in.Season)) {
		return nil
	}
	s, err := f.readSeason(rulesets, f.season(in.Season))
	if err != nil {
		return err
	}
	return f.record(s, g)
}

func (f Folder) record(s *season.Season, g *gamecore.Game) error {
	if !s.Record(g) {
		return nil
	}
	if err := f.SaveSeason(s); err != nil {
		return err
	}
	return Entry{Path: f.instalment(s.ID, s.Aired())}.Delete()
}
