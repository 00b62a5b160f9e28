// Package crash is what follows a panic: a report that can repeat it, and a screen that says so.
package crash

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"runtime"

	"deadair/gamecore"
	"deadair/internal/fault"
	"deadair/internal/jsonfile"
	"deadair/internal/release"
	"deadair/maps"
	"deadair/render"
	"deadair/scenes/battle"
	"deadair/scenes/internal/app"
	"deadair/scenes/internal/store"
	"deadair/scenes/internal/ui"
	"deadair/scenes/tutorial"
)

const (
	reportKind   = "deadair-report"
	reportFormat = 1
)

// Report is a panic, and a journal that leads to it.
type Report struct {
	Kind    string `json:"kind"`
	Format  int    `json:"format"`
	Version string `json:"version"`
	System  string `json:"system"`
	fault.Panic
	Settings store.Settings `json:"settings"`
	// Save, or else Episode, is the text of the file that the journal starts from.
	Save    string         `json:"save,omitempty"`
	Episode string         `json:"episode,omitempty"`
	Camera  render.Vantage `json:"camera,omitzero"`
	Beats   []app.Beat     `json:"beats"`
}

// write reports a panic in the data folder, and returns the file's path.
func write(s *app.Stage, p *fault.Panic) (string, error) {
	j := s.Journal()
	r := Report{
		Kind: reportKind, Format: reportFormat, Version: release.Version(), System: runtime.GOOS + "/" + runtime.GOARCH + " " + runtime.Version(),
		Panic: *p, Settings: s.Settings, Camera: j.Camera, Beats: j.Beats,
	}
	// Even if the start is what cannot be written, the rest is worth having.
	_ = fault.Catch(func() {
		if j.Game != nil {
			data, _ := j.Game.Save()
			r.Save = string(data)
		} else if j.Episode != nil {
			data, _ := j.Episode.Encode()
			r.Episode = string(data)
		}
	})
	data, err := json.MarshalIndent(r, "", " ")
	if err != nil {
		return "", err
	}
	return s.Folder.SaveReport(data)
}

// Read opens a report.
func Read(path string) (*Report, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	r := new(Report)
	if err = cmp.Or(jsonfile.CheckFormat("report", data, reportFormat), jsonfile.Decode("report", data, r)); err == nil && r.Kind != reportKind {
		err = errors.New("this is not a Dead Air crash report")
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return r, nil
}

// Restage shows the scene that the report's beats start from.
func (r *Report) Restage(s *app.Stage) error {
	s.Settings = r.Settings.InRange()
	keys, _ := ui.KeysWith(r.Settings.Keys) // those that failed then fail now
	s.SetKeys(keys)
	switch {
	case r.Save != "":
		g, err := gamecore.Load(s.Rulesets, []byte(r.Save))
		if err != nil {
			return err
		}
		s.Show(battle.New(s, g).Coached(tutorial.Director(s, g)).SeenFrom(r.Camera))
	case r.Episode != "":
		file, err := maps.ParseDraft("the report's episode", []byte(r.Episode))
		if err != nil {
			return err
		}
		s.Open.Editor(store.Document{Episode: file.Episode})
	default:
		s.Open.Title()
	}
	return nil
}
