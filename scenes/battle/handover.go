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

// handover keeps track of who has the mouse, when people share the screen.
type handover struct {
	// asked is the seat that answered last, and owner the seat whose phase was last announced. Both count from 1.
	asked, owner gamecore.SeatID
	// waiting is set while the screen is blank, for the others to look away.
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

// screenShared reports whether another player may be watching the screen. Hands then lie face down.
func (s *Scene) screenShared() bool {
	return app.ModeOf(s.game().Setup().Seats) == app.Hotseat && (!s.handover.private || !s.session.HumanToPlay() || s.session.Seat().Side != s.viewer)
}

// hasHiddenMarks reports whether the viewer has secrets on the table that are not being shown.
func (s *Scene) hasHiddenMarks() bool {
	return s.sides[s.viewer].Secretive && len(s.standing.Goal(s.viewer).Marks) > len(s.goal().Marks)
}

// announceHandover tells the players when the question is for a different one, and reports
// whether that player's own phase is starting. It blanks the screen only for a question that would give away a secret.
func (s *Scene) announceHandover(q *gamecore.Question) (starting bool) {
	h := &s.handover
	seat := q.Seat + 1
	changed := seat != h.asked
	starting = seat != h.owner && s.viewer == s.animator.Board.Acting
	if starting {
		h.owner = seat
	}
	h.asked = seat
	h.private = h.private && !changed
	switch {
	case !s.screenShared():
	case s.isSecret(q):
		s.liftHand()
	case changed && s.session.Offer() == nil:
		s.app.Notify("Over to the " + s.sides[s.viewer].Name)
		if starting {
			s.app.Speaker.Play(sound.Sting)
		}
	}
	return starting
}

// isSecret reports whether a question cannot be answered in front of the others: it hides
// something on the table, or is a choice among the cards in a hand.
func (s *Scene) isSecret(q *gamecore.Question) bool {
	if q.TakesOrders || q.Pick != nil {
		return false
	}
	hides := s.sides[s.viewer].Secretive && s.animator.Board.Turn == 0 && q.Options[0].NeedsSpot
	return hides || len(withoutCards(q.Options)) == 0 && !q.Public
}

// liftHand blanks the screen, and then shows the player who is being asked their cards and secrets.
func (s *Scene) liftHand() {
	s.handover.waiting = true
	s.handover.private = true
	s.app.Frame.Redraw()
}

// showHandover replaces the table with a screen that shows nothing, until the others have looked away.
func (s *Scene) showHandover(f *ui.Frame) {
	side := s.sides[s.viewer]
	f.Bar(f.Window, render.Mix(paint.Panel, color.RGBA{A: 255}, 0.55))
	band := f.Window.Centred(f.Window.W, 240)
	f.Bar(band, render.Mix(paint.Panel, f.DisplayColour(app.SideColour(side)), 0.07))
	f.Bar(band.CutTop(2), app.SideColour(side))
	f.Bar(band.CutBottom(2), app.SideColour(side))
	r := band.Inset(40, 20)
	f.Text(r.CutTop(24), ui.Spaced("Only for the"), ui.Strong(14).To(ui.Middle))
	f.Text(r.CutTop(68), side.Name, ui.Strong(56).In(app.SideColour(side)).To(ui.Middle))
	what := "Your secrets"
	if len(s.animator.Board.Hand(s.viewer)) > 0 {
		what = "Your cards"
	}
	f.Text(r.CutTop(26), what+" will be on show until another player is asked. Everyone else must look away.", ui.Quiet(15).To(ui.Middle))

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
