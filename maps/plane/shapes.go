package plane

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"deadair/physics"
)

// Ring returns the corners of a regular polygon.
func Ring(centre physics.Point, radius physics.Length, corners int) []physics.Point {
	points := make([]physics.Point, corners)
	for i := range points {
		points[i] = Turn(centre, (float64(i)+0.5)*360/float64(corners))(centre.Add(physics.Point{X: radius}))
	}
	return points
}

// Blob returns an uneven round outline that nearly fills a box.
func Blob(b physics.Box, seed uint64) []physics.Point {
	const grain = 50
	r := rand.New(rand.NewPCG(seed, 0))
	size := b.Size()
	points := make([]physics.Point, min(7+int((size.X+size.Y)/(3*physics.Inch)), 18))
	for i := range points {
		sin, cos := math.Sincos((float64(i) + 0.4*r.Float64()) * 2 * math.Pi / float64(len(points)))
		reach := 0.5 - 0.08*r.Float64()
		points[i] = OnGrid(b.Middle().Add(point(cos*reach*size.X.Inches(), sin*reach*size.Y.Inches())), grain)
	}
	return points
}

// Band returns the outline of a strip along a line, with mitred corners. It
// crosses itself if the line does, or bends too tightly for the width.
func Band(line []physics.Point, width physics.Length) []physics.Point {
	n := len(line)
	half := width / 2
	outline := make([]physics.Point, 2*n)
	for i, p := range line {
		before := Edge{line[max(i-1, 0)], line[max(i, 1)]}.Across(half)
		after := Edge{line[min(i, n-2)], line[min(i+1, n-1)]}.Across(half)
		mean := Edge{before, after}.Middle()
		square := float64(half) * float64(half)
		k := square / max(dot(mean, mean), square/9)
		out := point(mean.X.Inches()*k, mean.Y.Inches()*k)
		outline[i], outline[2*n-1-i] = p.Sub(out), p.Add(out)
	}
	return outline
}

// Halo returns the convex outline that keeps a distance from some points.
func Halo(points []physics.Point, reach physics.Length) []physics.Point {
	const corners = 24
	var all []physics.Point
	for _, p := range hull(slices.Clone(points)) {
		all = append(all, Ring(p, reach, corners)...)
	}
	return hull(all)
}

// hull returns the convex hull, by the monotone chain. It reorders the points.
func hull(points []physics.Point) (outline []physics.Point) {
	slices.SortFunc(points, func(a, b physics.Point) int { return cmp.Or(cmp.Compare(a.X, b.X), cmp.Compare(a.Y, b.Y)) })
	points = slices.Compact(points)
	if len(points) < 3 {
		return points
	}
	for range 2 {
		start := len(outline)
		for _, p := range points {
			for n := len(outline); n >= start+2 && Bend(outline[n-2], outline[n-1], p) <= 0; n-- {
				outline = outline[:n-1]
			}
			outline = append(outline, p)
		}
		outline = outline[:len(outline)-1]
		slices.Reverse(points)
	}
	return outline
}
