package inspector

import (
	"fmt"
	"math"
	"slices"

	"deadair/maps"
	"deadair/maps/plane"
	"deadair/physics"
	"deadair/scenes/editor/internal/draft"
	"deadair/scenes/editor/internal/widgets"
	"deadair/scenes/internal/ui"
)

// coordinate is a field for the x or the y of a point.
func coordinate(name string) ui.Number {
	return ui.Number{Name: name, Unit: "in", Min: draft.Limits().Lo.X.Inches(), Max: draft.Limits().Hi.X.Inches()}
}

// pointFields describes the x and the y of a point, side by side.
func pointFields(f *ui.Frame, r ui.Rect, x, y ui.Number, p physics.Point, set func(physics.Point)) string {
	first := f.Number(r.Cell(0, 2, 1, 6), p.X.Inches(), x, func(v float64) { set(physics.Point{X: physics.Inches(v), Y: p.Y}) })
	if second := f.Number(r.Cell(1, 2, 1, 6), p.Y.Inches(), y, func(v float64) { set(physics.Point{X: p.X, Y: physics.Inches(v)}) }); second != "" {
		return second
	}
	return first
}

// showPosition shows where the selection is, and how large.
func (tab *Tab) showPosition(f *ui.Frame, column *ui.Rect) {
	e := tab.Workspace.Episode()
	r := tab.Selection.Refs[0]
	box := draft.Bounds(e, tab.Selection.Refs)
	points := r.Points(e)
	if len(tab.Selection.Refs) == 1 && len(points) == 0 {
		return
	}
	f.Section(column, "Place")
	widgets.Problem(f, column, pointFields(f, widgets.Row(f, column, "Middle x, y"), coordinate("Middle x"), coordinate("Middle y"), box.Middle(), func(p physics.Point) {
		tab.Selection.Transform("", "move", plane.Shift(p.Sub(box.Middle())))
	}))
	if box.Size() == (physics.Point{}) {
		return
	}
	if len(tab.Selection.Refs) == 1 {
		tab.showSize(f, column, r)
	}
	widgets.Problem(f, column, f.Number(widgets.Row(f, column, "Turn by"), 0, ui.Number{Name: "Turn by", Help: "Degrees clockwise.", Unit: "°", Min: -360, Max: 360, Blank: "Degrees"}, tab.Selection.Turn))
	if len(tab.Selection.Refs) == 1 {
		tab.showPoints(f, column, r)
	}
}

// reshaper returns a function that gives a thing new points, unless the draft has changed since.
func (tab *Tab) reshaper(r draft.Ref, label string) func([]physics.Point) {
	revision := tab.Workspace.Draft.Revision()
	return func(points []physics.Point) {
		if tab.Workspace.Draft.Revision() == revision {
			tab.Workspace.Draft.Edit(label, func(e *maps.Episode) { draft.Reshape(e, r, points) })
		}
	}
}

// showSize measures a straight line along itself, a rectangle by its sides, and anything else by its box.
func (tab *Tab) showSize(f *ui.Frame, column *ui.Rect, r draft.Ref) {
	points := r.Points(tab.Workspace.Episode())
	reshape := tab.reshaper(r, "resize")
	size := func(name string) ui.Number {
		return ui.Number{Name: name, Unit: "in", Min: 0.05, Max: maps.MaxTable.Inches()}
	}
	if len(points) == 2 {
		edge := plane.Edge{A: points[0], B: points[1]}
		widgets.LengthRow(f, column, size("Length"), edge.Length(), func(l physics.Length) {
			from := (edge.Length() - l) / 2
			reshape([]physics.Point{edge.At(from), edge.At(from + l)})
		})
		return
	}
	angle := 0.0
	if plane.IsRectangle(points) {
		angle = math.Remainder(plane.Bearing(points[1].Sub(points[0])), 90)
	}
	upright := plane.Turn(points[0], -angle).Apply(points)
	box := physics.Around(upright...)
	ratio := func(to, from physics.Length) float64 { return max(to, 1).Inches() / max(from, 1).Inches() }
	widgets.Problem(f, column, pointFields(f, widgets.Row(f, column, "Width, depth"), size("Width"), size("Depth"), box.Size(), func(p physics.Point) {
		reshape(plane.Turn(points[0], angle).Apply(plane.Scale(box.Lo, ratio(p.X, box.Size().X), ratio(p.Y, box.Size().Y)).Apply(upright)))
	}))
}

func (tab *Tab) showPoints(f *ui.Frame, column *ui.Rect, r draft.Ref) {
	points := r.Points(tab.Workspace.Episode())
	reshape := tab.reshaper(r, "move a point")
	f.Section(column, "Points")
	remove := ui.Button{Label: "×", Help: "Remove this point."}
	if len(points) <= r.MinPoints(tab.Workspace.Episode()) {
		remove.Refusal = "It needs all the points that it has left."
	}
	for i, p := range points {
		// Only the rows near the panel are described, as there may be a thousand.
		if !tab.area.Inset(0, -2*widgets.RowHeight).Contains(column.Min()) {
			column.CutTop(widgets.RowHeight)
			continue
		}
		name := fmt.Sprint("Point ", i+1)
		row := widgets.Row(f, column, name)
		cross := row.CutRight(28)
		row.CutRight(6)
		widgets.Problem(f, column, pointFields(f, row, coordinate(name+" x"), coordinate(name+" y"), p, func(p physics.Point) {
			moved := slices.Clone(points)
			moved[i] = p
			reshape(moved)
		}))
		if f.Button(cross, remove) {
			tab.Selection.RemovePoint(r, i)
		}
	}
}
