package replay

import (
	"deadair/gamecore"
	"deadair/physics"
	"deadair/render"
	"deadair/scenes/internal/ui"
)

// follow brings spots into view, unless the player has panned the camera.
func (s *Scene) follow(spots ...physics.Point) {
	if s.following {
		s.camera.Reveal(spots...)
	}
}

// spotsOf returns where the models that some events are about now stand.
func (s *Scene) spotsOf(events []gamecore.Event) (spots []physics.Point) {
	board := &s.animator.Board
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
	for i := range s.animator.Board.Models {
		if m := &s.animator.Board.Models[i]; m.InPlay() && !s.animator.Undead(m) {
			spots = append(spots, m.Base.At)
		}
	}
	return spots
}

func (s *Scene) frameLiving() { s.camera.FitTo(s.living(), render.ReadableZoom) }

// controlCamera lets the player move the camera. Panning stops it following the action.
func (s *Scene) controlCamera(f *ui.Frame) {
	if f.ControlCamera(&s.camera, ui.Panning{Up: ui.Up, Down: ui.Down, Left: ui.Left, Right: ui.Right, Buttons: []ui.Mouse{f.Primary, f.Secondary}}) {
		s.following = false
	}
}

// hover rings and names the model under the pointer.
func (s *Scene) hover(f *ui.Frame) {
	s.overlay = render.Overlay{Pointer: s.camera.ToTable(ui.Vec{X: -f.Window.W, Y: -f.Window.H})}
	if f.Covered(f.Pointer) {
		return
	}
	s.overlay.Pointer = s.camera.ToTable(f.Pointer)
	for i := range s.animator.Board.Models {
		m := &s.animator.Board.Models[i]
		at := s.camera.ToScreen(m.Base.At)
		radius := s.camera.Units(m.Base.Radius)
		if m.OnTable() && at.Sub(f.Pointer).Len() <= radius {
			s.overlay.Rings = []render.Ring{{Model: m.ID, Kind: render.Hovered}}
			f.Tip(ui.Rect{X: at.X, Y: at.Y}.Centred(2*radius, 2*radius), m.Name+": "+s.condition(m))
		}
	}
}
