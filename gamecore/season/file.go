package season

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"deadair/gamecore"
	"deadair/internal/jsonfile"
	"deadair/maps"
)

// Format is the newest version of the season file that this release reads, and the one it writes.
const Format = 1

// fileKind tells a season from any other JSON file.
const fileKind = "deadair-season"

// header is the part of the file that every release can read.
type header struct {
	Kind   string `json:"kind"`
	Format int    `json:"format"`
}

type file struct {
	header
	*Season
	Slots []filedSlot `json:"episodes"`
}

type filedSlot struct {
	// Episode is the text of an episode file, and Picture finds its ground among those kept beside the season.
	Episode string          `json:"episode"`
	Picture maps.PictureSum `json:"picture,omitempty"`
	Outcome *Outcome        `json:"outcome,omitempty"`
}

// Encode returns the season as the contents of a file. Ground pictures are not in
// it: call [maps.Episode.KeepPicture] on the file's folder.
func (s *Season) Encode() ([]byte, error) {
	f := file{header: header{fileKind, Format}, Season: s}
	for i, slot := range s.Slots {
		text, err := slot.Episode.Encode()
		if err != nil {
			return nil, fmt.Errorf("saving episode %d: %w", i+1, err)
		}
		f.Slots = append(f.Slots, filedSlot{string(text), slot.Episode.Table.Picture.Sum(), slot.Outcome})
	}
	data, err := json.MarshalIndent(f, "", "  ")
	return append(data, '\n'), err
}

// Decode reads the contents of a season's file, which is in the folder dir.
func Decode(rulesets gamecore.Rulesets, data []byte, dir string) (*Season, error) {
	f := file{Season: new(Season)}
	switch err := jsonfile.Decode("season", data, &f); {
	case f.Kind == fileKind && f.Format > Format:
		return nil, jsonfile.Newer{Noun: "season", Version: "format", Has: f.Format, Reads: Format}
	case err != nil:
		return nil, err
	case f.Kind != fileKind:
		return nil, errors.New("this is not a Dead Air season")
	}
	s := f.Season
	for i, slot := range f.Slots {
		parsed, err := maps.Parse(fmt.Sprintf("episode %d", i+1), []byte(slot.Episode))
		if err != nil {
			return nil, damaged(err)
		}
		parsed.Episode.RecallPicture(dir, slot.Picture)
		s.Slots = append(s.Slots, Slot{parsed.Episode, slot.Outcome})
	}
	if err := s.findRules(rulesets); err != nil {
		return nil, damaged(err)
	}
	if err := s.check(); err != nil {
		return nil, damaged(err)
	}
	return s, nil
}

func damaged(err error) error { return fmt.Errorf("the season is damaged: %w", err) }

// check holds a season that has been read to all that the rest of the package relies on.
func (s *Season) check() error {
	if len(s.Cast) == 0 {
		return errors.New("it has no cast")
	}
	if slices.ContainsFunc(s.Slots[s.Aired():], func(slot Slot) bool { return slot.Outcome != nil }) {
		return fmt.Errorf("episode %d has no outcome, yet a later one has", s.Aired()+1)
	}
	for i, r := range s.Cast {
		if int(r.ID) != i+1 {
			return fmt.Errorf("%s has id %d, and should have %d", r.Name, r.ID, i+1)
		}
		if !slices.Contains([]gamecore.Condition{gamecore.Alive, gamecore.Walking, gamecore.AtRest}, r.Condition) {
			return fmt.Errorf("%s cannot be in the condition %q", r.Name, r.Condition)
		}
		if _, err := s.rules.Portray(r.CastMember); err != nil {
			return fmt.Errorf("%s: %w", r.Name, err)
		}
	}
	return nil
}
