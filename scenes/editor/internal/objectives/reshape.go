package objectives

import (
	"slices"

	"deadair/maps"
	"deadair/physics"
	"deadair/scenes/editor/internal/draft"
)

// Shape is one of the three ways to give a zone.
type Shape int

// The shapes.
const (
	Outline Shape = iota
	Circle
	Near
)

// ShapeOf tells how a zone is given.
func ShapeOf(z *maps.Zone) Shape {
	switch {
	case z.At != nil:
		return Circle
	case len(z.Near) > 0:
		return Near
	}
	return Outline
}

// Reshape gives a zone another shape, as near as can be to where it was.
func Reshape(e *maps.Episode, zone int, to Shape) {
	const usual = 3 * physics.Inch
	z := &e.Zones[zone]
	size := physics.Point{X: e.Table.Width, Y: e.Table.Depth}
	edges := draft.Edges()
	middles := []physics.Point{{X: size.X / 2}, {X: size.X, Y: size.Y / 2}, {X: size.X / 2, Y: size.Y}, {Y: size.Y / 2}}
	at := physics.Point{X: size.X / 2, Y: size.Y / 2}
	radius := max(z.Within, usual)
	switch {
	case z.At != nil:
		at = *z.At
	case len(z.Points) > 0:
		lo, hi := z.Points.Bounds()
		at = z.Points.Centre()
		radius = min(hi.X-lo.X, hi.Y-lo.Y) / 2
	case len(z.Near) > 0 && slices.Contains(edges, z.Near[0]):
		at = middles[slices.Index(edges, z.Near[0])]
	}
	at = clampToTable(size, at)
	shaped := maps.Zone{At: &at, Within: radius}
	switch corner := (physics.Point{X: radius, Y: radius}); to {
	case Outline:
		shaped = rectangle(clampToTable(size, at.Sub(corner)), clampToTable(size, at.Add(corner)))
	case Near:
		gaps := []physics.Length{at.Y, size.X - at.X, size.Y - at.Y, at.X}
		shaped = maps.Zone{Near: []maps.ID{edges[slices.Index(gaps, slices.Min(gaps))]}, Within: usual}
	}
	shaped.ID = z.ID
	*z = shaped
}

// Resize changes the table's size. On a bare table the zones, items, switches and posts
// keep their places in proportion. Among terrain they stay where they are,
// unless that is now off the table.
func Resize(e *maps.Episode, size physics.Point) {
	was := physics.Point{X: e.Table.Width, Y: e.Table.Depth}
	e.Table.Width, e.Table.Depth = size.X, size.Y
	scale := func(p physics.Point) physics.Point {
		part := func(l, now, was physics.Length) physics.Length {
			return physics.Length(int64(l) * int64(now) / int64(was))
		}
		return physics.Point{X: part(p.X, size.X, was.X), Y: part(p.Y, size.Y, was.Y)}
	}
	bare := len(e.Terrain) == 0
	move := func(p *physics.Point) {
		if bare {
			*p = scale(*p)
		}
		*p = clampToTable(size, *p)
	}
	for _, z := range e.Zones {
		if z.At != nil {
			move(z.At)
		}
		if len(z.Points) == 0 {
			continue
		}
		// An outline slides back from the new edge, and keeps its shape.
		lo, hi := z.Points.Bounds()
		slide := physics.Point{X: max(min(min(hi.X, was.X)-size.X, lo.X), 0), Y: max(min(min(hi.Y, was.Y)-size.Y, lo.Y), 0)}
		for i, p := range z.Points {
			z.Points[i] = p.Sub(slide)
			if bare {
				z.Points[i] = scale(p)
			}
		}
	}
	for i := range e.Items {
		move(&e.Items[i].At)
	}
	for i := range e.Switches {
		move(&e.Switches[i].At)
	}
	for _, side := range e.Sides {
		for i := range side.Posts {
			move(&side.Posts[i].At)
		}
	}
}

// clampToTable returns the nearest spot on a table.
func clampToTable(size, p physics.Point) physics.Point {
	return physics.Point{X: min(max(p.X, 0), size.X), Y: min(max(p.Y, 0), size.Y)}
}
