package replay

import (
	"fmt"

	"deadair/render/paint"
	"deadair/scenes/internal/hud"
	"deadair/scenes/internal/ui"
)

// showBar shows the timeline, and below it the buttons that move along it.
func (s *Scene) showBar(f *ui.Frame) {
	r := s.panels.bar
	hud.Plate(f, r)
	r = r.Inset(12, 8)
	title := r.CutTop(16)
	f.Text(title.CutLeft(64), "REPLAY", ui.Strong(11).In(paint.Amber))
	f.Text(title.CutRight(130), fmt.Sprintf("Step %d of %d", s.steps.index(s.position()), len(s.steps)-1), ui.Quiet(12).To(ui.End))
	f.Text(title, s.headline(), ui.Plain(13))
	r.CutTop(4)
	row := r.CutBottom(32)
	r.CutBottom(6)
	s.showTimeline(f, r)

	s.showTakeoverButton(f, row.CutRight(160))
	row.CutRight(22)
	s.showSpeeds(f, row.CutRight(280))
	row.CutRight(22)
	s.showPlaybackButtons(f, row.CutLeft(min(row.W, 820)))
}

// showPlaybackButtons shows the buttons that play, step and jump. Shift turns a step into a
// jump to that end, and reverses the key for the next turn.
func (s *Scene) showPlaybackButtons(f *ui.Frame, r ui.Rect) {
	var atStart, atEnd string
	if s.position() == 0 {
		atStart = "This is the start."
	}
	if s.atEnd() {
		atEnd = "This is as far as the game went."
	}
	cell := func(i int) ui.Rect { return r.Cell(i, 5, 1, 6) }
	switch {
	case !f.Shift():
	case f.Pressed(ui.TurnLeft):
		s.jump(0)
	case f.Pressed(ui.TurnRight):
		s.jump(len(s.events))
	case f.Pressed(ui.Next):
		s.jump(s.turnBack())
	}

	if f.Button(cell(0), ui.Button{Label: "Turn back", Help: "Go to the start of this turn, or of the one before (" + f.Keys.Shifted(ui.Next) + ").", Refusal: atStart}) {
		s.jump(s.turnBack())
	}
	back := ui.Button{Label: "Step back", Command: ui.TurnLeft, Help: "Hold the key to rewind. " + f.Keys.Shifted(ui.TurnLeft) + " goes to the start.", Refusal: atStart}
	if f.Button(cell(1), back) || !f.Shift() && f.Repeated(ui.TurnLeft) {
		s.jump(s.steps.before(s.position()))
	}
	s.showPlay(f, cell(2))
	on := ui.Button{Label: "Step on", Command: ui.TurnRight, Help: "Hold the key to hurry. " + f.Keys.Shifted(ui.TurnRight) + " goes to the end.", Refusal: atEnd}
	if f.Button(cell(3), on) || !f.Shift() && f.Repeated(ui.TurnRight) {
		s.stepOn()
		s.log.ToEnd()
		f.Redraw()
	}
	if f.Button(cell(4), ui.Button{Label: "Next turn", Command: ui.Next, Refusal: atEnd}) {
		s.jump(s.turnStart(s.turn() + 1))
	}
}

func (s *Scene) showPlay(f *ui.Frame, r ui.Rect) {
	b := ui.Button{Label: "Play", Command: ui.Skip}
	act := s.play
	switch {
	case s.playing:
		b.Label = "Pause"
		b.On = true
		act = s.pause
	case s.atEnd():
		b.Label = "Play again"
	}
	if f.Button(r, b) {
		act()
		s.log.ToEnd()
		f.Redraw()
	}
}

func (s *Scene) showSpeeds(f *ui.Frame, r ui.Rect) {
	var buttons []ui.Button
	for i, speed := range speeds() {
		label := fmt.Sprintf("%g×", speed)
		if speed == 0.5 {
			label = "½×"
		}
		buttons = append(buttons, ui.Button{Label: label, Command: ui.Slot(i), Help: "How fast the replay runs."})
	}
	s.speed = f.Choice(r, s.speed, buttons...)
}

// jump goes to a position at once, and points the camera at the step before it.
func (s *Scene) jump(at int) {
	s.seek(at)
	s.log.ToEnd()
	s.follow(s.spotsOf(s.events[s.steps.before(at):at])...)
	s.app.Frame.Redraw()
}
