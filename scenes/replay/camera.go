package replay

import (
	"math"

	"deadair/gamecore"
	"deadair/physics"
	"deadair/render"
	"deadair/scenes/internal/ui"
)

// follow brings spots into sight, unless the player has taken the camera.
func (s *Scene) follow(spots ...physics.Point) {
	if s.following {
		s.camera.Reveal(spots...)
	}
}

// spotsOf returns where the models that some events are about now stand.
func (s *Scene) spotsOf(events []gamecore.Event) (spots []physics.Point) {
	board := &s.reel.Board
	for i := range events {
		for _, id := range []gamecore.ModelID{events[i].Model, events[i].Target} {
			if board.Has(id) && board.Model(id).OnTable() && worthWatching(&events[i]) {
				spots = append(spots, board.Model(id).Base.At)
			}
		}
	}
	if len(spots) == 0 {
		return s.living()
	}
	return spots
}

func (s *Scene) living() (spots []physics.Point) {
	for i := range s.reel.Board.Models {
		if m := &s.reel.Board.Models[i]; m.InPlay() && !s.reel.Undead(m) {
			spots = append(spots, m.Base.At)
		}
	}
	return spots
}

func (s *Scene) frameLiving() { s.camera.Frame(s.living(), render.Readable) }

// steer lets the player move the camera. A pan takes it off the action.
func (s *Scene) steer(f *ui.Frame) {
	pan := func(by ui.Vec) {
		s.camera.Pan(by)
		s.following = false
	}
	if f.Wheel != 0 && !f.Covered(f.Pointer) {
		s.camera.Zoom(f.Pointer, math.Pow(1.18, min(max(f.Wheel, -4), 4)))
	}
	for _, button := range []ui.Mouse{f.Primary, f.Secondary} {
		if button.Down && button.Dragged && !f.Covered(button.From) {
			pan(f.Moved)
		}
	}
	const speed = 900 // units a second
	for command, way := range map[ui.Command]ui.Vec{ui.Up: {Y: 1}, ui.Down: {Y: -1}, ui.Left: {X: 1}, ui.Right: {X: -1}} {
		if f.Held(command) {
			pan(way.Mul(speed * f.Elapsed.Seconds()))
			f.Again()
		}
	}
	switch {
	case f.Pressed(ui.ZoomIn):
		s.camera.Zoom(s.panels.clear.Centre(), 1.3)
	case f.Pressed(ui.ZoomOut):
		s.camera.Zoom(s.panels.clear.Centre(), 1/1.3)
	case f.Pressed(ui.Overview):
		s.camera.Overview()
	}
}

// point rings and names the model under the pointer.
func (s *Scene) point(f *ui.Frame) {
	s.overlay = render.Overlay{Pointer: s.camera.Spot(ui.Vec{X: -f.Window.W, Y: -f.Window.H})}
	if f.Covered(f.Pointer) {
		return
	}
	s.overlay.Pointer = s.camera.Spot(f.Pointer)
	for i := range s.reel.Board.Models {
		m := &s.reel.Board.Models[i]
		at, radius := s.camera.Screen(m.Base.At), s.camera.Units(m.Base.Radius)
		if m.OnTable() && at.Sub(f.Pointer).Len() <= radius {
			s.overlay.Rings = []render.Ring{{Model: m.ID, Kind: render.Hovered}}
			f.Tip(ui.Rect{X: at.X, Y: at.Y}.Middle(2*radius, 2*radius), m.Name+": "+condition(m))
		}
	}
}
