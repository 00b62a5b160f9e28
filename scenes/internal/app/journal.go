package app

import (
	"time"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/render"
	"deadair/scenes/internal/ui"
)

// Journal is a starting state and all the input since, from which a crash can be reproduced.
type Journal struct {
	// Game is the game being played, or Episode the episode being edited. With neither, it starts at the title.
	Game    *gamecore.Game
	Episode *maps.Episode
	// Camera is the viewpoint on the game.
	Camera render.Viewpoint
	Inputs []TimedInput
	// Pastes are what each paste took from the clipboard, which is nothing if it was refused.
	Pastes []string
	// pasted is their size.
	pasted int
}

// TimedInput is the input of one frame, and the time since the frame before.
type TimedInput struct {
	Input ui.Input      `json:"input"`
	After time.Duration `json:"after"`
}

// maxInputs limits a journal to about twenty minutes of constant mouse movement.
const maxInputs = 72_000

// ResetJournal starts a new journal. The caller must not change its game or episode afterwards.
func (a *App) ResetJournal(start Journal) { a.journal, a.lastRecorded = start, a.Frame.Now }

// Journal returns what has happened since the last [App.ResetJournal].
func (a *App) Journal() Journal { return a.journal }

// recordInput adds a frame's input to the journal, before the scene sees it.
func (a *App) recordInput(in ui.Input) {
	if len(a.journal.Inputs) < maxInputs {
		a.journal.Inputs = append(a.journal.Inputs, TimedInput{in, a.Frame.Now - a.lastRecorded})
		a.lastRecorded = a.Frame.Now
	}
}

// maxPasted limits the text of a journal's pastes, in bytes.
const maxPasted = 16 << 20

// recordPaste adds a paste to the journal, before the scene sees it.
func (a *App) recordPaste(text string) {
	a.journal.pasted += len(text)
	if a.journal.pasted <= maxPasted {
		a.journal.Pastes = append(a.journal.Pastes, text)
	}
}
