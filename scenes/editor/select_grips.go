package editor

import (
	"fmt"
	"math"
	"slices"
	"sync"

	"deadair/maps"
	"deadair/physics"
	"deadair/scenes/editor/internal/draft"
	"deadair/scenes/editor/internal/plane"
	"deadair/scenes/internal/ui"
)

// carried returns a function that lists, once, all that moves with the selection.
func (s *Scene) carried() func() []draft.Ref {
	return sync.OnceValue(func() []draft.Ref { return draft.Carried(s.episode(), s.selected) })
}

func (s *Scene) moveGrip(from physics.Point) *grip {
	g := &grip{label: "move", moves: s.carried()}
	g.change = func(e *maps.Episode, to physics.Point) string {
		if len(s.selected) == 1 && s.refit(e, s.selected[0], from, to) {
			return "in the wall"
		}
		box := draft.Bounds(e, s.selected)
		anchor := box.Middle()
		if points := s.selected[0].Points(e); len(points) > 0 && (len(points) < 3 || plane.IsRectangle(points) || len(s.selected) > 1) {
			anchor = points[0]
		}
		by := to.Sub(from)
		if !s.canvas.snapOff {
			by = plane.OnGrid(anchor.Add(by), gridStep).Sub(anchor)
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
func (s *Scene) refit(e *maps.Episode, r draft.Ref, from, to physics.Point) bool {
	points := r.Points(e)
	if r.List != draft.Terrain || len(points) != 2 {
		return false
	}
	kind := e.Terrain[r.Index].Kind
	own := plane.Edge{A: points[0], B: points[1]}
	middle := own.Middle().Add(to.Sub(from))
	wall, ok := s.seatNear(kind, middle)
	if ok {
		draft.Reshape(e, r, wall.Fit(kind, min(s.snapLength(wall.Along(middle)), wall.Length()), own.Length(), middle))
	}
	return ok
}

func (s *Scene) turnGrip(from physics.Point) *grip {
	g := &grip{label: "turn", hint: "Drag to turn the selection.", moves: s.carried()}
	about := draft.Pivot(s.episode(), s.selected)
	g.change = func(e *maps.Episode, to physics.Point) string {
		degrees := s.snapAngle(math.Remainder(plane.Bearing(to.Sub(about))-plane.Bearing(from.Sub(about)), 360))
		draft.Move(e, g.moves(), plane.Turn(about, degrees))
		return fmt.Sprintf("%d°", int(degrees))
	}
	return g
}

func (s *Scene) rimGrip(r draft.Ref) *grip {
	return &grip{label: "resize a zone", hint: "Drag to change the radius.", moves: s.carried(), change: func(e *maps.Episode, to physics.Point) string {
		z := &e.Zones[r.Index]
		z.Within = min(s.snapLength(z.At.Dist(to)), maps.MaxTable)
		return z.Within.String()
	}}
}

func (s *Scene) cornerGrip(f *ui.Frame, r draft.Ref, i int) *grip {
	was := r.Points(s.episode())
	g := &grip{label: "move a point", hint: "Drag this point, or click it and press " + s.keyName(ui.Delete) + " to remove it.", moves: s.carried()}
	g.click = func() { s.canvas.selector.corner = i + 1 }
	// A room's line ends where it began, and stays so.
	looped := len(was) > 3 && was[0] == was[len(was)-1]
	if looped {
		was, i = was[:len(was)-1], i%(len(was)-1)
	}
	square := plane.IsRectangle(was) && (looped || r.Outline(s.episode()).Closed)
	if square {
		g.hint = "Drag this corner to resize the rectangle, or with Shift to move it alone. Click it and press " + s.keyName(ui.Delete) + " to remove it."
	}
	g.change = func(e *maps.Episode, to physics.Point) string {
		points := slices.Clone(was)
		points[i] = s.snap(to)
		if square && !f.Shift() {
			points = plane.PullCorner(was, i, points[i])
		}
		if wall, ok := s.hostOf(r); ok {
			points[i] = wall.At(min(s.snapLength(wall.Along(to)), wall.Length()))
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
func (s *Scene) hostOf(r draft.Ref) (draft.WallRun, bool) {
	e := s.episode()
	if r.List != draft.Terrain || e.Terrain[r.Index].Kind == physics.Ladder {
		return draft.WallRun{}, false
	}
	return draft.Host(e, &e.Terrain[r.Index])
}

func (s *Scene) splitGrip(r draft.Ref, i int) *grip {
	was := r.Outline(s.episode())
	g := &grip{label: "add a point", hint: "Drag or click to add a point here.", moves: s.carried()}
	split := func(e *maps.Episode, at physics.Point) {
		draft.Reshape(e, r, slices.Insert(slices.Clone(was.Points), i+1, at))
	}
	g.click = func() { s.draft.Edit(g.label, func(e *maps.Episode) { split(e, was.Edge(i).Middle()) }) }
	g.change = func(e *maps.Episode, to physics.Point) string {
		to = s.snap(to)
		split(e, to)
		return to.X.String() + ", " + to.Y.String()
	}
	return g
}
