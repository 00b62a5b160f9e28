package editor

import (
	"math/rand/v2"

	"deadair/gamecore"
	"deadair/gamecore/checks"
	"deadair/scenes/editor/internal/workspace"
	"deadair/scenes/internal/ui"
)

// playtest sets up a game of the draft.
type playtest struct {
	workspace *workspace.Workspace
	// tester is the side that the user plays. One past the last means every side, and two past means none.
	tester int
}

// showTester asks whom to play as: one side, all of them, or none.
func (p *playtest) showTester(f *ui.Frame, r ui.Rect) {
	var options []ui.Button
	for _, side := range p.workspace.Rules().Sides() {
		b := ui.Button{Label: side.Name}
		if side.Automatic {
			b.Refusal = "The rules move this side."
		}
		options = append(options, b)
	}
	options = append(options, ui.Button{Label: "Every side"}, ui.Button{Label: "Nobody: just watch"})
	f.Text(r.CutLeft(96), "Playtest as", ui.Quiet(14))
	b := ui.Button{Label: "Playtest as", Help: "The computer plays the rest, by its rules of thumb."}
	p.tester = f.Dropdown(r, b, min(p.tester, len(options)-1), options...)
}

func (p *playtest) newGame() (*gamecore.Game, error) {
	rules := p.workspace.Rules()
	e, err := checks.Playable(rules, p.workspace.Episode())
	if err != nil {
		return nil, err
	}
	seats := make([]gamecore.Seat, len(rules.Sides()))
	for i, side := range rules.Sides() {
		seats[i] = gamecore.Seat{Side: gamecore.Side(i), Level: gamecore.Scripted}
		if !side.Automatic && (i == p.tester || p.tester == len(seats)) {
			seats[i].Level = gamecore.Human
		}
	}
	return gamecore.New(rules, gamecore.Setup{Episode: e, Seats: seats, Seed: gamecore.Seed(rand.Uint32())})
}

func (s *Scene) showPlaytestButton(f *ui.Frame, r ui.Rect) {
	b := ui.Button{Label: "Playtest", Help: "Play the episode as it stands, and come back to this edit.", Command: ui.Playtest, Main: true, Refusal: s.tabs.checks.Unplayable()}
	if b.Refusal != "" && f.Pressed(ui.Playtest) {
		s.app.Notify(b.Refusal)
		s.tabs.current = s.tabs.checks
	}
	if !f.Button(r, b) {
		return
	}
	g, err := s.playtest.newGame()
	if err != nil {
		s.app.NotifyError("It cannot be played yet", err)
		s.tabs.current = s.tabs.checks
		return
	}
	s.files.SaveDraft()
	s.app.Playtest(g)
	s.app.Notify("This is a playtest. " + f.Keys.Name(ui.Playtest) + " goes back to the editor.")
}
