package battle

import (
	"time"

	"deadair/scenes/battle/internal/cinema"
	"deadair/scenes/internal/app"
	"deadair/scenes/internal/gameui"
	"deadair/scenes/internal/ui"
)

// drama is what the screen shows for effect alone.
type drama struct {
	// opening and ending are nil but while they show.
	opening *cinema.Opening
	ending  *cinema.Ending
	// ended is set once the game's ending is no longer to come.
	ended  bool
	speech gameui.Speech
}

// PlayOpening implements [app.Opener].
func (s *Scene) PlayOpening() {
	if s.app.Settings.Titles {
		s.drama.opening = cinema.NewOpening(s.shown.Game(), s.shown.View, s.shown.Animator, s.shown.Viewer, s.shown.Goal())
	}
}

// directCamera lets the animator use the camera, and in a game that is only watched points it at the cast.
func (s *Scene) directCamera() {
	s.shown.Animator.UseCloseUps(&s.shown.Camera, s.app.Settings.CloseUps)
	if !s.shown.Framed && s.shown.Board().Turn > 0 && app.ModeOf(s.shown.Game().Setup().Seats) == app.Watch {
		s.shown.FrameSide(s.shown.Viewer)
	}
}

// showCinema shows the opening or the ending in place of the table, and reports whether there is one.
func (s *Scene) showCinema(f *ui.Frame) bool {
	d := &s.drama
	if d.opening != nil {
		if d.opening.Show(f) {
			return true
		}
		d.opening = nil
		s.player.AcceptClicksAt = f.Now + 400*time.Millisecond // the click that skipped it gives no order
	}
	if !d.ended && s.shown.Session.Actual().Board().Result.Over && s.shown.CaughtUp() && !s.paused() {
		d.ended = true
		if s.app.Settings.Titles {
			d.ending = cinema.NewEnding(s.shown.Game().Setup(), s.shown.View, s.shown.Animator, s.shown.Camera)
		}
	}
	if d.ending == nil {
		return false
	}
	switch d.ending.Show(f) {
	case cinema.Credits:
		s.app.Open.Results(s.shown.Game())
	case cinema.Table:
		d.ending = nil
		f.Redraw()
	case cinema.Undecided:
	}
	return true
}
