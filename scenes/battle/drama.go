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
		s.drama.opening = cinema.NewOpening(s.game(), s.view, s.animator, s.viewer, s.goal())
	}
}

// directCamera lets the animator use the camera, and in a game that is only watched points it at the cast.
func (s *Scene) directCamera() {
	s.animator.UseCloseUps(&s.camera, s.app.Settings.CloseUps)
	if !s.framed && s.animator.Board.Turn > 0 && app.ModeOf(s.game().Setup().Seats) == app.Watch {
		s.frameSide(s.viewer)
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
		s.acceptClicksAt = f.Now + 400*time.Millisecond // the click that skipped it gives no order
	}
	if !d.ended && s.session.Actual().Board().Result.Over && s.caughtUp() && !s.paused() {
		d.ended = true
		if s.app.Settings.Titles {
			d.ending = cinema.NewEnding(s.game().Setup().Episode, s.view, s.animator, s.camera)
		}
	}
	if d.ending == nil {
		return false
	}
	switch d.ending.Show(f) {
	case cinema.Credits:
		s.app.Open.Results(s.game())
	case cinema.Table:
		d.ending = nil
		f.Redraw()
	case cinema.Undecided:
	}
	return true
}
