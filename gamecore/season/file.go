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
const Format = 2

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
	// Script is the text of the author's file, and Episodes run parallel to its chapters.
	Script   string         `json:"script"`
	Episodes []filedEpisode `json:"episodes"`
}

type filedEpisode struct {
	// Episode is the text of an episode file, and Picture finds its ground among those kept beside the season.
	Episode string          `json:"episode"`
	Picture maps.PictureSum `json:"picture,omitempty"`
	// Outcome is where format 1 has it.
	Outcome *Outcome `json:"outcome,omitempty"`
}

// Encode returns the season as the contents of a file. Ground pictures are not in
// it: call [maps.Episode.KeepPicture] on the file's folder.
func (s *Season) Encode() ([]byte, error) {
	script, err := s.Script.Encode(nil)
	if err != nil {
		return nil, fmt.Errorf("saving the season: %w", err)
	}
	f := file{header: header{fileKind, Format}, Season: s, Script: string(script)}
	for i, ch := range s.Script.Chapters {
		text, err := ch.Episode.Encode()
		if err != nil {
			return nil, fmt.Errorf("saving episode %d: %w", i+1, err)
		}
		f.Episodes = append(f.Episodes, filedEpisode{Episode: string(text), Picture: ch.Episode.Table.Picture.Sum()})
	}
	data, err := json.MarshalIndent(f, "", "  ")
	return append(data, '\n'), err
}

// Decode reads the contents of a season's file, which is in the folder dir.
func Decode(rulesets gamecore.Rulesets, data []byte, dir string) (*Season, error) {
	f, err := decodeFile(data)
	if err != nil {
		return nil, err
	}
	if err := f.restore(rulesets, dir); err != nil {
		return nil, damaged(err)
	}
	return f.Season, nil
}

func damaged(err error) error { return fmt.Errorf("the season is damaged: %w", err) }

func decodeFile(data []byte) (*file, error) {
	f := &file{Season: new(Season)}
	switch err := jsonfile.Decode("season", data, &f); {
	case f.Kind == fileKind && f.Format > Format:
		return nil, jsonfile.Newer{Noun: "season", Version: "format", Has: f.Format, Reads: Format}
	case err != nil:
		return nil, err
	case f.Kind != fileKind:
		return nil, errors.New("this is not a Dead Air season")
	}
	return f, nil
}

// restore completes the season with what the file holds as text, and checks it.
func (f *file) restore(rulesets gamecore.Rulesets, dir string) (err error) {
	var episodes []*maps.Episode
	for i, filed := range f.Episodes {
		parsed, err := maps.Parse(fmt.Sprintf("episode %d", i+1), []byte(filed.Episode))
		if err != nil {
			return err
		}
		parsed.Episode.RecallPicture(dir, filed.Picture)
		episodes = append(episodes, parsed.Episode)
	}
	if err := f.readScript(episodes); err != nil {
		return err
	}
	if f.rules, err = rulesFor(rulesets, f.Season.Script); err != nil {
		return err
	}
	if err := f.checkCast(); err != nil {
		return err
	}
	return f.checkProgress()
}

func (f *file) readScript(episodes []*maps.Episode) error {
	if f.Format == 1 {
		return f.migrate(episodes)
	}
	parsed, err := maps.ParseSeasonDraft("its script", []byte(f.Script))
	if err != nil {
		return err
	}
	script := parsed.Season
	if len(script.Chapters) != len(episodes) {
		return fmt.Errorf("its script has %d episodes, and it holds %d", len(script.Chapters), len(episodes))
	}
	for i, e := range episodes {
		script.Chapters[i].Episode = e
	}
	f.Season.Script = script
	return nil
}

// migrate reads format 1, in which every season is a line-up.
func (f *file) migrate(episodes []*maps.Episode) error {
	f.Season.Script = LineUp(episodes...)
	for i, ch := range f.Season.Script.Chapters {
		switch o := f.Episodes[i].Outcome; {
		case o != nil && f.At != "":
			return fmt.Errorf("episode %d has no outcome, yet a later one has", f.Aired()+1)
		case o != nil:
			f.Played = append(f.Played, Outcome{Chapter: ch.ID, Result: o.Result, Turns: o.Turns})
		case f.At == "":
			f.At = ch.ID
		}
	}
	return nil
}

// checkProgress holds a season that has been read to all that the rest of the package relies on.
func (s *Season) checkProgress() error {
	lines := s.Before
	for _, o := range s.Played {
		if s.Script.Chapter(o.Chapter) == nil {
			return fmt.Errorf("it has played %q, which is not one of its episodes", o.Chapter)
		}
		lines = slices.Concat(lines, o.After)
	}
	switch {
	case s.At != "" && s.Script.Chapter(s.At) == nil && s.Ending() == nil:
		return fmt.Errorf("it is at %q, which is not one of its episodes or endings", s.At)
	case slices.ContainsFunc(s.Fork, func(i int) bool { return s.At != "" || i < 0 || i >= len(s.lastLinks()) }):
		return errors.New("it offers a choice that it does not have")
	case slices.ContainsFunc(lines, func(l Line) bool { return l.Speaker < 0 || int(l.Speaker) > len(s.Cast) }):
		return errors.New("a line is said by someone who is not in its cast")
	}
	return nil
}
