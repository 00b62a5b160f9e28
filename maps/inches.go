package maps

import (
	"fmt"
	"slices"
	"strconv"

	"deadair/maps/internal/form"
	"deadair/physics"
)

// inches is a length from lo to hi, kept to the nearest thousandth.
func inches(lo, hi physics.Length) form.Type[physics.Length] {
	return form.Type[physics.Length]{
		Shape: form.Shape{Type: "number", Min: lo.Inches(), Max: hi.Inches()},
		Read: func(r *form.Reader, n *form.Node) physics.Length {
			v, ok := n.Number()
			if !ok || v < lo.Inches() || v > hi.Inches() {
				r.Expect(n, fmt.Sprintf("a number of inches from %s to %s", decimal(lo), decimal(hi)))
				return 0
			}
			return physics.Inches(v)
		},
		Write: decimal,
	}
}

// reach is a distance across the table, which may be nothing.
func reach() form.Type[physics.Length] { return inches(0, 2*MaxTable) }

func decimal(l physics.Length) string { return strconv.FormatFloat(l.Inches(), 'f', -1, 64) }

func pair(p physics.Point) string { return "[" + decimal(p.X) + ", " + decimal(p.Y) + "]" }

// point is written [x, y].
func point() form.Type[physics.Point] {
	// A draft may have things that were dragged far off the table.
	coordinate, astray := inches(-overhang, MaxTable+overhang), inches(-10*MaxTable, 10*MaxTable)
	return form.Type[physics.Point]{
		Shape: form.Shape{Type: "array", Item: &coordinate.Shape, Min: 2, Max: 2},
		Read: func(r *form.Reader, n *form.Node) physics.Point {
			xy, ok := n.Items()
			if !ok || len(xy) != 2 {
				r.Expect(n, "a point like [10, 20.5]")
				return physics.Point{}
			}
			if r.Draft {
				return physics.Point{X: astray.Read(r, xy[0]), Y: astray.Read(r, xy[1])}
			}
			return physics.Point{X: coordinate.Read(r, xy[0]), Y: coordinate.Read(r, xy[1])}
		},
		Write: pair,
	}
}

// tidy drops the repeats that drawing programs and people leave in outlines.
// A line may end where it began; a polygon does so without saying.
func (e *Episode) tidy() {
	for i := range e.Terrain {
		t := &e.Terrain[i]
		t.Points = withoutRepeats(t.Points, !t.Kind.IsLine())
	}
	for i := range e.Zones {
		e.Zones[i].Points = withoutRepeats(e.Zones[i].Points, true)
	}
}

func withoutRepeats(points []physics.Point, closed bool) []physics.Point {
	points = slices.Compact(points)
	if last := len(points) - 1; closed && last > 0 && points[0] == points[last] {
		return points[:last]
	}
	return points
}
