package editor

import (
	"slices"

	"deadair/maps"
	"deadair/physics"
	"deadair/render"
	"deadair/render/paint"
	"deadair/scenes/editor/internal/plane"
	"deadair/scenes/editor/internal/prefabs"
	"deadair/scenes/internal/ui"
)

// area is an outline being drawn, by a drag or corner by corner.
type area struct {
	path
	noun string
	// wild makes a drag give an uneven round shape, and not a rectangle.
	wild bool
}

func (t *area) prompt(s *Scene) string {
	switch len(t.points) {
	case 0:
		return "Drag out the " + t.noun + ", or click its corners one by one." + s.putDown()
	case 1, 2:
		return "Click the next corner of the " + t.noun + "." + s.pathKeys()
	default:
		return "Click the next corner. The first corner, a double-click or " + s.keyName(ui.Confirm) + " closes the " + t.noun + "." + s.pathKeys()
	}
}

// outline takes a frame's input, and returns the polygon once there is one.
func (t *area) outline(s *Scene, f *ui.Frame, p pointer) []physics.Point {
	if len(t.points) == 0 && p.dragging() {
		box := physics.Around(s.snap(p.from), s.snap(p.at))
		points := box.Corners()
		size := box.Size()
		if t.wild {
			points = slices.Compact(plane.Blob(box, uint64(p.from.X)<<32^uint64(p.from.Y)))
		}
		if p.Released && min(size.X, size.Y) > 0 {
			return points
		}
		s.trace(f, points, true, 2, paint.Cream)
		s.gauge(f, size.X.String()+" × "+size.Y.String())
		return nil
	}
	if t.follow(s, f, p, 3) != unfinished {
		return t.points
	}
	line := t.ahead(s, p)
	if n := len(line); n > 2 {
		s.trace(f, []physics.Point{line[n-1], line[0]}, false, 1, render.Fade(paint.Cream, 0.6))
	}
	s.sketchPath(f, line)
	return nil
}

// areaTool draws polygons of terrain, and rooms of plain walls.
type areaTool struct {
	area
	like maps.Terrain
}

func (t *areaTool) use(s *Scene, f *ui.Frame, p pointer) {
	piece := t.like
	piece.Points = t.outline(s, f, p)
	if piece.Points == nil {
		return
	}
	if piece.Kind.IsLine() {
		piece.Points = append(slices.Clone(piece.Points), piece.Points[0])
	}
	if s.add("draw a "+t.noun, prefabs.Of(piece)) != nil {
		t.points = nil
	}
}

func (t *areaTool) adjust(s *Scene, f *ui.Frame, column *ui.Rect) { s.adjustPiece(f, column, &t.like) }
