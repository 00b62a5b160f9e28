package tools

import (
	"slices"

	"deadair/maps"
	"deadair/maps/plane"
	"deadair/maps/prefabs"
	"deadair/physics"
	"deadair/render"
	"deadair/render/paint"
	"deadair/scenes/editor/internal/canvas"
	"deadair/scenes/editor/internal/draft"
	"deadair/scenes/editor/internal/widgets"
	"deadair/scenes/internal/ui"
)

// fittingTool puts doors and windows into walls, and leans ladders on buildings.
type fittingTool struct {
	template maps.Terrain
	length   physics.Length
	// inWall is set while there is a wall under the pointer.
	inWall bool
}

func (t *fittingTool) prompt(b *Toolbox) string {
	noun := string(t.template.Kind)
	_, walls := draft.WallNear(b.workspace.Episode(), t.template.Kind, physics.Point{}, 4*maps.MaxTable)
	switch ladder := t.template.Kind == physics.Ladder; {
	case !walls && ladder:
		return "A ladder leads to a roof: draw a building first." + b.cancelHelp()
	case !walls:
		return "A " + noun + " goes in a wall: draw a wall, a room or a building first." + b.cancelHelp()
	case ladder:
		return "Click beside a building's wall, outside or in, to lean a ladder on it." + b.cancelHelp()
	case !t.inWall:
		return "Point at the wall that is to have the " + noun + "." + b.cancelHelp()
	default:
		return "Click to cut the " + noun + " into the wall, or drag along the wall to give its width." + b.cancelHelp()
	}
}

func (t *fittingTool) use(b *Toolbox, f *ui.Frame, p pointer) {
	piece := t.template
	at := p.at
	stretched := p.dragging() && piece.Kind != physics.Ladder
	if stretched {
		at = p.from
	}
	wall, ok := wallNear(b.workspace.Episode(), &b.canvas.Camera, piece.Kind, at)
	t.inWall = ok && (p.over || stretched)
	if !t.inWall {
		return
	}
	along, length := b.canvas.SnapLength(wall.Along(at)), t.length
	if end := b.canvas.SnapLength(wall.Along(p.at)); stretched && max(end-along, along-end) >= canvas.GridStep {
		along, length = (along+end)/2, max(end-along, along-end)
	}
	piece.Points = wall.Fit(piece.Kind, min(along, wall.Length()), length, at)
	if piece.Kind != physics.Ladder {
		piece.Thickness = wall.Host.Thickness
	}
	own := plane.Edge{A: piece.Points[0], B: piece.Points[1]}
	overlaps := slices.ContainsFunc(b.workspace.Episode().Terrain, func(o maps.Terrain) bool {
		return draft.IsFitting(o.Kind) && len(o.Points) == 2 && (o.Kind == physics.Ladder) == (piece.Kind == physics.Ladder) &&
			own.Overlaps(plane.Edge{A: o.Points[0], B: o.Points[1]})
	})
	switch {
	case overlaps && p.Released:
		b.notifier.Notify("There is a door, a window or a ladder there already.")
	case overlaps:
		b.canvas.DrawLine(f, piece.Points, false, 5, ui.ErrorColour())
	case p.Released:
		b.Selection.add("add a "+string(piece.Kind), prefabs.Of(piece))
	default:
		b.canvas.DrawLine(f, piece.Points, false, 5, paint.Amber)
		b.canvas.DrawMeasure(f, own.Length().String())
	}
}

func (t *fittingTool) showSettings(b *Toolbox, f *ui.Frame, column *ui.Rect) {
	if t.template.Kind == physics.Ladder {
		return
	}
	t.template.Style = widgets.PickPieceStyle(f, column, b.swatches, &t.template)
	widgets.LengthRow(f, column, ui.Number{Name: "Width", Help: `1.2" lets a 25 mm base through, and 1.7" a 40 mm one.`, Min: 0.25, Max: 48},
		t.length, func(l physics.Length) { t.length = l })
	widgets.PieceSwitches(f, column, b.workspace.Rules(), t.template, func(_ string, change func(*maps.Terrain)) { change(&t.template) })
}

// wallNear returns the wall that a fitting at p would snap into.
func wallNear(e *maps.Episode, camera *render.Camera, k physics.Kind, p physics.Point) (draft.WallRun, bool) {
	return draft.WallNear(e, k, p, max(camera.Length(20), physics.Inch))
}
