package battle

import (
	"deadair/render"
	"deadair/scenes/battle/internal/orders"
	"deadair/scenes/internal/ui"
)

func (s *Scene) handleKeys(f *ui.Frame) {
	s.cursor.HandleKeys(f)
	switch {
	case s.shown.Question() != nil && f.Pressed(ui.NextTerm):
		s.columns.NextTerm(f)
		f.Redraw()
	case f.Pressed(ui.Save):
		s.menu.Save()
	case f.Pressed(ui.Skip):
		s.shown.SkipAhead()
	case s.shown.Animator.Announcement != nil && f.Pressed(ui.Cancel):
		s.shown.Animator.Skip(s.shown.Game().Events())
	case f.Pressed(ui.Ruler):
		s.mouse.ToggleRuler()
	case f.Pressed(ui.SelectAll):
		s.selection.SelectAll()
	case f.Pressed(ui.Next):
		s.selection.SelectNext(f.Shift())
		s.cursor.Reset()
	case f.Pressed(ui.Cancel) && !s.cancel():
		s.menu.Open()
	}
}

// cancel undoes the latest unfinished step, and reports whether there was one.
func (s *Scene) cancel() bool {
	switch {
	case s.mouse.Measuring, s.mouse.Down():
		s.mouse.Reset()
	case s.hint.IsOpen():
		s.hint.Drop()
	case s.cursor.On && s.cursor.OnButton && s.selection.Armed == nil && s.shown.Question() != nil && !orders.NeedsList(s.shown.Question()):
		s.cursor.OnButton = false
	case s.selection.Armed != nil, s.selection.List != nil:
		s.selection.Arm(nil)
	case s.selection.Doubted != nil:
		s.selection.Doubted = nil
	case s.selection.Packs.Chosen != "":
		s.selection.DropPack()
	case len(s.selection.Models) > 1 && s.shown.Question() != nil && s.shown.Question().TakesOrders:
		s.selection.Select(s.selection.Models[0])
	default:
		return false
	}
	return true
}

// controlCamera lets the player move the camera.
func (s *Scene) controlCamera(f *ui.Frame) {
	f.ControlCamera(&s.shown.Camera, ui.Panning{Up: ui.PanUp, Down: ui.PanDown, Left: ui.PanLeft, Right: ui.PanRight, Buttons: []ui.Mouse{f.Secondary}})
	switch {
	case !f.Pressed(ui.Centre):
	case len(s.selection.Models) > 0:
		s.shown.Camera.FitTo(s.shown.SpotsOf(s.selection.Models), render.ReadableZoom)
	default:
		s.shown.FrameSide(s.shown.Viewer)
	}
}
