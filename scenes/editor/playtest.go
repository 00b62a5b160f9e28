package editor

import (
	"fmt"
	"math/rand/v2"

	"deadair/gamecore"
	"deadair/gamecore/ai"
	"deadair/gamecore/checks"
	"deadair/render/task"
	"deadair/scenes/editor/internal/workspace"
	"deadair/scenes/internal/ui"
)

// playtest sets up a game of the draft.
type playtest struct {
	workspace *workspace.Workspace
	// tester is the side that the user plays. One past the last means every side, and two past means none.
	tester int
	// from is the turn to start at. The computer plays any before it.
	from int
	// starting is the game that is being played up to that turn.
	starting *task.Task[started]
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
	b := ui.Button{Label: "Playtest as", Help: "The computer plays the rest, as the episode's opponent."}
	p.tester = f.Dropdown(r, b, min(p.tester, len(options)-1), options...)
}

// started is a playtest's game, or why there is none.
type started struct {
	game *gamecore.Game
	err  error
}

// setup gives the tester's seats to a person, and the rest to the opponent that players will meet.
func (p *playtest) setup() (gamecore.Setup, error) {
	rules := p.workspace.Rules()
	e, err := checks.Playable(rules, p.workspace.Episode())
	if err != nil {
		return gamecore.Setup{}, err
	}
	seats := make([]gamecore.Seat, len(rules.Sides()))
	for i, side := range rules.Sides() {
		seats[i] = gamecore.Seat{Side: gamecore.Side(i), Level: gamecore.Opponent(e, side)}
		if !side.Automatic && (i == p.tester || p.tester == len(seats)) {
			seats[i].Level = gamecore.Human
		}
	}
	return gamecore.Setup{Episode: e, Seats: seats, Seed: gamecore.Seed(rand.Uint32())}, nil
}

// showFirstTurn asks which turn to start at, and says what is wrong with the answer, if anything.
func (p *playtest) showFirstTurn(f *ui.Frame, r ui.Rect) (refusal string) {
	last := max(p.workspace.Episode().End.Turns, 1)
	p.from = min(max(p.from, 1), last)
	field := ui.Number{Name: "Playtest from turn", Help: "The computer plays every side until this turn begins.", Min: 1, Max: float64(last), Whole: true}
	refusal = f.Number(r.CutRight(48), float64(p.from), field, func(turn float64) { p.from = int(turn) })
	f.Text(r.Inset(5, 0), "from turn", ui.Quiet(13).To(ui.End))
	return refusal
}

// showPlaytest draws the button and its first turn at the right of r, and cuts their width off it.
func (s *Scene) showPlaytest(f *ui.Frame, r *ui.Rect) {
	p := &s.playtest
	badTurn := p.showFirstTurn(f, r.CutRight(116))
	b := ui.Button{Label: "Playtest", Help: "Play the episode as it stands, and come back to this edit.", Command: ui.Playtest, Main: true, Refusal: s.tabs.checks.Unplayable()}
	if b.Refusal != "" && f.Pressed(ui.Playtest) {
		s.app.Notify(b.Refusal)
		s.tabs.current = s.tabs.checks
	}
	if badTurn != "" {
		b.Refusal = "There is no such turn to start from. " + badTurn
	}
	if p.starting != nil {
		b.Refusal = fmt.Sprintf("The computer is playing up to turn %d.", p.from)
	}
	if f.Button(r.CutRight(116), b) {
		s.startPlaytest(f)
	}
	if result, ok := p.starting.Result(); ok {
		p.starting = nil
		s.openPlaytest(f, result)
	}
}

// startPlaytest opens a game at once, or has it played up to a later turn in the background.
func (s *Scene) startPlaytest(f *ui.Frame) {
	setup, err := s.playtest.setup()
	if err != nil {
		s.app.NotifyError("It cannot be played yet", err)
		s.tabs.current = s.tabs.checks
		return
	}
	rules := s.workspace.Rules()
	turn := s.playtest.from
	start := func() started {
		g, err := ai.StartAt(rules, setup, turn)
		return started{g, err}
	}
	if turn == 1 {
		s.openPlaytest(f, start())
	} else {
		s.playtest.starting = task.Go(f.Wake, start)
	}
}

func (s *Scene) openPlaytest(f *ui.Frame, result started) {
	if result.err != nil {
		s.app.NotifyError("The playtest cannot start", result.err)
		return
	}
	s.files.SaveDraft()
	s.app.Playtest(result.game)
	s.app.Notify("This is a playtest. " + f.Keys.Name(ui.Playtest) + " goes back to the editor.")
}
