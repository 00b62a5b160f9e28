package exchange

import (
	"image"
	"math"
	"slices"

	"deadair/maps/exchange/internal/cells"
	"deadair/maps/exchange/internal/tiled"
	"deadair/physics"
)

// tileMeaning returns the terrain that a tile in a layer is, or no sense if it is none.
func (t *tiledMap) tileMeaning(tile *tiled.Tile, l *layer) meaning {
	ps := inherited{tile.Properties, tile.Shared}
	own := marked(ps, tile.Class, tile.SharedClass).ofTiles()
	m := l.forced(refined(own, l.label))
	stops := m.isBarrier() || isOpening(m.kind) || m.isOneOf(physics.Rock, physics.Prop, physics.Ladder)
	switch {
	case l.chosen() && l.Role != Auto:
	case own.sense == meansMarker, ps.isOpen() && (m.isBarrier() || m.sense != meansTerrain):
		return meaning{}
	case m.sense == meansSolid, t.hasShapes(tile) && !stops && own.sense != meansTerrain:
		return terrainOf(physics.Wall, "")
	case m.sense != meansTerrain:
		return meaning{}
	}
	return m
}

// collides reports whether one of the shapes in a tile is in the way, as a sensor or a point is not.
func collides(o *tiled.Object) bool {
	return !isPoint(o) && o.Shape != tiled.Text && marked(nil, o.Class).sense != meansMarker && !inherited{o.Properties}.isOpen()
}

// collidersOf returns a tile's shapes that collide.
func (t *tiledMap) collidersOf(tile *tiled.Tile) []*tiled.Object {
	shapes, met := t.colliders[tile]
	if !met {
		shapes = slices.DeleteFunc(slices.Clone(tile.Shapes), func(o *tiled.Object) bool { return !collides(o) })
		t.colliders[tile] = shapes
	}
	return shapes
}

func (t *tiledMap) hasShapes(tile *tiled.Tile) bool { return len(t.collidersOf(tile)) > 0 }

// addTiles stamps each of a layer's tiles on the grid for its kind of terrain.
func (t *tiledMap) addTiles(l *layer) error {
	type stamp struct{ grid, pattern cells.Grid }
	stamps := map[*tiled.Cell]stamp{}
	// The layer's offset is some whole cells, and a rest that each pattern takes in.
	whole := image.Pt(int(math.Floor(l.source.Offset.X/t.Grid.X)), int(math.Floor(l.source.Offset.Y/t.Grid.Y)))
	inCells := func(p tiled.Point) vec {
		return vec{(p.X+l.source.Offset.X)/t.Grid.X - float64(whole.X), (p.Y+l.source.Offset.Y)/t.Grid.Y - float64(whole.Y)}
	}
	for at, c := range l.source.Cells() {
		s, met := stamps[c]
		if !met {
			if m := t.tileMeaning(c.Tile, l); m.sense == meansTerrain {
				s = stamp{t.gridFor(m, slices.Concat(inherited{c.Properties, c.Shared}, l.properties)), cells.Grid{}}
				if err := t.fill(s.pattern, t.footprint(c, m, inCells)); err != nil {
					return err
				}
			}
			stamps[c] = s
		}
		if err := t.spend(float64(len(s.pattern))); err != nil {
			return err
		}
		s.grid.Add(s.pattern, at.Add(whole))
	}
	return nil
}

// footprint returns what a tile in a layer covers: its collision shapes, or else the ground that it stands on.
func (t *tiledMap) footprint(c *tiled.Cell, m meaning, inCells func(tiled.Point) vec) []figure {
	if t.hasShapes(c.Tile) && !isOpening(m.kind) {
		return t.shapesOf(c, inCells)
	}
	// A large tile is as deep as it is wide, and the rest is its height. One with an offset is meant to overhang its cell.
	size := vecOf(t.Grid)
	if lo, hi := bounds(boxed(vecOf(c.Size), tiled.Rectangle).placed(c.Place).outline); c.Offset == (tiled.Point{}) {
		across := max(1, math.Floor((hi.x-lo.x)/size.x))
		size = vec{size.x * across, size.y * max(1, min(across, math.Floor((hi.y-lo.y)/size.y)))}
	}
	return []figure{boxed(size, tiled.Rectangle).moved(func(v vec) vec { return inCells(tiled.Point{X: v.x, Y: v.y + t.Grid.Y - size.y}) })}
}

// shapesOf returns a tile's collision shapes, converted from the pixels of its cell or its map. They are
// drawn by hand, so a corner that is nearly on the tile's edge is put on it, and meets the next tile.
func (t *tiledMap) shapesOf(c *tiled.Cell, convert func(tiled.Point) vec) (figures []figure) {
	snap := func(v, size, grid float64) float64 {
		const inside = .001
		switch near := min(size, grid) * cells.Dot; {
		case math.Abs(v) <= near:
			return inside
		case math.Abs(v-size) <= near:
			return size - inside
		}
		return v
	}
	for _, o := range t.collidersOf(c.Tile) {
		f := figureOf(o)
		if o.Shape != tiled.Ellipse && o.Shape != tiled.Capsule {
			f.outline = mapped(f.outline, func(v vec) vec { return vec{snap(v.x, c.Size.X, t.Grid.X), snap(v.y, c.Size.Y, t.Grid.Y)} })
		}
		figures = append(figures, f.moved(func(v vec) vec { return convert(c.Place.Apply(tiled.Point{X: v.x, Y: v.y})) }))
	}
	return figures
}

// stampObject stamps the collision shapes of an object's tile, or else the object's own shape.
func (t *tiledMap) stampObject(o *tiled.Object, grid cells.Grid) error {
	inCells := func(p tiled.Point) vec { return vec{p.X / t.Grid.X, p.Y / t.Grid.Y} }
	if o.Tile != nil && t.hasShapes(o.Tile.Tile) {
		return t.fill(grid, t.shapesOf(o.Tile, inCells))
	}
	return t.fill(grid, []figure{figureOf(o).moved(func(v vec) vec { return inCells(tiled.Point{X: v.x, Y: v.y}) })})
}

// fill puts figures, in cells, on a grid.
func (t *tiledMap) fill(grid cells.Grid, figures []figure) error {
	for _, f := range figures {
		lo, hi := bounds(f.outline)
		size := hi.sub(lo).add(vec{1, 1})
		if err := t.spend(size.x*size.y + float64(len(f.outline))*(size.x+size.y)/8); err != nil {
			return err
		}
		points := mapped(f.outline, func(v vec) cells.Point { return cells.Point{X: v.x, Y: v.y} })
		if f.closed {
			grid.Fill(points)
		} else {
			grid.Stroke(points)
		}
	}
	return nil
}
