package battle

import (
	"math"
	"slices"

	"deadair/gamecore"
	"deadair/physics"
	"deadair/render"
	"deadair/scenes/internal/ui"
)

// frameSide turns the camera on a side's models.
func (s *Scene) frameSide(side gamecore.Side) {
	ids := s.modelsWhere(func(m *gamecore.Model) bool { return m.Side == side && m.InPlay() })
	least := render.Readable
	if s.sides[side].Undead || len(ids) > 0 && s.reel.Board.Model(ids[0]).Risen {
		least = 0 // a horde is read as a whole
	}
	s.framed = len(ids) > 0
	s.camera.Frame(s.spotsOf(ids), least)
}

// targetsOf returns where the things lie that an action can be given on.
func (s *Scene) targetsOf(a *action) (spots []physics.Point) {
	for i := range a.options {
		switch o := &a.options[i]; {
		case o.Refusal != "", o.NeedsSpot && !a.casting:
		case a.subject(o) != 0:
			spots = append(spots, s.spotsOf([]gamecore.ModelID{a.subject(o)})...)
		case o.Piece != 0:
			spots = append(spots, s.middleOf(o.Piece))
		case o.Item != 0:
			spots = append(spots, s.reel.Board.Item(o.Item).At)
		}
	}
	return spots
}

// revealTargets brings an action's targets into view, unless one is there already.
func (s *Scene) revealTargets(a *action) {
	if spots := s.targetsOf(a); len(spots) > 0 && !slices.ContainsFunc(spots, s.camera.Shows) {
		s.camera.Reveal(append(spots, s.spotsOf(s.selected)...)...)
	}
}

// steer lets the player move the camera.
func (s *Scene) steer(f *ui.Frame) {
	if f.Wheel != 0 && !f.Covered(f.Pointer) {
		s.camera.Zoom(f.Pointer, math.Pow(1.18, min(max(f.Wheel, -4), 4)))
	}
	if f.Secondary.Down && f.Secondary.Dragged && !f.Covered(f.Secondary.From) {
		s.camera.Pan(f.Moved)
	}
	const speed = 900 // units a second
	for command, way := range map[ui.Command]ui.Vec{ui.PanUp: {Y: 1}, ui.PanDown: {Y: -1}, ui.PanLeft: {X: 1}, ui.PanRight: {X: -1}} {
		if f.Held(command) {
			s.camera.Pan(way.Mul(speed * f.Elapsed.Seconds()))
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
	case !f.Pressed(ui.Centre):
	case len(s.selected) > 0:
		s.camera.Frame(s.spotsOf(s.selected), render.Readable)
	default:
		s.frameSide(s.viewer)
	}
}
