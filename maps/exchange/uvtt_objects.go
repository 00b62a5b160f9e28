package exchange

import (
	"slices"

	"deadair/maps"
	"deadair/physics"
)

// Universal VTT says only that its objects stop sight. Most are furniture and become
// rocks, but some programs put all their walls among them.

// addObject makes a wall of a straight outline. What any other is depends on its
// surroundings: see [builder.sortObjects].
func (s *sketch) addObject(outline []vec) {
	if !flat(outline) {
		s.objects = append(s.objects, outline)
		return
	}
	for _, line := range tracedOnce(outline) {
		s.add(stoneWall(), line)
	}
}

func stoneWall() maps.Terrain { return maps.NewTerrain(physics.Wall, "stone") }

// tracedOnce returns the runs of a line, less the segments that it has been along before.
func tracedOnce(line []vec) (runs [][]vec) {
	traced := map[[2]vec]bool{}
	broken := true
	for i := 1; i < len(line); i++ {
		a, b := line[i-1], line[i]
		switch {
		case traced[[2]vec{a, b}]:
			broken = true
		case broken:
			runs = append(runs, []vec{a, b})
			broken = false
		default:
			runs[len(runs)-1] = append(runs[len(runs)-1], b)
		}
		traced[[2]vec{a, b}] = true
		traced[[2]vec{b, a}] = true
	}
	return runs
}

func lengthOf(lines ...[]vec) (length float64) {
	for _, line := range lines {
		for i := 1; i < len(line); i++ {
			length += line[i-1].dist(line[i])
		}
	}
	return length
}

// retraces reports whether a line goes back along itself, by the same points or by others.
func retraces(line []vec) bool {
	line = slices.Compact(slices.Clone(line))
	for i := 2; i < len(line); i++ {
		a, b, c := line[i-2], line[i-1], line[i]
		if min(a.dist(b), b.dist(c)) >= hatch && min(c.dist(c.onto(a, b)), a.dist(a.onto(b, c))) <= detail {
			return true
		}
	}
	return lengthOf(line)-lengthOf(tracedOnce(line)...) >= hatch
}

// leavesDoorway reports whether an outline goes round a room, and stops a little short.
func leavesDoorway(outline []vec) bool {
	const smallestRoom = 9 // squares
	gap := outline[0].dist(outline[len(outline)-1])
	return gap >= squeeze && gap <= min(lengthOf(outline)/8, 3) && area(outline) >= smallestRoom &&
		flat([]vec{outline[1], outline[0], outline[len(outline)-1], outline[len(outline)-2]})
}

// sortObjects makes each object a rock, or walls, given the map's other lines.
func (b builder) sortObjects(lines []maps.Terrain) (shapes []shape) {
	if len(b.objects) == 0 {
		return nil
	}
	doors := unwalled(lines, seatGap*b.scale)
	things := tipsOf(lines, physics.Wall, physics.Door, physics.Window)
	for _, outline := range b.objects {
		things = append(things, tip{at: b.place(outline[0])})
	}
	things.sort()
	for _, outline := range b.objects {
		switch ring := closed(mapped(outline, b.place)); {
		case retraces(outline) || leavesDoorway(outline):
			for _, line := range tracedOnce(outline) {
				shapes = append(shapes, shape{Terrain: stoneWall(), outline: line})
			}
		case doors.bothEndsNear(ring, deepestDoorway*b.scale) || b.surrounds(ring, things):
			shapes = append(shapes, shape{Terrain: stoneWall(), outline: closed(outline)})
		default:
			shapes = append(shapes, shape{Terrain: maps.NewTerrain(physics.Rock, ""), outline: outline})
		}
	}
	return shapes
}

// unwalled lists the ends of doors and windows that have no wall within reach.
func unwalled(lines []maps.Terrain, reach float64) tips {
	ends := tipsOf(lines, physics.Door, physics.Window)
	for _, t := range lines {
		for _, side := range wallsOf(t) {
			for i := range ends.near(inches(side[0]), inches(side[1]), reach) {
				ends[i].line = nil
			}
		}
	}
	return slices.DeleteFunc(ends, func(t tip) bool { return t.line == nil })
}

// bothEndsNear reports whether any line has both its ends within reach of an outline.
func (all tips) bothEndsNear(outline []vec, reach float64) bool {
	met := map[*maps.Terrain]int{}
	for k := 1; k < len(outline); k++ {
		for i := range all.near(outline[k-1], outline[k], reach) {
			if other, ok := met[all[i].line]; ok && other != i {
				return true
			}
			met[all[i].line] = i
		}
	}
	return false
}

// surrounds reports whether a ring is as large as a hall, and has something well inside it.
func (b builder) surrounds(ring []vec, things tips) bool {
	const hall, tries = 25, 100 // squares, and things
	ring = clipRing(ring, vec{}, b.table)
	if area(ring) < hall*b.scale*b.scale {
		return false
	}
	floor := physics.Polygon(mapped(ring, vec.point))
	lo, hi := bounds(ring)
	centre := lo.lerp(hi, .5)
	tried := 0
	for i := range things.near(centre, centre, centre.dist(hi)) {
		if !b.holds(things[i].at) {
			continue
		}
		if at := things[i].at.point(); floor.Contains(at) && floor.GapTo(at).Inches() >= aisle*b.scale {
			return true
		}
		tried++
		if tried == tries {
			break
		}
	}
	return false
}
