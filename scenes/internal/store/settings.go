package store

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"deadair/gamecore"
	"deadair/maps"
)

// Settings are the player's preferences.
type Settings struct {
	// Speed multiplies the pace of animations. Volume runs from 0 to 1.
	Speed  float64 `json:"speed"`
	Volume float64 `json:"volume"`
	// ColourBlind, ReducedMotion and ReducedGore are as for render.Comfort.
	ColourBlind   bool `json:"colour_blind"`
	ReducedMotion bool `json:"reduced_motion"`
	ReducedGore   bool `json:"reduced_gore"`
	// Taught is set once the pilot has been finished or skipped.
	Taught bool `json:"taught"`
	// Policies holds standing answers by "ruleset/habit".
	Policies map[string]gamecore.Policy `json:"policies"`
}

func defaults() Settings {
	return Settings{Speed: 1, Volume: 0.75, Policies: map[string]gamecore.Policy{}}
}

func policyKey(rules maps.RulesID, habit gamecore.HabitID) string {
	return string(rules) + "/" + string(habit)
}

// Policy returns the standing answer for a habit.
func (s *Settings) Policy(rules maps.RulesID, habit gamecore.Habit) gamecore.Policy {
	switch p := s.Policies[policyKey(rules, habit.ID)]; {
	case p == gamecore.Ask, p == gamecore.Always, p == gamecore.Never && habit.Refusable:
		return p
	case habit.Default != "":
		return habit.Default
	}
	return gamecore.Ask
}

// SetPolicy sets the standing answer for a habit.
func (s *Settings) SetPolicy(rules maps.RulesID, habit gamecore.HabitID, p gamecore.Policy) {
	if s.Policies == nil {
		s.Policies = map[string]gamecore.Policy{}
	}
	s.Policies[policyKey(rules, habit)] = p
}

func (f Folder) settings() string { return filepath.Join(string(f), "settings.json") }

// Settings reads the settings. With an error come the defaults.
func (f Folder) Settings() (Settings, error) {
	s := defaults()
	data, err := os.ReadFile(f.settings())
	if errors.Is(err, fs.ErrNotExist) {
		return s, nil
	}
	if err == nil {
		err = json.Unmarshal(data, &s)
	}
	if err != nil {
		return defaults(), fmt.Errorf("%s: %w", f.settings(), err)
	}
	s.Speed, s.Volume = min(max(s.Speed, 0.5), 8), min(max(s.Volume, 0), 1)
	return s, nil
}

// SaveSettings writes the settings.
func (f Folder) SaveSettings(s Settings) error {
	data, err := json.MarshalIndent(s, "", "  ")
	if err != nil {
		return err
	}
	return write(f.settings(), append(data, '\n'))
}
