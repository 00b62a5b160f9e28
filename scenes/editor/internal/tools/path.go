package tools

import (
	"slices"

	"deadair/maps/plane"
	"deadair/physics"
	"deadair/render/paint"
	"deadair/scenes/editor/internal/draft"
	"deadair/scenes/internal/ui"
)

// path is the points clicked so far for a line or a polygon.
type path struct{ points []physics.Point }

// ending is how a frame's input has ended a path.
type ending int

const (
	unfinished ending = iota
	finished
	// looped is a click on the first point.
	looped
)

// follow takes a frame's clicks and keys. The path needs least points to finish.
func (t *path) follow(b *Toolbox, f *ui.Frame, p pointer, least int) ending {
	at := b.canvas.Snap(p.at)
	n := len(t.points)
	on := func(q physics.Point) bool { return q == at || b.canvas.Camera.Units(q.Dist(p.at)) < 5 }
	switch {
	case n == 0 && p.Clicked():
		t.points = append(t.points, at)
	case n == 0:
	case f.Pressed(ui.Cancel):
		t.points = nil
	case f.Pressed(ui.Delete):
		t.undoPoint()
	case p.over && f.Secondary.Clicked():
		f.Secondary.Released = false
		if n >= least { // the click is used up
			return finished
		}
		t.points = nil
	case f.Pressed(ui.Confirm), p.Released && on(t.points[n-1]):
		if n >= least {
			return finished
		}
	case p.Released && n > 2 && on(t.points[0]):
		return looped
	case p.Released && n < draft.MaxPoints-1:
		t.points = append(t.points, at)
	}
	return unfinished
}

// undoPoint removes the last point, and reports whether there was one.
func (t *path) undoPoint() bool {
	n := len(t.points)
	t.points = t.points[:max(n-1, 0)]
	return n > 0
}

// ahead returns the path as it would be after a click.
func (t *path) ahead(b *Toolbox, p pointer) []physics.Point {
	if !p.over {
		return t.points
	}
	return slices.Compact(append(slices.Clone(t.points), b.canvas.Snap(p.at)))
}

// sketchPath draws the points of a path, and the length of its last run.
func (b *Toolbox) sketchPath(f *ui.Frame, points []physics.Point) {
	b.canvas.DrawLine(f, points, false, 2, paint.Cream)
	for _, p := range points {
		drawHandle(f, b.canvas.Camera.ToScreen(p), 3.5, paint.Cream)
	}
	if n := len(points); n > 1 {
		b.canvas.DrawMeasure(f, plane.Edge{A: points[n-2], B: points[n-1]}.Length().String())
	}
}

// pathHelp says how to undo or abandon a path.
func (b *Toolbox) pathHelp() string {
	return " " + b.keyName(ui.Delete) + " takes back a point, and " + b.keyName(ui.Cancel) + " drops them all."
}

// cancelHelp says how to stop using a tool.
func (b *Toolbox) cancelHelp() string { return " " + b.keyName(ui.Cancel) + " puts the tool down." }
