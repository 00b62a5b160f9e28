// Package cabin designs a fold-up card model of one of a table's buildings: a
// ring of walls with no floor, and a roof that lifts off. Lengths are millimetres.
package cabin

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"deadair/maps"
	"deadair/physics"
	"deadair/render/paint/internal/ink"
	"deadair/render/paint/kit/internal/pdf"
)

const (
	// The footprint's limits keep every part on one page.
	leastSpan, mostSpan = 2.5 * pdf.Inch, 8.001 * pdf.Inch
	mostLength          = 24 * pdf.Inch
	storey              = 2 * pdf.Inch
	// pitch is the roof's rise over its run: low, so that models can stand on it.
	pitch = .25
	// near is how far from a wall a door or a corner may lie, and still be on it.
	near = .2 * pdf.Inch
)

// Cabin is a building's measurements.
type Cabin struct {
	// Building is the piece that it stands for, or nil if it is the default cabin.
	Building *maps.Terrain
	// Length runs along the ridge, and Span across it.
	Length, Span float64
	eaves        float64
	// walls run anticlockwise on the map, so left to right as seen from outside.
	// The first is a long one.
	walls      [4]wall
	partitions []wall
}

type wall struct {
	name     string
	length   float64
	gable    bool
	openings []opening
}

// opening is a door or a window, measured from its wall's left end.
type opening struct {
	from, to float64
	door     bool
}

// Of models the first cabin on a table that suits, or else the first other
// building: one that is a rectangle of one or two storeys, and not too large.
func Of(e *maps.Episode) (Cabin, bool) {
	for _, anyStyle := range []bool{false, true} {
		for i := range e.Terrain {
			t := &e.Terrain[i]
			if t.Kind != physics.Building || !anyStyle && cmp.Or(t.Style, "cabin") != "cabin" {
				continue
			}
			if c, ok := measure(t, e.Terrain); ok {
				return c, true
			}
		}
	}
	return Cabin{}, false
}

// Default returns a cabin for a table that has none.
func Default() Cabin {
	piece := func(kind physics.Kind, xy ...float64) maps.Terrain {
		var points []physics.Point
		for p := range slices.Chunk(xy, 2) {
			points = append(points, physics.Point{X: physics.Inches(p[0]), Y: physics.Inches(p[1])})
		}
		return maps.NewTerrain(kind, "", points...)
	}
	c, _ := Of(&maps.Episode{Terrain: []maps.Terrain{
		piece(physics.Building, 0, 0, 6, 0, 6, 5, 0, 5), piece(physics.Door, 1, 5, 2.4, 5),
		piece(physics.Window, 3.4, 5, 5, 5), piece(physics.Window, 2.2, 0, 3.8, 0),
		piece(physics.Window, 0, 1.7, 0, 3.3), piece(physics.Window, 6, 1.7, 6, 3.3),
	}})
	c.Building = nil
	return c
}

func onPaper(p physics.Point) ink.Vec { return ink.V(p.X.Inches(), p.Y.Inches()).Mul(pdf.Inch) }

func measure(t *maps.Terrain, terrain []maps.Terrain) (Cabin, bool) {
	if len(t.Points) != 4 || t.Height < 1 || t.Height > 2 {
		return Cabin{}, false
	}
	corners := ink.Poly{onPaper(t.Points[0]), onPaper(t.Points[1]), onPaper(t.Points[2]), onPaper(t.Points[3])}
	side := func(i int) ink.Vec { return corners[(i+1)%4].Sub(corners[i]) }
	if side(0).Perp().Dot(side(1)) > 0 {
		slices.Reverse(corners)
	}
	// Start with the long wall that faces most nearly south, or else east.
	first := slices.MaxFunc([]int{0, 1, 2, 3}, func(i, j int) int {
		return cmp.Or(cmp.Compare(math.Round(side(i).Len()), math.Round(side(j).Len())), cmp.Compare(side(i).X-side(i).Y/2, side(j).X-side(j).Y/2))
	})
	corners = slices.Concat(corners[first:], corners[:first])
	c := Cabin{Building: t, Length: side(0).Len(), Span: side(1).Len(), eaves: float64(t.Height) * storey}
	square := side(0).Add(side(2)).Len() < 1 && math.Abs(side(0).Unit().Dot(side(1))) < 1
	if !square || c.Span < leastSpan || c.Span > mostSpan || c.Length > mostLength {
		return Cabin{}, false
	}
	for i := range c.walls {
		c.walls[i] = wall{
			name: facing(side(i).Perp()) + " wall", length: [2]float64{c.Length, c.Span}[i%2], gable: i%2 == 1,
			openings: openings(corners[i], corners[(i+1)%4], terrain),
		}
	}
	c.partitions = partitions(corners, terrain)
	return c, true
}

func facing(way ink.Vec) string {
	names := [...]string{"East", "South-east", "South", "South-west", "West", "North-west", "North", "North-east"}
	return names[int(math.Round(way.Angle()/ink.Turn*8)+8)%8]
}

// openings finds the doors and windows that lie on the wall from a to b.
func openings(a, b ink.Vec, terrain []maps.Terrain) (found []opening) {
	along := b.Sub(a).Unit()
	for _, t := range terrain {
		if t.Kind != physics.Door && t.Kind != physics.Window {
			continue
		}
		p, q := onPaper(t.Points[0]).Sub(a), onPaper(t.Points[len(t.Points)-1]).Sub(a)
		o := opening{max(min(p.Dot(along), q.Dot(along)), 0), min(max(p.Dot(along), q.Dot(along)), b.Sub(a).Len()), t.Kind == physics.Door}
		if math.Abs(p.Dot(along.Perp())) < near && math.Abs(q.Dot(along.Perp())) < near && o.to-o.from > 2*near {
			found = append(found, o)
		}
	}
	return found
}

// partitions finds each straight run of wall inside the building.
func partitions(corners ink.Poly, terrain []maps.Terrain) (found []wall) {
	for _, t := range terrain {
		for i := 1; t.Kind == physics.Wall && i < len(t.Points); i++ {
			a, b := onPaper(t.Points[i-1]), onPaper(t.Points[i])
			if corners.Dist(a) > near || corners.Dist(b) > near || corners.Dist(a.Lerp(b, .5)) > -near || b.Sub(a).Len() < pdf.Inch {
				continue
			}
			found = append(found, wall{
				name: "Inner wall, facing " + strings.ToLower(facing(b.Sub(a).Perp())), length: b.Sub(a).Len(), openings: openings(a, b, terrain),
			})
		}
	}
	return found
}

// rise is the height of the ridge above the eaves.
func (c Cabin) rise() float64 { return pitch * c.Span / 2 }
