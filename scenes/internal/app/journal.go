package app

import (
	"time"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/render"
	"deadair/scenes/internal/ui"
)

// Journal is how the window got to where it is: a place to start from, and all the input since.
type Journal struct {
	// Game is the one on the table, or Episode the one in the editor. With neither, it starts at the title.
	Game    *gamecore.Game
	Episode *maps.Episode
	// Camera is where the game was seen from.
	Camera render.Vantage
	Beats  []Beat
}

// Beat is the input of one frame, and the time since the one before.
type Beat struct {
	Input ui.Input      `json:"input"`
	After time.Duration `json:"after"`
}

// mostBeats bounds a journal, at some twenty minutes of a mouse that never rests.
const mostBeats = 72_000

// Mark starts the journal afresh. Its game and its episode must not change.
func (s *Stage) Mark(start Journal) { s.journal, s.noted = start, s.Frame.Now }

// Journal returns what has happened since the last mark.
func (s *Stage) Journal() Journal { return s.journal }

// note adds to the journal the input of a frame that is about to be described.
func (s *Stage) note(in ui.Input) {
	if len(s.journal.Beats) < mostBeats {
		s.journal.Beats = append(s.journal.Beats, Beat{in, s.Frame.Now - s.noted})
		s.noted = s.Frame.Now
	}
}
