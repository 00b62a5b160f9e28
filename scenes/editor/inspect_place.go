package editor

import (
	"fmt"
	"math"
	"slices"

	"deadair/maps"
	"deadair/physics"
	"deadair/scenes/editor/internal/draft"
	"deadair/scenes/editor/internal/plane"
	"deadair/scenes/internal/ui"
)

// actions offers what the keys can do to the selection.
func (s *Scene) actions(f *ui.Frame, column *ui.Rect) {
	box := draft.Bounds(s.episode(), s.selected)
	still := ""
	if box.Size() == (physics.Point{}) {
		still = "It is the same every way round."
	}
	row := column.CutTop(30)
	column.CutTop(10)
	switch f.Choice(row, -1,
		ui.Button{Label: "Turn", Help: "A quarter turn clockwise. " + s.keyName(ui.TurnLeft) + " and " + s.keyName(ui.TurnRight) + " turn by less.", Refusal: still, Size: 13},
		ui.Button{Label: "Mirror", Help: "Swap east and west.", Refusal: still, Size: 13},
		ui.Button{Label: "Duplicate", Help: s.keyName(ui.Duplicate), Size: 13},
		ui.Button{Label: "Delete", Help: "The doors and windows of a wall go with it.", Size: 13},
	) {
	case 0:
		s.turn(90)
	case 1:
		s.shift("", "mirror", plane.Scale(box.Middle(), -1, 1))
	case 2:
		s.duplicate()
	case 3:
		s.erase(s.selected)
	}
}

// coordinate is a field for one half of a point.
func coordinate(name string) ui.Number {
	return ui.Number{Name: name, Unit: "in", Min: draft.Limits().Lo.X.Inches(), Max: draft.Limits().Hi.X.Inches()}
}

// pointFields describes the two halves of a point, side by side.
func pointFields(f *ui.Frame, r ui.Rect, x, y ui.Number, p physics.Point, set func(physics.Point)) string {
	first := f.Number(r.Cell(0, 2, 1, 6), p.X.Inches(), x, func(v float64) { set(physics.Point{X: physics.Inches(v), Y: p.Y}) })
	if second := f.Number(r.Cell(1, 2, 1, 6), p.Y.Inches(), y, func(v float64) { set(physics.Point{X: p.X, Y: physics.Inches(v)}) }); second != "" {
		return second
	}
	return first
}

// inspectPlace shows where the selection is, and how large.
func (s *Scene) inspectPlace(f *ui.Frame, column *ui.Rect) {
	e := s.episode()
	r := s.selected[0]
	box := draft.Bounds(e, s.selected)
	points := r.Points(e)
	if len(s.selected) == 1 && len(points) == 0 {
		return
	}
	f.Section(column, "Place")
	alarm(f, column, pointFields(f, labelled(f, column, "Middle x, y"), coordinate("Middle x"), coordinate("Middle y"), box.Middle(), func(p physics.Point) {
		s.shift("", "move", plane.Shift(p.Sub(box.Middle())))
	}))
	if box.Size() == (physics.Point{}) {
		return
	}
	if len(s.selected) == 1 {
		s.inspectSize(f, column, r)
	}
	alarm(f, column, f.Number(labelled(f, column, "Turn by"), 0, ui.Number{Name: "Turn by", Help: "Degrees clockwise.", Unit: "°", Min: -360, Max: 360, Blank: "Degrees"}, s.turn))
	if len(s.selected) == 1 {
		s.inspectPoints(f, column, r)
	}
}

// reshaper returns what gives a thing other points, for as long as the draft is as it is now.
func (s *Scene) reshaper(r draft.Ref, label string) func([]physics.Point) {
	revision := s.draft.Revision()
	return func(points []physics.Point) {
		if s.draft.Revision() == revision {
			s.draft.Edit(label, func(e *maps.Episode) { draft.Reshape(e, r, points) })
		}
	}
}

// inspectSize measures a straight line along itself, a rectangle by its sides, and anything else by its box.
func (s *Scene) inspectSize(f *ui.Frame, column *ui.Rect, r draft.Ref) {
	points := r.Points(s.episode())
	reshape := s.reshaper(r, "resize")
	size := func(name string) ui.Number {
		return ui.Number{Name: name, Unit: "in", Min: 0.05, Max: maps.MaxTable.Inches()}
	}
	if len(points) == 2 {
		edge := plane.Edge{A: points[0], B: points[1]}
		lengthRow(f, column, size("Length"), edge.Length(), func(l physics.Length) {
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
	alarm(f, column, pointFields(f, labelled(f, column, "Width, depth"), size("Width"), size("Depth"), box.Size(), func(p physics.Point) {
		reshape(plane.Turn(points[0], angle).Apply(plane.Scale(box.Lo, ratio(p.X, box.Size().X), ratio(p.Y, box.Size().Y)).Apply(upright)))
	}))
}

func (s *Scene) inspectPoints(f *ui.Frame, column *ui.Rect, r draft.Ref) {
	points := r.Points(s.episode())
	reshape := s.reshaper(r, "move a point")
	f.Section(column, "Points")
	remove := ui.Button{Label: "×", Help: "Remove this point."}
	if len(points) <= r.MinPoints(s.episode()) {
		remove.Refusal = "It needs all the points that it has left."
	}
	for i, p := range points {
		// Only the rows near the panel are described, as there may be a thousand.
		if !s.panels.side.Inset(0, -2*rowHeight).Contains(column.Min()) {
			column.CutTop(rowHeight)
			continue
		}
		name := fmt.Sprint("Point ", i+1)
		row := labelled(f, column, name)
		cross := row.CutRight(28)
		row.CutRight(6)
		alarm(f, column, pointFields(f, row, coordinate(name+" x"), coordinate(name+" y"), p, func(p physics.Point) {
			moved := slices.Clone(points)
			moved[i] = p
			reshape(moved)
		}))
		if f.Button(cross, remove) {
			s.removePoint(r, i)
		}
	}
}
