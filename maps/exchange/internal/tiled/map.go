// Package tiled reads the maps of the Tiled editor, as XML or JSON, with their
// tilesets and templates, and paints them as Tiled shows them. It knows nothing
// of terrain. Lengths are in the map's pixels.
package tiled

import (
	"image"
	"iter"
)

// Map is an orthogonal map.
type Map struct {
	// Size is zero if the map is infinite.
	Size Point
	// Grid is the size of a cell.
	Grid Point
	// Layers are from the bottom up, and do not include the groups.
	Layers []*Layer

	background tint
	links      *links
}

// Faults says which of the files that the map names could not be used so far, a sentence each.
func (m *Map) Faults() []string { return m.links.faults }

// Kind is a kind of layer.
type Kind string

// The kinds of layer, as JSON names them.
const (
	TileLayer   Kind = "tilelayer"
	ObjectLayer Kind = "objectgroup"
	ImageLayer  Kind = "imagelayer"
	group       Kind = "group"
)

// Layer is a layer or a group of them.
type Layer struct {
	Kind        Kind
	Name, Class string
	Properties  Properties
	// Group is nil for a layer that is in none.
	Group *Layer
	// Hidden and Offset take account of the groups.
	Hidden bool
	Offset Point
	// Objects are in the order of the file.
	Objects []*Object
	// Count is the number of objects, or of cells that have a tile.
	Count int

	tint tint
	// rows are in the order that they are drawn, and hold indexes of cells. Zero is no tile.
	rows     []row
	cells    *[]*Cell
	leftward bool
	// byIndex draws the objects in the order of the file, and not from the top of the map down.
	byIndex bool
	// picture is an image layer's, and may repeat across or down.
	picture          *picture
	repeatX, repeatY bool
}

// row is a run of cells, from west to east.
type row struct {
	at  image.Point
	ids []uint32
}

// Cells yields those of a tile layer that have a tile, in the order that they are drawn.
// Cells that show one tile the same way round are the same pointer.
func (l *Layer) Cells() iter.Seq2[image.Point, *Cell] {
	return func(yield func(image.Point, *Cell) bool) {
		for _, r := range l.rows {
			for x := range r.ids {
				if l.leftward {
					x = len(r.ids) - 1 - x
				}
				if id := r.ids[x]; id != 0 && !yield(r.at.Add(image.Pt(x, 0)), (*l.cells)[id]) {
					return
				}
			}
		}
	}
}

// Cell is a tile as a layer or an object shows it.
type Cell struct {
	*Tile
	// Place takes the tile's own pixels to those of its cell in a layer, or of the map for an object.
	Place Transform
}

// Tile is one of a tileset's. That of a missing tileset has only a size.
type Tile struct {
	Class string
	// Properties are the tile's own, and Shared its tileset's.
	Properties, Shared Properties
	SharedClass        string
	Size               Point
	// Offset is its tileset's, which a Place allows for.
	Offset Point
	// Shapes are its collision shapes, placed in its own pixels.
	Shapes []*Object

	set *tileset
	id  int
}

// Shape is the form of an object.
type Shape int

// The shapes. A rectangle, an ellipse or a capsule fills the object's size.
const (
	Rectangle Shape = iota
	Ellipse
	Capsule
	Dot
	Polygon
	Polyline
	Text
)

// Object is one of a layer's, or a tile's collision shape, with its template applied.
type Object struct {
	Name, Class string
	// Properties are its own, and Inherited its template's.
	Properties, Inherited Properties
	Hidden                bool
	Shape                 Shape
	Size                  Point
	Points                []Point
	// Place takes its box or its points to the map, or to its tile.
	Place Transform
	// Tile is nil unless it shows one.
	Tile *Cell

	// y orders it for drawing.
	y float64
}

// Bounds returns the corners of the box round a layer's cells and tile objects, if it has any.
func (m *Map) Bounds(l *Layer) (lo, hi Point, ok bool) {
	hold := func(from, to Point) {
		if !ok {
			lo, hi, ok = from, to, true
		}
		lo, hi = Point{min(lo.X, from.X), min(lo.Y, from.Y)}, Point{max(hi.X, to.X), max(hi.Y, to.Y)}
	}
	for at := range l.Cells() {
		corner := m.corner(l, at)
		hold(corner, corner.add(m.Grid))
	}
	for _, o := range l.Objects {
		if o.Tile != nil && !o.Hidden {
			hold(o.Place.bounds(o.Size))
		}
	}
	return lo, hi, ok
}

// corner returns the top left of a layer's cell.
func (m *Map) corner(l *Layer, cell image.Point) Point {
	return Point{float64(cell.X), float64(cell.Y)}.times(m.Grid).add(l.Offset)
}
