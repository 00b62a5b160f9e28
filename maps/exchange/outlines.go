package exchange

import (
	"slices"

	"deadair/maps"
	"deadair/physics"
)

// usualThickness is that of a wall whose map gives it none. It does not grow with the scale.
var usualThickness = maps.NewTerrain(physics.Wall, "").Thickness

// outlinesOf returns the lines that bound a wall, a building, a rock or a prop,
// less what doors and windows cut away. A wall is its centre line, unless it is to be thick.
func outlinesOf(table *physics.Table, id physics.PieceID, thick bool) (lines [][]physics.Point) {
	switch p := table.Piece(id); {
	case p.Kind == physics.Rock || p.Kind == physics.Prop:
		return [][]physics.Point{closed(p.Points)}
	case p.Kind != physics.Wall && p.Kind != physics.Building:
		return nil
	case !thick:
		return runsAlong(table.Spans(id))
	default:
		for _, run := range runsAlong(table.Spans(id)) {
			lines = append(lines, widened(run, p.Thickness.Inches()/2)...)
		}
		return lines
	}
}

func closed[T any](ring []T) []T { return slices.Concat(ring, ring[:1]) }

// runsAlong strings together the spans that follow on from one another.
func runsAlong(spans [][2]physics.Point) (runs [][]physics.Point) {
	for i, span := range spans {
		if i == 0 || spans[i-1][1] != span[0] {
			runs = append(runs, []physics.Point{span[0]})
		}
		runs[len(runs)-1] = append(runs[len(runs)-1], span[1])
	}
	if last := len(runs) - 1; last > 0 && spans[len(spans)-1][1] == spans[0][0] {
		runs[0] = append(runs[last], runs[0][1:]...)
		runs = runs[:last]
	}
	return runs
}

// widened returns the outline of a thick wall, or both outlines if it is a ring.
func widened(run []physics.Point, half float64) [][]physics.Point {
	line := mapped(run, inches)
	right := offset(line, half)
	slices.Reverse(line)
	left := offset(line, half)
	if run[0] == run[len(run)-1] {
		return [][]physics.Point{right, left}
	}
	return [][]physics.Point{closed(append(right, left...))}
}

// offset moves a line to its right. Bends are mitred, or bevelled if they are sharp, as a wall's are.
func offset(line []vec, by float64) (moved []physics.Point) {
	last := len(line) - 1
	normal := func(span int) vec {
		if line[0] == line[last] {
			span = (span + last) % last
		}
		span = max(0, min(span, last-1))
		return line[span].toward(line[span+1]).right()
	}
	for i, p := range line {
		before, after := normal(i-1), normal(i)
		if cos := before.dot(after); cos >= -.5 {
			moved = append(moved, p.add(before.add(after).mul(by/(1+cos))).point())
		} else {
			moved = append(moved, p.add(before.mul(by)).point(), p.add(after.mul(by)).point())
		}
	}
	return moved
}
