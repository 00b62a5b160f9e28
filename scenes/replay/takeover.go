package replay

import (
	"fmt"
	"slices"

	"deadair/gamecore"
	"deadair/render/task"
	"deadair/scenes/internal/app"
	"deadair/scenes/internal/ui"
)

// takeover is the dialog that starts a new game from the current step.
type takeover struct {
	rewinding *task.Task[rewound]
	game      *gamecore.Game
	// levels says who is to play each seat.
	levels []gamecore.Level
}

type rewound struct {
	game *gamecore.Game
	err  error
}

func (s *Scene) showTakeoverButton(f *ui.Frame, r ui.Rect) {
	moment, refusal := s.past.At(s.position())
	if s.pastTask != nil {
		refusal = "The game is still being rebuilt."
	}
	b := ui.Button{Label: "Take over", Main: true, Command: ui.Confirm, Refusal: string(refusal), Help: "Play on from here, in a new game. This one stays as it is."}
	if !f.Button(r, b) {
		return
	}
	if s.atEnd() {
		moment = s.past.Moments[len(s.past.Moments)-1] // past any decisions that showed nothing
	}
	s.jump(moment.Events)
	s.takeover = &takeover{rewinding: task.Go(f.Wake, func() rewound {
		g, err := s.game.Rewind(moment.Answered)
		return rewound{g, err}
	})}
}

func (s *Scene) showTakeover(f *ui.Frame) {
	t := s.takeover
	if r, ok := t.rewinding.Result(); ok {
		if r.err != nil {
			s.app.NotifyError("The game cannot be taken over", r.err)
			s.takeover = nil
			return
		}
		t.rewinding = nil
		t.game = r.game
		t.levels = firstLevels(r.game)
	}
	const rowHeight = 48
	seats := s.playableSeats()
	r := f.Dialog("Take over", 760, 236+rowHeight*float64(len(seats)))
	footer, words := r.CutBottom(42), r.CutTop(76)
	start := ui.Button{Label: "Play from here", Main: true}
	switch {
	case t.game == nil:
		start.Refusal = "The game is still being rebuilt."
	case !slices.ContainsFunc(seats, func(seat int) bool { return t.levels[seat] == gamecore.Human }):
		start.Refusal = "Choose a side for a person to play."
	}
	if t.game != nil {
		board := t.game.Board()
		asked := s.sides[t.game.Setup().Seats[t.game.Question().Seat].Side]
		f.Text(words.CutTop(24), fmt.Sprintf("%s · %s · %s to decide", turnName(board.Turn), board.Phase, asked.Name), ui.Strong(15))
		f.Paragraph(&words, "A new game starts at this decision, with the same dice to come. The game that you are watching is kept among the saves.", ui.Quiet(14))
	}
	f.Menu("takeover", func() {
		if f.Button(footer.CutRight(200), start) {
			s.takeOver()
		}
		for _, seat := range seats {
			if row := r.CutTop(rowHeight); t.game != nil {
				s.showSeat(f, row.Inset(0, 5), seat)
			}
		}
		if f.Button(footer.CutLeft(130), ui.Button{Label: "Back", Command: ui.Cancel}) {
			s.takeover = nil
		}
	})
}

// playableSeats lists the seats that the rules do not move by themselves.
func (s *Scene) playableSeats() (seats []int) {
	for i, seat := range s.game.Setup().Seats {
		if !s.sides[seat.Side].Automatic {
			seats = append(seats, i)
		}
	}
	return seats
}

// firstLevels keeps each seat's player. If all were the computer's, a person takes the one being asked.
func firstLevels(g *gamecore.Game) (levels []gamecore.Level) {
	for _, seat := range g.Setup().Seats {
		levels = append(levels, seat.Level)
	}
	if !slices.Contains(levels, gamecore.Human) {
		levels[g.Question().Seat] = gamecore.Human
	}
	return levels
}

func (s *Scene) showSeat(f *ui.Frame, r ui.Rect, i int) {
	seats := s.game.Setup().Seats
	seat := seats[i]
	side := s.sides[seats[i].Side]
	f.Text(r.CutLeft(170), side.Name, ui.Strong(16).In(app.SideColour(side)))
	levels := append([]gamecore.Level{gamecore.Human}, side.ComputerLevels()...)
	buttons := make([]ui.Button, len(levels))
	for j, level := range levels {
		buttons[j].Label = app.LevelButton(level).Label
	}
	if seat.Level != gamecore.Human && app.ModeOf(seats) != app.Watch && s.game.KeepsSecrets(seat.Side) {
		buttons[0].Refusal = "That would show you what this side is hiding in a game that you have not finished."
	}
	s.takeover.levels[i] = levels[f.Choice(r, max(slices.Index(levels, s.takeover.levels[i]), 0), buttons...)]
}

// takeOver starts the new game. It saves the old one first, as the autosave may be its only copy.
func (s *Scene) takeOver() {
	g := s.takeover.game.Clone()
	if err := g.Reseat(s.takeover.levels); err != nil {
		s.app.NotifyError("The game cannot be taken over", err)
		return
	}
	if s.app.InPlaytest() {
		s.app.Open.Battle(g)
		return
	}
	switch path, err := s.app.Folder.Preserve(s.game); {
	case err != nil:
		s.app.NotifyError("The game that you are watching could not be saved, so no new one was started", err)
		return
	case path != "":
		s.app.NotifyLong("The game that you were watching is saved as " + path)
	}
	s.app.StartGame(g)
}
