package editor

import (
	"math/rand/v2"

	"deadair/gamecore"
	"deadair/gamecore/checks"
	"deadair/scenes/internal/ui"
)

// playtestButton is the toolbar's last button.
func (s *Scene) playtestButton(f *ui.Frame, r ui.Rect) {
	b := ui.Button{Label: "Playtest", Help: "Play the episode as it stands, and come back to this edit.", Command: ui.Playtest, Main: true, Refusal: s.unplayable()}
	if b.Refusal != "" && f.Pressed(ui.Playtest) {
		s.app.Notify(b.Refusal)
		s.tab = checksTab
	}
	if f.Button(r, b) {
		s.playtest()
	}
}

// unplayable says why no game can be played, as far as the checks have got.
func (s *Scene) unplayable() string {
	switch c := &s.checks; {
	case s.episode().IsMap():
		return "This is only a map. Give it sides and an objective in the Episode tab."
	case c.of == s.episode() && c.blocked():
		return "It cannot be played yet: " + c.findings[0].Cause + "."
	}
	return ""
}

func (s *Scene) playtest() {
	e, err := checks.Playable(s.rules(), s.episode())
	var g *gamecore.Game
	if err == nil {
		seats := make([]gamecore.Seat, len(s.rules().Sides()))
		for i := range seats {
			seats[i] = gamecore.Seat{Side: gamecore.Side(i), Level: gamecore.Scripted}
			if !s.rules().Sides()[i].Automatic && (i == s.checks.tester || s.checks.tester == len(seats)) {
				seats[i].Level = gamecore.Human
			}
		}
		g, err = gamecore.New(s.rules(), gamecore.Setup{Episode: e, Seats: seats, Seed: gamecore.Seed(rand.Uint32())})
	}
	if err != nil {
		s.app.NotifyError("It cannot be played yet", err)
		s.tab = checksTab
		return
	}
	s.keepDraft()
	s.app.Playtest(g)
	s.app.Notify("This is a playtest. " + s.keyName(ui.Playtest) + " goes back to the editor.")
}

// chooseTester offers each side, then all of them, then none.
func (s *Scene) chooseTester(f *ui.Frame, r ui.Rect) {
	var options []ui.Button
	for _, side := range s.rules().Sides() {
		b := ui.Button{Label: side.Name}
		if side.Automatic {
			b.Refusal = "The rules move this side."
		}
		options = append(options, b)
	}
	options = append(options, ui.Button{Label: "Every side"}, ui.Button{Label: "Nobody: just watch"})
	f.Text(r.CutLeft(96), "Playtest as", ui.Quiet(14))
	b := ui.Button{Label: "Playtest as", Help: "The computer plays the rest, by its rules of thumb."}
	s.checks.tester = f.Dropdown(r, b, min(s.checks.tester, len(options)-1), options...)
}
