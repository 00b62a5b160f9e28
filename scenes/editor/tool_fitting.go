package editor

import (
	"slices"

	"deadair/maps"
	"deadair/physics"
	"deadair/render/paint"
	"deadair/scenes/editor/internal/draft"
	"deadair/scenes/editor/internal/plane"
	"deadair/scenes/editor/internal/prefabs"
	"deadair/scenes/internal/ui"
)

// fittingTool puts doors and windows into walls, and leans ladders on buildings.
type fittingTool struct {
	like   maps.Terrain
	length physics.Length
	// seated is set while there is a wall under the pointer.
	seated bool
}

func (t *fittingTool) prompt(s *Scene) string {
	noun := string(t.like.Kind)
	_, walls := draft.WallNear(s.episode(), t.like.Kind, physics.Point{}, 4*maps.MaxTable)
	switch ladder := t.like.Kind == physics.Ladder; {
	case !walls && ladder:
		return "A ladder leads to a roof: draw a building first." + s.putDown()
	case !walls:
		return "A " + noun + " goes in a wall: draw a wall, a room or a building first." + s.putDown()
	case ladder:
		return "Click beside a building's wall, outside or in, to lean a ladder on it." + s.putDown()
	case !t.seated:
		return "Point at the wall that is to have the " + noun + "." + s.putDown()
	default:
		return "Click to cut the " + noun + " into the wall, or drag along the wall to give its width." + s.putDown()
	}
}

// seatNear returns the wall that a fitting at p would snap into.
func (s *Scene) seatNear(k physics.Kind, p physics.Point) (draft.WallRun, bool) {
	return draft.WallNear(s.episode(), k, p, max(s.camera.Length(20), physics.Inch))
}

func (t *fittingTool) use(s *Scene, f *ui.Frame, p pointer) {
	piece := t.like
	at := p.at
	stretched := p.dragging() && piece.Kind != physics.Ladder
	if stretched {
		at = p.from
	}
	wall, ok := s.seatNear(piece.Kind, at)
	t.seated = ok && (p.over || stretched)
	if !t.seated {
		return
	}
	along, length := s.snapLength(wall.Along(at)), t.length
	if end := s.snapLength(wall.Along(p.at)); stretched && max(end-along, along-end) >= gridStep {
		along, length = (along+end)/2, max(end-along, along-end)
	}
	piece.Points = wall.Fit(piece.Kind, min(along, wall.Length()), length, at)
	if piece.Kind != physics.Ladder {
		piece.Thickness = wall.Host.Thickness
	}
	own := plane.Edge{A: piece.Points[0], B: piece.Points[1]}
	overlaps := slices.ContainsFunc(s.episode().Terrain, func(o maps.Terrain) bool {
		return draft.IsFitting(o.Kind) && len(o.Points) == 2 && (o.Kind == physics.Ladder) == (piece.Kind == physics.Ladder) &&
			own.Overlaps(plane.Edge{A: o.Points[0], B: o.Points[1]})
	})
	switch {
	case overlaps && p.Released:
		s.app.Notify("There is a door, a window or a ladder there already.")
	case overlaps:
		s.trace(f, piece.Points, false, 5, ui.ErrorColour())
	case p.Released:
		s.add("add a "+string(piece.Kind), prefabs.Of(piece))
	default:
		s.trace(f, piece.Points, false, 5, paint.Amber)
		s.gauge(f, own.Length().String())
	}
}

func (t *fittingTool) adjust(s *Scene, f *ui.Frame, column *ui.Rect) {
	if t.like.Kind == physics.Ladder {
		return
	}
	lengthRow(f, column, ui.Number{Name: "Width", Help: `1.2" lets a 25 mm base through, and 1.7" a 40 mm one.`, Min: 0.25, Max: 48},
		t.length, func(l physics.Length) { t.length = l })
	s.switches(f, column, t.like, func(_ string, change func(*maps.Terrain)) { change(&t.like) })
}
