package battle

import (
	"slices"

	"deadair/gamecore"
	"deadair/physics"
	"deadair/render"
	"deadair/scenes/internal/ui"
)

// frameSide points the camera at a side's models.
func (s *Scene) frameSide(side gamecore.Side) {
	ids := s.modelsWhere(func(m *gamecore.Model) bool { return m.Side == side && m.InPlay() })
	least := render.ReadableZoom
	if s.sides[side].Undead || len(ids) > 0 && s.animator.Board.Model(ids[0]).Risen {
		least = 0 // show the whole horde, however small that makes it
	}
	s.framed = len(ids) > 0
	s.camera.FitTo(s.spotsOf(ids), least)
}

// targetsOf returns the positions of an action's targets.
func (s *Scene) targetsOf(a *action) (spots []physics.Point) {
	for i := range a.options {
		switch o := &a.options[i]; {
		case o.Refusal != "", o.NeedsSpot && !a.needsModel:
		case a.subject(o) != 0:
			spots = append(spots, s.spotsOf([]gamecore.ModelID{a.subject(o)})...)
		case o.Piece != 0:
			spots = append(spots, s.middleOf(o.Piece))
		case o.Item != 0:
			spots = append(spots, s.animator.Board.Item(o.Item).At)
		}
	}
	return spots
}

// revealTargets brings an action's targets into view, unless one is there already.
func (s *Scene) revealTargets(a *action) {
	if spots := s.targetsOf(a); len(spots) > 0 && !slices.ContainsFunc(spots, s.camera.InView) {
		s.camera.Reveal(append(spots, s.spotsOf(s.selected)...)...)
	}
}

// controlCamera lets the player move the camera.
func (s *Scene) controlCamera(f *ui.Frame) {
	f.ControlCamera(&s.camera, ui.Panning{Up: ui.PanUp, Down: ui.PanDown, Left: ui.PanLeft, Right: ui.PanRight, Buttons: []ui.Mouse{f.Secondary}})
	switch {
	case !f.Pressed(ui.Centre):
	case len(s.selected) > 0:
		s.camera.FitTo(s.spotsOf(s.selected), render.ReadableZoom)
	default:
		s.frameSide(s.viewer)
	}
}
