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

// lineTool draws walls, fences and roads.
type lineTool struct {
	path
	noun string
	// like is the piece to make, but for its points.
	like maps.Terrain
	// width is that of a road.
	width physics.Length
}

func (t *lineTool) prompt(s *Scene) string {
	switch len(t.points) {
	case 0:
		return "Click where the " + t.noun + " starts, or drag out a straight one." + s.putDown()
	case 1:
		return "Click where the " + t.noun + " turns or ends." + s.pathKeys()
	default:
		return "Click to carry on. Double-click, right-click or " + s.keyName(ui.Confirm) + " finishes the " + t.noun + "." + s.pathKeys()
	}
}

func (t *lineTool) use(s *Scene, f *ui.Frame, p pointer) {
	var line, done []physics.Point
	if len(t.points) == 0 && p.dragging() {
		line = slices.Compact([]physics.Point{s.snap(p.from), s.snap(p.at)})
		if p.Released {
			done = line
		}
	} else {
		switch t.follow(s, f, p, 2) {
		case finished:
			done = t.points
		case looped:
			done = append(slices.Clone(t.points), t.points[0])
		case unfinished:
		}
		line = t.ahead(s, p)
	}
	if len(done) > 1 && s.add("draw a "+t.noun, t.along(s.episode(), done)) != nil {
		t.points = nil
		return
	}
	if t.width > 0 && len(line) > 1 {
		s.trace(f, plane.Band(line, t.width), true, 1.5, paint.Amber)
	}
	s.sketchPath(f, line)
}

// along returns the pieces that follow a line. A road that would cross itself is laid in lengths.
func (t *lineTool) along(e *maps.Episode, line []physics.Point) *maps.Episode {
	piece := t.like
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

func (t *lineTool) adjust(s *Scene, f *ui.Frame, column *ui.Rect) {
	s.adjustPiece(f, column, &t.like)
	if t.width > 0 {
		lengthRow(f, column, ui.Number{Name: "Road width", Min: 0.5, Max: 24}, t.width, func(l physics.Length) { t.width = l })
	}
}
