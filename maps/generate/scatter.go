package generate

import (
	"deadair/maps"
	"deadair/physics"
)

// growth is a kind of terrain to scatter: up to count patches, with radii from
// large down to small as the room runs out.
type growth struct {
	kind         physics.Kind
	styles       []maps.Style
	count        int
	small, large physics.Length
}

func styles(s ...maps.Style) []maps.Style { return s }

func (l *lot) scatter(growths ...growth) {
	const tries = 500
	for _, g := range growths {
		for try, left := physics.Length(0), g.count; try < tries && left > 0; try++ {
			radius := l.length(g.small, g.large-(g.large-g.small)*try/tries)
			at := physics.Point{X: l.length(inch, tableSide-inch), Y: l.length(inch, tableSide-inch)}
			// Whatever stops a base leaves room for one to pass.
			room := radius
			switch g.kind {
			case physics.Rock, physics.Prop:
				room += inch
			case physics.Wood:
				room -= radius / 6 // its outline seldom reaches so far
			}
			if l.free(at, room) && (g.kind == physics.Wood || onTable(at, room)) {
				l.add(g.kind, Pick(l.Dice, g.styles...), l.patch(g.kind, at, radius)...)
				l.take(at, min(radius, room))
				left--
			}
		}
	}
}

// patch returns an outline that suits a kind of terrain, within radius of a spot.
func (l *lot) patch(kind physics.Kind, at physics.Point, radius physics.Length) (points []physics.Point) {
	f := frame{at, l.Roll(0, 359)}
	switch kind {
	case physics.Prop:
		return f.ring(radius)
	case physics.Ruin:
		return f.box(radius*3/2, radius*6/5)
	}
	// The corners go round the centre in order, so the outline cannot cross itself.
	corners := min(6+int(radius/inch)*2, 12)
	squash := l.length(70, 100)
	for i := range corners {
		way := physics.Bearing(360*i/corners + l.Roll(0, 12))
		reach := l.length(radius*4/5, radius)
		points = append(points, f.at(way.X/inch*reach/1000, way.Y/inch*reach/1000*squash/100))
	}
	return points
}
