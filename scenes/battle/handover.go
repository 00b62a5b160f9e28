package battle

import (
	"image/color"
	"slices"

	"deadair/gamecore"
	"deadair/render"
	"deadair/render/paint"
	"deadair/render/sound"
	"deadair/scenes/internal/app"
	"deadair/scenes/internal/ui"
)

// handover keeps track of who has the mouse.
type handover struct {
	// asked is the seat that answered last, and owner the seat whose phase was last announced. Both count from 1.
	asked, owner gamecore.SeatID
	// waiting is set until the new player has taken over.
	waiting bool
	// private is set once the screen has been blanked for the seat that was last asked.
	private bool
}

// sharedGoal returns the viewer's goal without any mark that another side may not see.
func (s *Scene) sharedGoal() gamecore.Goal {
	goal := s.standing.Goal(s.viewer)
	for side := range gamecore.Side(len(s.sides)) {
		if side != s.viewer && s.sides[s.viewer].Secretive {
			known := s.standing.Goal(side).Marks
			goal.Marks = slices.DeleteFunc(slices.Clone(goal.Marks), func(m gamecore.Mark) bool { return !slices.Contains(known, m) })
		}
	}
	return goal
}

// screenShared reports whether another player may be watching the screen.
func (s *Scene) screenShared() bool {
	return app.ModeOf(s.game().Setup().Seats) == app.Hotseat && (!s.handover.private || !s.session.HumanToPlay() || s.session.Seat().Side != s.viewer)
}

// announceHandover tells the players when the question is for a different one, and reports
// whether that player's own phase is starting. While nobody has a secret, a notice is enough
// for a question in the middle of another's phase, and for the short turns of a game with
// several sides.
func (s *Scene) announceHandover(q *gamecore.Question) (starting bool) {
	h := &s.handover
	seat := q.Seat + 1
	starting = seat != h.owner && s.viewer == s.animator.Board.Acting
	if starting {
		h.owner = seat
	}
	h.private = h.private && seat == h.asked
	marks := len(s.standing.Goal(s.viewer).Marks) > len(s.sharedGoal().Marks)
	secrets := marks || slices.ContainsFunc(s.animator.Board.Cards, func(c gamecore.Card) bool { return c.Place == gamecore.InHand })
	switch {
	case app.ModeOf(s.game().Setup().Seats) != app.Hotseat || seat == h.asked && (h.private || !marks):
	case starting && (secrets || len(s.sides) == 2):
		h.waiting = true
		s.app.Speaker.Play(sound.Sting)
	case secrets:
		h.waiting = true
	default:
		s.app.Notify("Over to the " + s.sides[s.viewer].Name)
	}
	h.asked, h.private = seat, h.private || h.waiting
	return starting
}

// showHandover replaces the table with a screen that shows only what both players know.
func (s *Scene) showHandover(f *ui.Frame) {
	side := s.sides[s.viewer]
	board := &s.animator.Board
	f.Bar(f.Window, render.Mix(paint.Panel, color.RGBA{A: 255}, 0.55))
	band := f.Window.Centred(f.Window.W, 240)
	band.Y -= 60
	below := ui.Rect{X: band.X, Y: band.Y + band.H + 24, W: band.W, H: 170}.Centred(760, 170)
	f.Bar(band, render.Mix(paint.Panel, f.DisplayColour(app.SideColour(side)), 0.07))
	f.Bar(band.CutTop(2), app.SideColour(side))
	f.Bar(band.CutBottom(2), app.SideColour(side))
	r := band.Inset(40, 20)
	f.Text(r.CutTop(24), ui.Spaced("Over to the"), ui.Strong(14).To(ui.Middle))
	f.Text(r.CutTop(68), side.Name, ui.Strong(56).In(app.SideColour(side)).To(ui.Middle))
	why := board.Phase
	if s.viewer != board.Acting {
		why += " · a decision out of turn"
	}
	if len(board.Hand(s.viewer)) > 0 {
		why += " · your cards will be on show"
	}
	f.Text(r.CutTop(26), why, ui.Quiet(15).To(ui.Middle))

	const recalled = 5
	for _, entry := range s.animator.Log[max(len(s.animator.Log)-recalled, 0):] {
		f.Text(below.CutTop(24), entry.Line.String(), ui.Quiet(14).To(ui.Middle))
	}
	// A second Enter that was meant for the last player's question must not dismiss the screen.
	button := ui.Button{Label: "Take over", Main: true, Command: ui.Confirm, Size: 16}
	if f.Now < s.acceptKeysAt {
		f.Pressed(ui.Confirm)
	}
	if f.Button(r.CutBottom(46).Centred(220, 46), button) {
		s.handover.waiting = false
		s.ignoreStaleInput()
	}
}
