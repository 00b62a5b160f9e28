package tiled

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"deadair/internal/words"
	"deadair/maps"
	"deadair/maps/exchange/internal/markup"
)

// MostLayers counts a map's layers and groups.
const MostLayers = 1000

// ErrForeign is the error of a file that is not Tiled's.
var ErrForeign = errors.New("this is not a Tiled map")

// reader makes a [Map] of a document.
type reader struct {
	*document
	*links
	unpacker
	out  *Map
	sets tilesets
	// cells has each tile that the layers show, and index its place there by global id.
	cells []*Cell
	index map[uint32]uint32
	// These count what has been read so far.
	layers, tiles, points, lost int
}

// Read reads a map, which has passed [markup.Check]. It calls open for the files
// that the map names, and does without any that it cannot use: see [Map.Faults].
func Read(text []byte, open func(name string) ([]byte, error)) (*Map, error) {
	d, err := readDocument(text)
	switch {
	case d == nil:
		return nil, err
	case d.Type == "tileset" || d.Type == "template":
		return nil, fmt.Errorf("this is a Tiled %s; import the map that uses it", d.Type)
	case d.Type != "map":
		return nil, ErrForeign
	case err != nil:
		return nil, err
	}
	if err := d.check(); err != nil {
		return nil, maps.Problem{Line: d.line, Cause: err.Error()}
	}
	r := &reader{document: d, links: newLinks(open), sets: sorted(d.Tilesets), cells: []*Cell{nil}, index: map[uint32]uint32{}}
	r.out = &Map{Grid: Point{d.TileWidth, d.TileHeight}, background: colour(d.Background, tint{}), links: r.links}
	if !d.Infinite {
		r.out.Size = Point{d.Width, d.Height}.times(r.out.Grid)
	}
	if err := r.readLayers(d.Layers, nil, 1); err != nil {
		return nil, err
	}
	if r.lost > 0 {
		r.faults = append(r.faults, fmt.Sprintf("Left out %s for want of a template.", words.Count(r.lost, "object")))
	}
	return r.out, nil
}

func (d *document) check() error {
	switch {
	case !strings.EqualFold(cmp.Or(strings.TrimSpace(d.Orientation), "orthogonal"), "orthogonal"):
		return fmt.Errorf("the map's orientation is %.20q, and only orthogonal maps can be imported", d.Orientation)
	case min(d.TileWidth, d.TileHeight) < 1 || !markup.Sensible(d.TileWidth, d.TileHeight):
		return fmt.Errorf("tilewidth and tileheight must be numbers of pixels, not %g and %g", d.TileWidth, d.TileHeight)
	case d.Infinite:
	case min(d.Width, d.Height) <= 0 || !markup.Sensible(d.Width, d.Height):
		return fmt.Errorf("the map's width and height must be numbers of tiles above 0, not %g and %g", d.Width, d.Height)
	}
	return nil
}

func (r *reader) readLayers(layers []layer, in *Layer, depth int) error {
	for i := range layers {
		raw := &layers[i]
		l := r.newLayer(raw, in)
		r.layers++
		var err error
		switch {
		case r.layers > MostLayers:
			return fmt.Errorf("the map has more than the limit of %d layers", MostLayers)
		case depth > deepest:
			return fmt.Errorf("layer %.40q is nested more than %d deep", raw.Name, deepest)
		case !markup.Sensible(l.Offset.X, l.Offset.Y):
			return maps.Problem{Line: raw.line, Cause: fmt.Sprintf("layer %.40q: its offset is past the limit of %g", raw.Name, markup.Furthest)}
		case l.Kind == group:
			err = r.readLayers(raw.Layers, l, depth+1)
		case l.Kind == TileLayer:
			err = r.readTiles(raw, l)
		case l.Kind == ObjectLayer:
			err = r.readObjects(raw, l)
		}
		if err != nil {
			return err
		}
		if l.Kind != group {
			r.out.Layers = append(r.out.Layers, l)
		}
	}
	return nil
}

func (r *reader) newLayer(raw *layer, in *Layer) *Layer {
	l := &Layer{
		Kind: raw.kind(), Name: raw.Name, Class: raw.Class, Properties: raw.Properties, Group: in,
		Hidden: !or(raw.Visible, true), Offset: Point{raw.OffsetX, raw.OffsetY},
		tint:    colour(raw.Tint, untinted).faded(or(raw.Opacity, 1)),
		byIndex: raw.DrawOrder == "index", picture: &raw.picture, repeatX: raw.RepeatX, repeatY: raw.RepeatY,
	}
	if l.Kind == ImageLayer && l.Offset == (Point{}) { // where Tiled put the offset before 0.15
		l.Offset = Point{raw.X, raw.Y}
	}
	if in != nil {
		l.Hidden = l.Hidden || in.Hidden
		l.Offset = l.Offset.add(in.Offset)
		l.tint = l.tint.times(in.tint)
	}
	return l
}

// kind goes by the contents of a layer that does not say what it is.
func (l *layer) kind() Kind {
	switch said := Kind(strings.ToLower(strings.TrimSpace(string(l.Kind)))); {
	case said == TileLayer || said == ImageLayer || said == group:
		return said
	case l.Layers != nil:
		return group
	case l.Data.text != nil || l.Chunks != nil:
		return TileLayer
	}
	return ObjectLayer
}
