package store

import (
	"slices"

	"deadair/gamecore"
	"deadair/maps"
)

// settingsFormat is the version of the settings file. A file without one is version 1.
const settingsFormat = 1

// Settings are the player's preferences.
type Settings struct {
	Format int `json:"format"`
	// Speed multiplies the pace of animations. Volume runs from 0 to 1.
	Speed  float64 `json:"speed"`
	Volume float64 `json:"volume"`
	// Music is the share of the volume that the music and the ambience get.
	Music float64 `json:"music"`
	// Scale is the size of the interface, as a multiple of the monitor's own scale. At zero it suits the window.
	Scale      float64 `json:"ui_scale"`
	FullScreen bool    `json:"full_screen"`
	// Window is the size that the window was left at, or zero.
	Window Size `json:"window,omitzero"`
	// ColourBlind, ReducedMotion and ReducedGore are as in render.Accessibility.
	ColourBlind   bool `json:"colour_blind"`
	ReducedMotion bool `json:"reduced_motion"`
	ReducedGore   bool `json:"reduced_gore"`
	// CloseUps lets the camera come close to what matters. Titles gives episodes an opening and a last scene.
	CloseUps bool `json:"close_ups"`
	Titles   bool `json:"titles"`
	// TutorialDone is set once the tutorial has been finished or skipped.
	TutorialDone bool `json:"taught"`
	// Explained lists the rulesets whose primer has been read.
	Explained []maps.RulesID `json:"explained,omitempty"`
	// Policies holds standing answers by "ruleset/habit".
	Policies map[string]gamecore.Policy `json:"policies"`
	// Keys holds the keys that have been rebound, by command.
	Keys map[string]string `json:"keys,omitempty"`
}

// Size is the size of a window, in the desktop's own units.
type Size struct {
	Width  int `json:"width"`
	Height int `json:"height"`
}

// The range of [Settings.Scale], when it is set.
const (
	MinScale = 0.5
	MaxScale = 8.0
)

func defaults() Settings {
	return Settings{Format: settingsFormat, Speed: 1, Volume: 0.75, Music: 0.75, CloseUps: true, Titles: true, Policies: map[string]gamecore.Policy{}}
}

// MarkExplained notes that a ruleset's primer has been read.
func (s *Settings) MarkExplained(rules maps.RulesID) {
	if !slices.Contains(s.Explained, rules) {
		s.Explained = append(s.Explained, rules)
	}
}

func policyKey(rules maps.RulesID, habit gamecore.HabitID) string {
	return string(rules) + "/" + string(habit)
}

// Policy returns the standing answer for a habit.
func (s *Settings) Policy(rules maps.RulesID, habit gamecore.Habit) gamecore.Policy {
	switch p := s.Policies[policyKey(rules, habit.ID)]; {
	case habit.Allows(p):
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
