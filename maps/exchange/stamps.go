package exchange

import (
	"cmp"
	"fmt"
	"image"

	"deadair/maps"
	"deadair/maps/exchange/internal/cells"
	"deadair/maps/exchange/internal/tiled"
	"deadair/physics"
)

// mostStamped bounds the cells that terrain covers, each counted as often as it is covered.
const mostStamped = 1_000_000

var errStamped = fmt.Errorf("the map is more than a table can hold: the limit is %d tiles of terrain", mostStamped)

// stamps collects the terrain that is painted as tiles, on a grid for each sort of piece.
type stamps struct {
	// sorts are in the order first met, and grids has each one's by its description.
	sorts []stamped
	grids map[string]cells.Grid
	spent float64
}

// stamped is a piece with no outline, and where it has been painted.
type stamped struct {
	shape
	grid cells.Grid
}

func (s *stamps) spend(cells float64) error {
	s.spent += cells
	if !(s.spent <= mostStamped) {
		return errStamped
	}
	return nil
}

// gridFor returns the grid of the pieces that have a meaning and some properties.
func (t *tiledMap) gridFor(m meaning, ps inherited) cells.Grid {
	if m.kind == physics.Wall {
		m.style = cmp.Or(m.style, "stone")
	}
	// The width is a stand-in, which a thickness among the properties clears.
	s := shape{Terrain: maps.NewTerrain(m.kind, m.style), width: 1}
	ps.apply(&s, &t.notes)
	key := fmt.Sprint(s)
	if t.grids[key] == nil {
		t.grids[key] = cells.Grid{}
		t.sorts = append(t.sorts, stamped{s, t.grids[key]})
	}
	return t.grids[key]
}

// merge makes pieces of what has been stamped. Doors and windows take their cells from the walls.
func (t *tiledMap) merge() error {
	openings := cells.Grid{}
	corners := 0
	for _, s := range t.sorts {
		corners += s.grid.Corners()
		if isOpening(s.Kind) {
			openings.Add(s.grid, image.Point{})
		}
	}
	if corners > 2*maps.MaxPoints {
		return errTooMuch
	}
	walls := cells.Grid{}
	t.solid = func(v vec) bool { return walls.Holds(cells.Point{X: v.x, Y: v.y * t.Grid.X / t.Grid.Y}) }
	for _, s := range t.sorts {
		if terrainOf(s.Kind, "").isBarrier() || s.Kind == physics.Rock {
			s.grid.Remove(openings)
		}
		if s.Kind == physics.Wall && s.width > 0 {
			walls.Add(s.grid, image.Point{})
		}
		for _, part := range s.grid.Parts() {
			t.mergePart(s.shape, part)
		}
	}
	return nil
}

// mergePart makes pieces of cells that touch. A wall one tile thick runs down the middle of
// its tiles. A thicker one is a thin wall round its outline, which leaves its picture in view.
func (t *tiledMap) mergePart(s shape, part cells.Grid) {
	fills := s.Kind == physics.Wall && s.width > 0
	s.width = 0
	var lines [][]cells.Point
	switch spines := part.Spines(); {
	case !s.Kind.IsLine():
		lines = part.Polygons(maps.MaxOutline / 2)
	case isOpening(s.Kind) || s.Kind == physics.Ladder:
		for _, box := range part.Boxes() {
			lo, hi := bounds(t.traced(box))
			f := boxed(hi.sub(lo), tiled.Rectangle).moved(lo.add)
			t.addShape(f.shape(s.Terrain), f)
		}
	case spines != nil && (!fills || t.Grid.X == t.Grid.Y):
		lines = spines
		if fills {
			s.width = 1
		}
	default:
		lines = part.Outlines()
		if fills {
			s.width = cells.Dot
		}
	}
	for _, line := range lines {
		s.outline = smoothed(t.traced(line))
		t.shapes = append(t.shapes, s)
	}
}

// traced converts cells to squares.
func (t *tiledMap) traced(line []cells.Point) []vec {
	return mapped(line, func(p cells.Point) vec { return vec{p.X, p.Y * t.Grid.Y / t.Grid.X} })
}

// smoothed makes slopes of the steps, a dot high, that a slanting collision shape leaves.
func smoothed(line []vec) []vec {
	first := line[0]
	kept := simplify(mapped(line, func(v vec) physics.Point { return v.sub(first).point() }), .9*cells.Dot)
	return mapped(kept, func(p physics.Point) vec { return inches(p).add(first) })
}
