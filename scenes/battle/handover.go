package battle

import (
	"image/color"

	"deadair/gamecore"
	"deadair/render"
	"deadair/render/paint"
	"deadair/render/sound"
	"deadair/scenes/internal/stage"
	"deadair/scenes/internal/ui"
)

// handover keeps track of who has the mouse.
type handover struct {
	// asked is the seat that answered last, and owner the one whose phase was
	// last announced. Both count from 1.
	asked, owner gamecore.SeatID
	// waiting is set until the new player has taken over.
	waiting bool
}

// announce says so when the question is for another player than the last, and
// reports whether that player's own phase is starting. A question in the middle
// of someone else's phase gets only a notice, which needs no click.
func (s *Scene) announce(q *gamecore.Question) (starting bool) {
	h, seat := &s.handover, q.Seat+1
	hotseat := stage.ModeOf(s.game.Setup().Seats) == stage.Hotseat
	starting = seat != h.owner && s.viewer == s.reel.Board.Acting
	switch {
	case starting:
		h.owner, h.waiting = seat, hotseat
		if hotseat {
			s.stage.Speaker.Play(sound.Sting)
		}
	case hotseat && seat != h.asked:
		s.stage.Say("Over to the " + s.sides[s.viewer].Name)
	}
	h.asked = seat
	return starting
}

func (s *Scene) showHandover(f *ui.Frame) {
	f.Deaf = false
	side := s.sides[s.viewer]
	f.Bar(f.Window, color.RGBA{A: 140})
	band := f.Window.Middle(f.Window.W, 220)
	f.Bar(band, render.Fade(paint.Panel, 0.96))
	f.Bar(band.CutTop(2), stage.Colour(side))
	f.Bar(band.CutBottom(2), stage.Colour(side))
	r := band.Inset(40, 20)
	f.Text(r.CutTop(24), ui.Spaced("Over to the"), ui.Strong(14).To(ui.Middle))
	f.Text(r.CutTop(68), side.Name, ui.Strong(56).In(stage.Colour(side)).To(ui.Middle))
	f.Text(r.CutTop(26), s.reel.Board.Phase, ui.Quiet(15).To(ui.Middle))
	button := ui.Button{Label: "Take over", Main: true, Command: ui.Confirm, Size: 16}
	if f.Button(r.CutBottom(44).Middle(220, 44), button) || f.Clicked(f.Window) || f.Pressed(ui.Skip) || f.Pressed(ui.Cancel) {
		s.handover.waiting = false
	}
}
