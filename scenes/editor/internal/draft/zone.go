package draft

import (
	"slices"

	"deadair/maps"
	"deadair/maps/plane"
	"deadair/physics"
)

// ZoneParts returns polygons that approximate a zone. Round a concave piece they are too large.
func ZoneParts(e *maps.Episode, z *maps.Zone) (parts [][]physics.Point) {
	const corners, least = 48, physics.Inch / 8
	switch {
	case len(z.Points) > 0:
		return [][]physics.Point{z.Points}
	case z.At != nil:
		return [][]physics.Point{plane.Ring(*z.At, max(z.Within, least), corners)}
	}
	for _, name := range z.Near {
		if isEdge(name) {
			parts = append(parts, strip(Table(e), name, max(z.Within, least)).Corners())
			continue
		}
		_, byID := Terrain.Find(e, name)
		for _, t := range e.Terrain {
			if len(t.Points) > 0 && (t.ID == name || !byID && maps.ID(t.Style) == name) {
				parts = append(parts, plane.Halo(t.Points, max(z.Within+t.Thickness/2, least)))
			}
		}
	}
	return parts
}

func strip(table physics.Box, edge maps.ID, width physics.Length) physics.Box {
	b := table
	switch edge {
	case maps.North:
		b.Hi.Y = width
	case maps.East:
		b.Lo.X = b.Hi.X - width
	case maps.South:
		b.Lo.Y = b.Hi.Y - width
	default:
		b.Hi.X = width
	}
	return physics.Box{Lo: table.Clamp(b.Lo), Hi: table.Clamp(b.Hi)}
}

// ZoneTop returns the middle of the north side of a zone's first part, and the depth of that.
func ZoneTop(e *maps.Episode, z *maps.Zone) (physics.Point, physics.Length) {
	parts := ZoneParts(e, z)
	if len(parts) == 0 {
		return Table(e).Middle(), 0
	}
	o := plane.Outline{Points: parts[0], Closed: true}
	box := physics.Around(parts[0]...)
	top := physics.Point{X: box.Middle().X, Y: box.Lo.Y}
	i, _ := o.Nearest(top)
	return Table(e).Clamp(o.Edge(i).At(o.Edge(i).Along(top))), box.Size().Y
}

// Extent returns points that span a thing as it is drawn.
func (r Ref) Extent(e *maps.Episode) []physics.Point {
	if r.List == Zones {
		return slices.Concat(ZoneParts(e, &e.Zones[r.Index])...)
	}
	return r.Spots(e)
}
