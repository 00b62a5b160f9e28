package generate

import "deadair/physics"

// frame is a spot and a direction to measure from: u runs ahead, and v to the right.
type frame struct {
	origin  physics.Point
	bearing int
}

func (f frame) at(u, v physics.Length) physics.Point {
	const unit = int64(1000 * inch)
	way := physics.Bearing(f.bearing)
	x, y := int64(way.X), int64(way.Y)
	return f.origin.Add(physics.Point{
		X: physics.Length((x*int64(u) - y*int64(v)) / unit),
		Y: physics.Length((y*int64(u) + x*int64(v)) / unit),
	})
}

// moved returns the frame at u, v that is turned clockwise from f by some degrees.
func (f frame) moved(u, v physics.Length, degrees int) frame {
	return frame{f.at(u, v), (f.bearing + degrees + 360) % 360}
}

func (f frame) rect(u0, v0, u1, v1 physics.Length) []physics.Point {
	return []physics.Point{f.at(u0, v0), f.at(u1, v0), f.at(u1, v1), f.at(u0, v1)}
}

// box is a rectangle centred on f.
func (f frame) box(length, width physics.Length) []physics.Point {
	return f.rect(-length/2, -width/2, length/2, width/2)
}

// ring is an octagon centred on f.
func (f frame) ring(radius physics.Length) (points []physics.Point) {
	for degrees := 0; degrees < 360; degrees += 45 {
		points = append(points, f.moved(0, 0, degrees).at(radius, 0))
	}
	return points
}

func middle() physics.Point { return physics.Point{X: tableSide / 2, Y: tableSide / 2} }

// onTable reports whether p is at least margin from every edge.
func onTable(p physics.Point, margin physics.Length) bool {
	return min(p.X, p.Y, tableSide-p.X, tableSide-p.Y) >= margin
}

// toEdge is how far ahead of f the table ends, to the next half inch.
func (f frame) toEdge() (u physics.Length) {
	for onTable(f.at(u, 0), 0) {
		u += inch / 2
	}
	return u
}
