package store

import (
	"cmp"
	"encoding/json"
	"errors"
	"path/filepath"
	"slices"
	"time"

	"deadair/gamecore"
	"deadair/gamecore/record"
	"deadair/internal/disk"
	"deadair/internal/jsonfile"
	"deadair/maps"
)

const (
	resultFormat = 1
	resultNoun   = "result"
)

// resultFile is one game of the record. Each has a file of its own, which is named for the game
// and never replaced. So no game counts twice, two windows need no lock, and damage costs one result.
type resultFile struct {
	Format int `json:"format"`
	record.Result
}

func (f Folder) results() string { return filepath.Join(string(f), "record") }

// AddResult adds a game to the record, if it counts and is not there yet.
func (f Folder) AddResult(g *gamecore.Game) error {
	if !record.Counts(g) {
		return nil
	}
	path := filepath.Join(f.results(), string(record.IDOf(g))+extension)
	if disk.Exists(path) {
		return nil
	}
	data, err := json.MarshalIndent(resultFile{resultFormat, record.ResultOf(g, time.Now())}, "", "  ")
	if err != nil {
		return err
	}
	return write(path, append(data, '\n'))
}

// Results reads the record. With an error, which names each file that could not be read, it returns the rest.
func (f Folder) Results() (record.Record, error) {
	entries, err := list(f.results(), extension)
	var results record.Record
	seen := map[record.GameID]bool{}
	for _, entry := range entries {
		r, unread := readResult(entry.Path)
		err = errors.Join(err, unread)
		if unread == nil && !seen[r.Game] { // a file may have been copied
			seen[r.Game] = true
			results = append(results, r)
		}
	}
	slices.SortFunc(results, func(a, b record.Result) int { return cmp.Or(a.Ended.Compare(b.Ended), cmp.Compare(a.Game, b.Game)) })
	return results, err
}

func readResult(path string) (record.Result, error) {
	data, err := read(path)
	if err != nil {
		return record.Result{}, err
	}
	var file resultFile
	err = cmp.Or(jsonfile.CheckFormat(resultNoun, data, resultFormat), jsonfile.Decode(resultNoun, data, &file))
	if err == nil && (file.Game == "" || file.Version == "" || file.Table == "" || file.Side == "" || !slices.Contains(maps.Verdicts(), file.Outcome)) {
		err = errors.New("the result is damaged: it lacks its game, episode, side or outcome")
	}
	return file.Result, fileError(path, err)
}
