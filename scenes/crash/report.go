// Package crash handles a panic: it writes a report that can reproduce it, and shows a screen that says so.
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
	Save    string           `json:"save,omitempty"`
	Episode string           `json:"episode,omitempty"`
	Camera  render.Viewpoint `json:"camera,omitzero"`
	Inputs  []app.TimedInput `json:"beats"`
	Pastes  []string         `json:"pastes,omitempty"`
}

// write reports a panic in the data folder, and returns the file's path.
func write(a *app.App, p *fault.Panic) (string, error) {
	j := a.Journal()
	r := Report{
		Kind: reportKind, Format: reportFormat, Version: release.Version(), System: runtime.GOOS + "/" + runtime.GOARCH + " " + runtime.Version(),
		Panic: *p, Settings: a.Settings, Camera: j.Camera, Inputs: j.Inputs, Pastes: j.Pastes,
	}
	// Write the rest of the report even if encoding the starting state panics.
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
	return a.Folder.SaveReport(data)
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

// Restore shows the scene that the report's input starts from.
func (r *Report) Restore(a *app.App) error {
	a.Settings = r.Settings.Clamped()
	keys, _ := ui.KeysWith(r.Settings.Keys) // those that failed then fail now
	a.SetKeys(keys)
	a.Frame.Clipboard = &recordedClipboard{pastes: r.Pastes}
	switch {
	case r.Save != "":
		g, err := gamecore.Load(a.Rulesets, []byte(r.Save))
		if err != nil {
			return err
		}
		a.Show(battle.New(a, g).WithCoach(tutorial.Coach(a, g)).WithViewpoint(r.Camera))
	case r.Episode != "":
		file, err := maps.ParseDraft("the report's episode", []byte(r.Episode))
		if err != nil {
			return err
		}
		a.Open.Editor(store.Document{Episode: file.Episode})
	default:
		a.Open.Title()
	}
	return nil
}

// recordedClipboard gives a report's pastes in turn, and then serves as a private clipboard.
type recordedClipboard struct {
	ui.PrivateClipboard
	pastes []string
}

func (c *recordedClipboard) Read() (string, error) {
	if len(c.pastes) > 0 {
		c.Text = c.pastes[0]
		c.pastes = c.pastes[1:]
	}
	return c.Text, nil
}
