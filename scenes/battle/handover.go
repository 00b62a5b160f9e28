package battle

import (
	"image/color"

	"deadair/gamecore"
	"deadair/render"
	"deadair/render/paint"
	"deadair/render/sound"
	"deadair/scenes/battle/internal/orders"
	"deadair/scenes/internal/app"
	"deadair/scenes/internal/ui"
)

// announceHandover tells the players when the question is for a different one, and reports
// whether that player's own phase is starting. It blanks the screen only for a question that would give away a secret.
func (s *Scene) announceHandover(q *gamecore.Question) (starting bool) {
	h := &s.shown.Handover
	seat := q.Seat + 1
	changed := seat != h.Asked
	starting = seat != h.Owner && s.shown.Viewer == s.shown.Board().Acting
	if starting {
		h.Owner = seat
	}
	h.Asked = seat
	h.Private = h.Private && !changed
	switch {
	case !s.shown.ScreenShared():
	case s.isSecret(q):
		s.player.LiftHand()
	case changed && s.shown.Session.Offer() == nil:
		s.app.Notify("Over to the " + s.shown.Sides[s.shown.Viewer].Name)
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
	hides := s.shown.Sides[s.shown.Viewer].Secretive && s.shown.Board().Turn == 0 && q.Options[0].NeedsSpot
	return hides || len(orders.WithoutCards(q.Options)) == 0 && !q.Public
}

// showHandover replaces the table with a screen that shows nothing, until the others have looked away.
func (s *Scene) showHandover(f *ui.Frame) {
	side := s.shown.Sides[s.shown.Viewer]
	f.Bar(f.Window, render.Mix(paint.Panel, color.RGBA{A: 255}, 0.55))
	band := f.Window.Centred(f.Window.W, 240)
	f.Bar(band, render.Mix(paint.Panel, f.DisplayColour(app.SideColour(side)), 0.07))
	f.Bar(band.CutTop(2), app.SideColour(side))
	f.Bar(band.CutBottom(2), app.SideColour(side))
	r := band.Inset(40, 20)
	f.Text(r.CutTop(24), ui.Spaced("Only for the"), ui.Strong(14).To(ui.Middle))
	f.Text(r.CutTop(68), side.Name, ui.Strong(56).In(app.SideColour(side)).To(ui.Middle))
	what := "Your secrets"
	if len(s.shown.Board().Hand(s.shown.Viewer)) > 0 {
		what = "Your cards"
	}
	f.Text(r.CutTop(26), what+" will be on show until another player is asked. Everyone else must look away.", ui.Quiet(15).To(ui.Middle))

	// A second Enter that was meant for the last player's question must not dismiss the screen.
	button := ui.Button{Label: "Take over", Main: true, Command: ui.Confirm, Size: 16}
	if f.Now < s.player.AcceptKeysAt {
		f.Pressed(ui.Confirm)
	}
	if f.Button(r.CutBottom(46).Centred(220, 46), button) {
		s.shown.Handover.Waiting = false
		s.ignoreStaleInput()
	}
}
