package store

import (
	"cmp"
	"encoding/json"
	"path/filepath"

	"deadair/gamecore/quick"
	"deadair/internal/jsonfile"
	"deadair/internal/release"
	"deadair/maps"
)

const (
	quickFormat = 1
	quickNoun   = "list of tables"
)

// QuickTables is what Quick game remembers between launches.
type QuickTables struct {
	// Last is the seed of the table that was last offered, if any has been.
	Last *quick.Seed
	// Ready are the next to offer, in order.
	Ready []quick.Table
}

type quickFile struct {
	Format int `json:"format"`
	// Release made the tables. Another may give other tables for their seeds, or other odds.
	Release string       `json:"release"`
	Last    *quick.Seed  `json:"last,omitempty"`
	Ready   []quickEntry `json:"ready"`
}

type quickEntry struct {
	Seed    quick.Seed `json:"seed"`
	Wins    int        `json:"wins"`
	Games   int        `json:"games"`
	Episode string     `json:"episode"`
}

func (f Folder) quickTables() string { return filepath.Join(string(f), "quick.json") }

func (f Folder) readQuickFile() (file quickFile, err error) {
	data, err := read(f.quickTables())
	if err == nil {
		err = cmp.Or(jsonfile.CheckFormat(quickNoun, data, quickFormat), jsonfile.Decode(quickNoun, data, &file))
	}
	return file, err
}

// QuickTables reads the tables that were made ahead. Any that cannot be read are left out, as more can be made.
func (f Folder) QuickTables() QuickTables {
	file, err := f.readQuickFile()
	if err != nil {
		return QuickTables{}
	}
	tables := QuickTables{Last: file.Last}
	for _, entry := range file.Ready {
		parsed, err := maps.Parse(f.quickTables(), []byte(entry.Episode))
		if err != nil || file.Release != release.Version() {
			break // each was chosen to differ from the one before
		}
		tables.Ready = append(tables.Ready, quick.Table{Seed: entry.Seed, Episode: parsed.Episode, Wins: entry.Wins, Games: entry.Games})
	}
	return tables
}

// SaveQuickTables writes them, unless the file is a later release's.
func (f Folder) SaveQuickTables(tables QuickTables) error {
	if _, err := f.readQuickFile(); jsonfile.IsNewer(err) {
		return fileError(f.quickTables(), err)
	}
	file := quickFile{Format: quickFormat, Release: release.Version(), Last: tables.Last}
	for _, t := range tables.Ready {
		text, err := t.Episode.Encode()
		if err != nil {
			return err
		}
		file.Ready = append(file.Ready, quickEntry{t.Seed, t.Wins, t.Games, string(text)})
	}
	data, err := json.MarshalIndent(file, "", "  ")
	if err != nil {
		return err
	}
	return write(f.quickTables(), append(data, '\n'))
}
