package tools

import (
	"slices"

	"deadair/maps"
	"deadair/maps/plane"
	"deadair/maps/prefabs"
	"deadair/physics"
	"deadair/render/paint"
	"deadair/scenes/editor/internal/draft"
	"deadair/scenes/editor/internal/widgets"
	"deadair/scenes/internal/ui"
)

// lineTool draws walls, fences and roads.
type lineTool struct {
	path
	noun string
	// template is the piece to make, without its points.
	template maps.Terrain
	// width is that of a road.
	width physics.Length
}

func (t *lineTool) prompt(b *Toolbox) string {
	switch len(t.points) {
	case 0:
		return "Click where the " + t.noun + " starts, or drag out a straight one." + b.cancelHelp()
	case 1:
		return "Click where the " + t.noun + " turns or ends." + b.pathHelp()
	default:
		return "Click to carry on. Double-click, right-click or " + b.keyName(ui.Confirm) + " finishes the " + t.noun + "." + b.pathHelp()
	}
}

func (t *lineTool) use(b *Toolbox, f *ui.Frame, p pointer) {
	var line, done []physics.Point
	if len(t.points) == 0 && p.dragging() {
		line = slices.Compact([]physics.Point{b.canvas.Snap(p.from), b.canvas.Snap(p.at)})
		if p.Released {
			done = line
		}
	} else {
		switch t.follow(b, f, p, 2) {
		case finished:
			done = t.points
		case looped:
			done = append(slices.Clone(t.points), t.points[0])
		case unfinished:
		}
		line = t.ahead(b, p)
	}
	if len(done) > 1 && b.Selection.add("draw a "+t.noun, t.along(b.workspace.Episode(), done)) != nil {
		t.points = nil
		return
	}
	if t.width > 0 && len(line) > 1 {
		b.canvas.DrawLine(f, plane.Band(line, t.width), true, 1.5, paint.Amber)
	}
	b.sketchPath(f, line)
}

// along returns the pieces that follow a line. A road that would cross itself is made of several.
func (t *lineTool) along(e *maps.Episode, line []physics.Point) *maps.Episode {
	piece := t.template
	piece.Points = line
	if t.width == 0 {
		return prefabs.Of(piece)
	}
	piece.Points = plane.Band(line, t.width)
	if draft.PieceProblem(e, piece) == "" {
		return prefabs.Of(piece)
	}
	clip := prefabs.Of()
	for i, run := range (plane.Outline{Points: line}).Edges() {
		if i > 0 {
			run.A = run.At(-t.width / 2) // to fill the outside of the bend
		}
		piece.Points = plane.Band([]physics.Point{run.A, run.B}, t.width)
		clip.Terrain = append(clip.Terrain, piece)
	}
	return clip
}

func (t *lineTool) showSettings(b *Toolbox, f *ui.Frame, column *ui.Rect) {
	b.showPieceSettings(f, column, &t.template)
	if t.width > 0 {
		widgets.LengthRow(f, column, ui.Number{Name: "Road width", Min: 0.5, Max: 24}, t.width, func(l physics.Length) { t.width = l })
	}
}
