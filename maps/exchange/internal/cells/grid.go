// Package cells merges what is painted on a grid of tiles into a few lines and
// polygons. Each cell is divided into eight by eight dots, so that a tile may
// fill only a part of it. Coordinates are in cells.
package cells

import (
	"cmp"
	"image"
	"maps"
	"math"
	"slices"
)

// side is the dots along a cell's side, and Dot the width of one.
const (
	side = 8
	Dot  = 1.0 / side
)

// Point is a place, in cells.
type Point struct{ X, Y float64 }

// dots has a bit for each dot of a cell, by rows from the top left.
type dots uint64

const full = ^dots(0)

// Grid has the dots that are filled, by cell. It has no entry for an empty cell.
type Grid map[image.Point]dots

// locate returns the cell of a dot, and its bit there.
func locate(dot image.Point) (image.Point, dots) {
	return image.Pt(dot.X>>3, dot.Y>>3), 1 << (dot.Y&7*side + dot.X&7)
}

func (g Grid) has(dot image.Point) bool {
	cell, bit := locate(dot)
	return g[cell]&bit != 0
}

// dotAt returns the dot that a place lies in.
func dotAt(p Point) image.Point {
	return image.Pt(int(math.Floor(p.X*side)), int(math.Floor(p.Y*side)))
}

// Holds reports whether a place is filled.
func (g Grid) Holds(p Point) bool { return g.has(dotAt(p)) }

// Add fills what a pattern fills, moved by whole cells.
func (g Grid) Add(pattern Grid, by image.Point) {
	for cell, filled := range pattern {
		g[cell.Add(by)] |= filled
	}
}

// Remove empties what another grid fills.
func (g Grid) Remove(other Grid) {
	for cell := range g {
		g[cell] &^= other[cell]
		if g[cell] == 0 {
			delete(g, cell)
		}
	}
}

// Fill fills the dots whose centres are in a polygon. One so thin that it could pass between them is stroked too.
func (g Grid) Fill(ring []Point) {
	top, bottom := math.Inf(1), math.Inf(-1)
	var twiceArea, perimeter float64
	for i, a := range ring {
		b := ring[(i+1)%len(ring)]
		top, bottom = min(top, a.Y), max(bottom, a.Y)
		twiceArea += (a.X - b.X) * (a.Y + b.Y)
		perimeter += math.Hypot(b.X-a.X, b.Y-a.Y)
	}
	if math.Abs(twiceArea) < Dot*perimeter {
		g.Stroke(append(slices.Clone(ring), ring[0]))
	}
	var crossings []float64
	for y := firstDot(top); y < firstDot(bottom); y++ {
		level := (float64(y) + .5) * Dot
		crossings = crossings[:0]
		for i, a := range ring {
			if b := ring[(i+1)%len(ring)]; a.Y <= level != (b.Y <= level) {
				crossings = append(crossings, a.X+(b.X-a.X)*(level-a.Y)/(b.Y-a.Y))
			}
		}
		slices.Sort(crossings)
		for pair := range slices.Chunk(crossings, 2) {
			const tie = 1e-6 // a diagonal runs through the centres, and has them all
			g.fillRow(y, firstDot(pair[0]-tie), firstDot(pair[1]+tie))
		}
	}
}

// firstDot returns the first whose centre is at or past a coordinate.
func firstDot(v float64) int { return int(math.Ceil(v*side - .5)) }

func (g Grid) fillRow(y, from, to int) {
	for from < to {
		n := min(to-from, side-from&7)
		cell, bit := locate(image.Pt(from, y))
		g[cell] |= bit * (1<<n - 1)
		from += n
	}
}

// Stroke fills the dots that a line passes through.
func (g Grid) Stroke(line []Point) {
	for i := 1; i < len(line); i++ {
		a, b := line[i-1], line[i]
		steps := math.Ceil(max(math.Abs(b.X-a.X), math.Abs(b.Y-a.Y))*side) + 1
		for k := range int(steps) + 1 {
			t := float64(k) / steps
			cell, bit := locate(dotAt(Point{a.X + (b.X-a.X)*t, a.Y + (b.Y-a.Y)*t}))
			g[cell] |= bit
		}
	}
}

// cells lists those with anything in them, by rows.
func (g Grid) cells() []image.Point {
	return slices.SortedFunc(maps.Keys(g), func(a, b image.Point) int { return cmp.Or(a.Y-b.Y, a.X-b.X) })
}

// Parts splits a grid into the groups of cells that touch, if only at a corner.
func (g Grid) Parts() []Grid {
	var parts []Grid
	left := maps.Clone(g)
	for _, first := range g.cells() {
		if left[first] == 0 {
			continue
		}
		part := Grid{}
		for next := []image.Point{first}; len(next) > 0; {
			cell := next[len(next)-1]
			next = next[:len(next)-1]
			if left[cell] == 0 {
				continue
			}
			part[cell] = left[cell]
			delete(left, cell)
			for i := range 9 {
				if near := cell.Add(image.Pt(i%3-1, i/3-1)); left[near] != 0 {
					next = append(next, near)
				}
			}
		}
		parts = append(parts, part)
	}
	return parts
}
