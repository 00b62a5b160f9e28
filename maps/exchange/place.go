package exchange

import (
	"slices"

	"deadair/maps"
	"deadair/physics"
)

// thinnest is the least thickness of an imported line, in inches.
const thinnest = .05

// place converts squares of the file to inches of the table.
func (b builder) place(v vec) vec { return v.sub(b.origin).mul(b.scale) }

func (b builder) holds(v vec) bool {
	sides := sidesOf(vec{}, b.table)
	return !slices.ContainsFunc(sides[:], func(depth func(vec) float64) bool { return depth(v) < 0 })
}

// lines returns the parts of a line that are on the table.
func (b builder) lines(s shape) []maps.Terrain {
	if s.width > 0 {
		s.Thickness = physics.Inches(max(thinnest, min(s.width*b.scale, maps.MaxThickness.Inches())))
	}
	outline := slices.Compact(mapped(s.outline, b.place))
	var parts []maps.Terrain
	for _, part := range clipLine(outline, vec{}, b.table) {
		s.Points = slices.Compact(mapped(part, vec.point))
		if len(s.Points) > 1 {
			parts = append(parts, s.Terrain)
		}
	}
	b.account(outline, len(parts), noun(s.Kind))
	return parts
}

// rings returns simple polygons that cover the part of an outline on the table.
func (b builder) rings(outline []vec, noun string) []physics.Polygon {
	outline = mapped(outline, b.place)
	rings := untangle(b.simplifiedRing(mapped(clipRing(outline, vec{}, b.table), vec.point)))
	rings = slices.DeleteFunc(rings, func(r physics.Polygon) bool {
		return area(mapped(r, inches)) < detail*detail*b.scale*b.scale
	})
	if len(rings) > 1 {
		b.notes.add(1, "Split %s into simple parts, where an outline met itself or the table's edge.", noun)
	}
	b.account(outline, len(rings), noun)
	return rings
}

// account notes what became of an outline, given how many parts of it were kept.
func (b builder) account(outline []vec, kept int, noun string) {
	switch off := slices.ContainsFunc(outline, func(v vec) bool { return !b.holds(v) }); {
	case off && kept == 0:
		b.notes.add(1, "Left out %s that lay off the table.", noun)
	case off:
		b.notes.add(1, "Cut %s at the table's edge.", noun)
	case kept == 0:
		b.notes.add(1, "Left out %s of no size.", noun)
	}
}

func noun(k physics.Kind) string {
	if k == physics.Rough || k == physics.Water {
		return string(k) + " area"
	}
	return string(k)
}
