package exchange

import (
	"cmp"
	"math"
	"slices"

	"deadair/maps"
	"deadair/physics"
)

// deepestDoorway is how far, in squares, a face of its wall may lie to either side of a door.
const deepestDoorway = .5 + detail

// doorway is a door or a window, and the walls that lie across it.
type doorway struct {
	from, to vec
	// stretches counts the segments of wall, and covered adds up their lengths along the door.
	stretches int
	covered   float64
	// least and most are how far to the door's right they lie.
	least, most float64
}

// local measures a point along the door, and to its right.
func (d *doorway) local(v vec) vec {
	way := d.from.toward(d.to)
	return vec{v.sub(d.from).dot(way), v.sub(d.from).dot(way.right())}
}

func (d *doorway) global(v vec) physics.Point {
	way := d.from.toward(d.to)
	return d.from.add(way.mul(v.x)).add(way.right().mul(v.y)).point()
}

// across returns the part of a segment that lies across the doorway, in local measure.
func (d *doorway) across(a, b physics.Point, depth float64) (enter, leave vec, ok bool) {
	parts := clipLine([]vec{d.local(inches(a)), d.local(inches(b))}, vec{0, -depth}, vec{d.from.dist(d.to), depth})
	if len(parts) == 0 {
		return enter, leave, false
	}
	enter, leave = parts[0][0], parts[0][1]
	return enter, leave, math.Abs(leave.x-enter.x) > max(rounding, enter.dist(leave)/2)
}

// pinch makes room for the doors and windows that no one straight wall can hold: those in a curved wall,
// or in one drawn as two faces. It draws the wall in to the opening's line, where it is cut,
// and so leaves a jamb to each side. It returns how many openings that was.
func pinch(lines, areas []maps.Terrain, scale float64) int {
	depth := deepestDoorway * scale
	var walls []*maps.Terrain
	for _, list := range [][]maps.Terrain{lines, areas} {
		for i := range list {
			if wallsOf(list[i]) != nil {
				walls = append(walls, &list[i])
			}
		}
	}
	all := looseDoorways(lines, scale)
	for _, t := range walls {
		for _, side := range wallsOf(*t) {
			for _, d := range all.beside(side, depth) {
				if enter, leave, ok := d.across(side[0], side[1], depth); ok {
					d.stretches++
					d.covered += math.Abs(leave.x - enter.x)
					d.least = min(d.least, enter.y, leave.y)
					d.most = max(d.most, enter.y, leave.y)
				}
			}
		}
	}
	for line, d := range all.of {
		straight := d.stretches < 2 || max(-d.least, d.most) <= rounding
		// A wall has one face or two. More than that is a tangle.
		faces := d.covered / d.from.dist(d.to)
		if straight || faces < .9 || faces > 4 || max(d.least, -d.most) > seatGap*scale {
			delete(all.of, line)
		}
	}
	for _, t := range walls {
		all.drawIn(t, depth)
	}
	return len(all.of)
}

// doorways finds doorways by their ends.
type doorways struct {
	ends tips
	of   map[*maps.Terrain]*doorway
}

// looseDoorways lists the straight openings that do not already fill a gap between walls.
func looseDoorways(lines []maps.Terrain, scale float64) doorways {
	all := doorways{tipsOf(lines, physics.Door, physics.Window), map[*maps.Terrain]*doorway{}}
	jambs := tipsOf(lines, physics.Wall)
	for _, end := range all.ends {
		if points := end.line.Points; len(points) == 2 && !jambs.anyNear(end.at, weldGap*scale) {
			all.of[end.line] = &doorway{from: inches(points[0]), to: inches(points[1]), least: math.Inf(1), most: math.Inf(-1)}
		}
	}
	return all
}

// beside lists the doorways that may lie along a segment, in order from its start.
func (all doorways) beside(side [2]physics.Point, depth float64) (found []*doorway) {
	// A segment in the middle of a wide door is far from both its ends.
	const widest = 4
	// No real wall has more, and a heap of doors must not cost time for each.
	most := 16 + int(4*side[0].Dist(side[1]).Inches()/depth)
	a, b := inches(side[0]), inches(side[1])
	for i := range all.ends.near(a, b, widest*depth) {
		if d := all.of[all.ends[i].line]; d != nil {
			found = append(found, d)
		}
		if len(found) == most {
			break
		}
	}
	way := a.toward(b)
	slices.SortFunc(found, func(d, e *doorway) int {
		apart := d.from.add(d.to).sub(e.from.add(e.to))
		return cmp.Or(cmp.Compare(apart.dot(way), 0), cmp.Compare(apart.cross(way), 0))
	})
	return slices.Compact(found)
}

// crossing is an unbroken stretch of one wall that lies across a doorway, in local measure.
type crossing struct {
	*doorway
	enter, leave vec
}

// route takes a wall in to the door's line, along it and out again. A wall that is
// within its own thickness of the door needs no jamb.
func (c crossing) route(thickness physics.Length) (points []physics.Point) {
	for i, v := range []vec{c.enter, {c.enter.x, 0}, {c.leave.x, 0}, c.leave} {
		if i == 1 || i == 2 || math.Abs(v.y) > thickness.Inches()/2 {
			points = append(points, c.global(v))
		}
	}
	return points
}

// drawIn moves each stretch of a wall that lies across a doorway onto the door's line.
func (all doorways) drawIn(t *maps.Terrain, depth float64) {
	points := []physics.Point{t.Points[0]}
	// last is the latest crossing, and start is where its route begins among the points.
	var last crossing
	start := 0
	for _, side := range wallsOf(*t) {
		for _, d := range all.beside(side, depth) {
			enter, leave, ok := d.across(side[0], side[1], depth)
			switch {
			case !ok:
				continue
			case d == last.doorway && enter.dist(last.leave) <= rounding:
				last.leave = leave
			default:
				last = crossing{d, enter, leave}
				start = len(points)
			}
			points = append(points[:start], last.route(t.Thickness)...)
		}
		points = append(points, side[1])
	}
	if last.doorway == nil {
		return
	}
	// An end that lay in a doorway would be left standing there, as a stub.
	for _, end := range []physics.Point{points[0], points[len(points)-1]} {
		if all.hold(end, depth) {
			points = slices.DeleteFunc(points, func(p physics.Point) bool { return inches(p).dist(inches(end)) <= 2*rounding })
		}
	}
	points = slices.Compact(points)
	if t.Kind.IsLine() && len(points) > 1 {
		t.Points = points
	} else if rings := untangle(points); len(rings) == 1 {
		t.Points = rings[0]
	}
}

// hold reports whether a point lies between the jambs of a doorway.
func (all doorways) hold(p physics.Point, depth float64) bool {
	return slices.ContainsFunc(all.beside([2]physics.Point{p, p}, depth), func(d *doorway) bool {
		v := d.local(inches(p))
		return v.x > rounding && v.x < d.from.dist(d.to)-rounding && math.Abs(v.y) <= depth
	})
}
