package tools

import (
	"slices"

	"deadair/maps"
	"deadair/maps/plane"
	"deadair/maps/prefabs"
	"deadair/physics"
	"deadair/render"
	"deadair/render/paint"
	"deadair/scenes/internal/ui"
)

// area is an outline being drawn, by a drag or corner by corner.
type area struct {
	path
	noun string
	// uneven makes a drag give an uneven round shape, and not a rectangle.
	uneven bool
}

func (t *area) prompt(b *Toolbox) string {
	switch len(t.points) {
	case 0:
		return "Drag out the " + t.noun + ", or click its corners one by one." + b.cancelHelp()
	case 1, 2:
		return "Click the next corner of the " + t.noun + "." + b.pathHelp()
	default:
		return "Click the next corner. The first corner, a double-click or " + b.keyName(ui.Confirm) + " closes the " + t.noun + "." + b.pathHelp()
	}
}

// outline takes a frame's input, and returns the polygon once there is one.
func (t *area) outline(b *Toolbox, f *ui.Frame, p pointer) []physics.Point {
	if len(t.points) == 0 && p.dragging() {
		box := physics.Around(b.canvas.Snap(p.from), b.canvas.Snap(p.at))
		points := box.Corners()
		size := box.Size()
		if t.uneven {
			points = slices.Compact(plane.Blob(box, uint64(p.from.X)<<32^uint64(p.from.Y)))
		}
		if p.Released && min(size.X, size.Y) > 0 {
			return points
		}
		b.canvas.DrawLine(f, points, true, 2, paint.Cream)
		b.canvas.DrawMeasure(f, size.X.String()+" × "+size.Y.String())
		return nil
	}
	if t.follow(b, f, p, 3) != unfinished {
		return t.points
	}
	line := t.ahead(b, p)
	if n := len(line); n > 2 {
		b.canvas.DrawLine(f, []physics.Point{line[n-1], line[0]}, false, 1, render.Fade(paint.Cream, 0.6))
	}
	b.sketchPath(f, line)
	return nil
}

// areaTool draws polygons of terrain, and rooms of plain walls.
type areaTool struct {
	area
	template maps.Terrain
}

func (t *areaTool) use(b *Toolbox, f *ui.Frame, p pointer) {
	piece := t.template
	piece.Points = t.outline(b, f, p)
	if piece.Points == nil {
		return
	}
	if piece.Kind.IsLine() {
		piece.Points = append(slices.Clone(piece.Points), piece.Points[0])
	}
	if b.Selection.add("draw a "+t.noun, prefabs.Of(piece)) != nil {
		t.points = nil
	}
}

func (t *areaTool) showSettings(b *Toolbox, f *ui.Frame, column *ui.Rect) {
	b.showPieceSettings(f, column, &t.template)
}
