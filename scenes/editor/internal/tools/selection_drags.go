package tools

import (
	"fmt"
	"math"
	"slices"

	"deadair/maps"
	"deadair/maps/plane"
	"deadair/physics"
	"deadair/scenes/editor/internal/canvas"
	"deadair/scenes/editor/internal/draft"
	"deadair/scenes/internal/ui"
)

func (s *Selection) moveAction(from physics.Point) *dragAction {
	g := &dragAction{label: "move", moves: s.carried()}
	g.change = func(e *maps.Episode, to physics.Point) string {
		if len(s.Refs) == 1 && s.refit(e, s.Refs[0], from, to) {
			return "in the wall"
		}
		box := draft.Bounds(e, s.Refs)
		anchor := box.Middle()
		if points := s.Refs[0].Points(e); len(points) > 0 && (len(points) < 3 || plane.IsRectangle(points) || len(s.Refs) > 1) {
			anchor = points[0]
		}
		by := to.Sub(from)
		if !s.canvas.SnapOff {
			by = plane.OnGrid(anchor.Add(by), canvas.GridStep).Sub(anchor)
		}
		by = keptOnTable(e, box, by)
		draft.Move(e, g.moves(), plane.Shift(by))
		return by.X.String() + ", " + by.Y.String()
	}
	return g
}

// keptOnTable shortens a step that would take the middle of a box off the table, or further off.
func keptOnTable(e *maps.Episode, b physics.Box, by physics.Point) physics.Point {
	table, reach := draft.Table(e), draft.Limits()
	by = physics.Around(table.Lo, table.Hi, b.Middle()).Clamp(b.Middle().Add(by)).Sub(b.Middle())
	return physics.Box{Lo: reach.Lo.Sub(b.Lo), Hi: reach.Hi.Sub(b.Hi)}.Clamp(by)
}

// refit moves a door, a window or a ladder into the wall by the pointer, if there is one.
func (s *Selection) refit(e *maps.Episode, r draft.Ref, from, to physics.Point) bool {
	points := r.Points(e)
	if r.List != draft.Terrain || len(points) != 2 {
		return false
	}
	kind := e.Terrain[r.Index].Kind
	own := plane.Edge{A: points[0], B: points[1]}
	middle := own.Middle().Add(to.Sub(from))
	wall, ok := wallNear(s.workspace.Episode(), &s.canvas.Camera, kind, middle)
	if ok {
		draft.Reshape(e, r, wall.Fit(kind, min(s.canvas.SnapLength(wall.Along(middle)), wall.Length()), own.Length(), middle))
	}
	return ok
}

func (s *Selection) turnAction(from physics.Point) *dragAction {
	g := &dragAction{label: "turn", hint: "Drag to turn the selection.", moves: s.carried()}
	about := draft.Pivot(s.workspace.Episode(), s.Refs)
	g.change = func(e *maps.Episode, to physics.Point) string {
		degrees := s.canvas.SnapAngle(math.Remainder(plane.Bearing(to.Sub(about))-plane.Bearing(from.Sub(about)), 360))
		draft.Move(e, g.moves(), plane.Turn(about, degrees))
		return fmt.Sprintf("%d°", int(degrees))
	}
	return g
}

func (s *Selection) radiusAction(r draft.Ref) *dragAction {
	return &dragAction{label: "resize a zone", hint: "Drag to change the radius.", moves: s.carried(), change: func(e *maps.Episode, to physics.Point) string {
		z := &e.Zones[r.Index]
		z.Within = min(s.canvas.SnapLength(z.At.Dist(to)), maps.MaxTable)
		return z.Within.String()
	}}
}

func (s *Selection) cornerAction(f *ui.Frame, r draft.Ref, i int) *dragAction {
	was := r.Points(s.workspace.Episode())
	g := &dragAction{label: "move a point", hint: "Drag this point, or click it and press " + s.frame.Keys.Name(ui.Delete) + " to remove it.", moves: s.carried()}
	g.click = func() { s.point = i + 1 }
	// A room's line ends where it began, and stays so.
	looped := len(was) > 3 && was[0] == was[len(was)-1]
	if looped {
		was, i = was[:len(was)-1], i%(len(was)-1)
	}
	square := plane.IsRectangle(was) && (looped || r.Outline(s.workspace.Episode()).Closed)
	if square {
		g.hint = "Drag this corner to resize the rectangle, or with Shift to move it alone. Click it and press " + s.frame.Keys.Name(ui.Delete) + " to remove it."
	}
	g.change = func(e *maps.Episode, to physics.Point) string {
		points := slices.Clone(was)
		points[i] = s.canvas.Snap(to)
		if square && !f.Shift() {
			points = plane.PullCorner(was, i, points[i])
		}
		if wall, ok := s.hostOf(r); ok {
			points[i] = wall.At(min(s.canvas.SnapLength(wall.Along(to)), wall.Length()))
		}
		measure := points[i].X.String() + ", " + points[i].Y.String()
		if looped {
			points = append(points, points[0])
		}
		draft.Reshape(e, r, points)
		return measure
	}
	return g
}

// hostOf returns the wall that a door or a window is in.
func (s *Selection) hostOf(r draft.Ref) (draft.WallRun, bool) {
	e := s.workspace.Episode()
	if r.List != draft.Terrain || e.Terrain[r.Index].Kind == physics.Ladder {
		return draft.WallRun{}, false
	}
	return draft.Host(e, &e.Terrain[r.Index])
}

func (s *Selection) splitAction(r draft.Ref, i int, spot physics.Point) *dragAction {
	was := r.Outline(s.workspace.Episode())
	g := &dragAction{label: "add a point", hint: "Drag or click to add a point here.", moves: s.carried()}
	split := func(e *maps.Episode, at physics.Point) {
		draft.Reshape(e, r, slices.Insert(slices.Clone(was.Points), i+1, at))
	}
	g.click = func() { s.workspace.Draft.Edit(g.label, func(e *maps.Episode) { split(e, spot) }) }
	g.change = func(e *maps.Episode, to physics.Point) string {
		to = s.canvas.Snap(to)
		split(e, to)
		return to.X.String() + ", " + to.Y.String()
	}
	return g
}
