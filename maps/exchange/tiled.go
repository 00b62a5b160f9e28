package exchange

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"

	"deadair/maps"
	"deadair/maps/internal/form"
	"deadair/maps/internal/raster"
	"deadair/physics"
)

// tiled makes a sketch of a Tiled map's object layers. A square is a tile's width.
type tiled struct {
	*sketch
	*document
	links
	options Options
	// unknown lists the shapes that nothing gave a kind.
	unknown []int
	// points counts those of all objects so far.
	points int
}

// setting is what the layers round an object pass down to it.
type setting struct {
	name   string
	offset vec
	hidden bool
	// labels has the layers' classes and names, the innermost first.
	labels     []string
	properties []properties
}

func readTiled(text []byte, dir *folder, o Options) (*sketch, error) {
	d, err := readDocument(text)
	switch {
	case d == nil:
		return nil, err
	case d.Type == "tileset" || d.Type == "template":
		return nil, fmt.Errorf("this is a Tiled %s; import the map that uses it", d.Type)
	case d.Type != "map":
		return nil, errForeign
	case err != nil:
		return nil, err
	}
	if err := d.check(); err != nil {
		return nil, maps.Problem{Line: d.line, Cause: err.Error()}
	}
	s := &sketch{size: vec{d.Width, d.Height * d.TileHeight / d.TileWidth}}
	t := &tiled{sketch: s, document: d, links: newLinks(dir, &s.notes), options: o}
	if err := t.readLayers(d.Layers, setting{}); err != nil {
		return nil, err
	}
	if d.Infinite {
		t.frameObjects()
	}
	t.settleUnknown()
	return s, nil
}

func (d *document) check() error {
	switch {
	case form.Fold(cmp.Or(d.Orientation, "orthogonal")) != "orthogonal":
		return fmt.Errorf("the map's orientation is %.20q, and only orthogonal maps can be imported", d.Orientation)
	case min(d.TileWidth, d.TileHeight) < 1 || !sensible(max(d.TileWidth, d.TileHeight)):
		return fmt.Errorf("tilewidth and tileheight must be numbers of pixels, not %g and %g", d.TileWidth, d.TileHeight)
	case !d.Infinite && min(d.Width, d.Height) <= 0:
		return fmt.Errorf("the map's width and height must be above 0, not %g and %g", d.Width, d.Height)
	}
	return nil
}

func (t *tiled) readLayers(layers []layer, outer setting) error {
	for _, l := range layers {
		in := setting{
			name: l.Name, offset: outer.offset.add(vec{l.OffsetX, l.OffsetY}), hidden: outer.hidden || !or(l.Visible, true),
			labels: append([]string{l.Class, l.Name}, outer.labels...), properties: append([]properties{l.Properties}, outer.properties...),
		}
		if len(in.properties) > deepest {
			return fmt.Errorf("layer %.40q is nested more than %d deep", l.Name, deepest)
		}
		switch {
		case l.Kind == "tilelayer":
			t.notes.add(1, "Left out %s: only object layers are read, so walls painted as tiles are lost.", "tile layer")
		case l.Kind == "imagelayer" && !in.hidden && !t.options.NoPicture && l.Image != "":
			if err := t.backdrop(l.Image, in.offset); err != nil {
				t.notes.say(fmt.Sprintf("Left out the picture %.60q: %v.", l.Image, err))
			}
		}
		for _, o := range l.Objects {
			if err := t.object(o, in); err != nil {
				return maps.Problem{Line: o.line, Cause: fmt.Sprintf("%s: %v", o.place(l.Name), err)}
			}
		}
		if err := t.readLayers(l.Layers, in); err != nil {
			return err
		}
	}
	return nil
}

// backdrop makes the ground of the first image layer that covers the map.
func (t *tiled) backdrop(name string, offset vec) error {
	if t.picture != nil {
		return errors.New("the table has a ground already")
	}
	data, err := t.dir.read(name)
	if err != nil {
		return err
	}
	header, err := raster.Examine(data)
	if err != nil {
		return err
	}
	whole, size := t.size.mul(t.TileWidth), vec{float64(header.Size.X), float64(header.Size.Y)}
	if t.Infinite || max(offset.dist(vec{}), offset.add(size).dist(whole)) > t.TileWidth/4 {
		return fmt.Errorf("it does not fit the map, which is %g by %g pixels", whole.x, whole.y)
	}
	return t.setPicture(data)
}

// frameObjects sizes an infinite map by what is on it, with a square to spare.
func (t *tiled) frameObjects() {
	all := mapped(t.items, func(it spot) vec { return it.at })
	for _, s := range t.shapes {
		all = append(all, s.outline...)
	}
	for _, z := range t.zones {
		all = append(all, z.outline...)
	}
	if len(all) == 0 {
		all = []vec{{1, 1}}
	}
	lo, hi := bounds(all)
	t.origin = vec{math.Floor(lo.x) - 1, math.Floor(lo.y) - 1}
	t.size = vec{math.Ceil(hi.x) + 1, math.Ceil(hi.y) + 1}.sub(t.origin)
	t.notes.say("Sized the table to hold the objects, as the map is infinite.")
}

// settleUnknown keeps a boundary drawn round the map from becoming a rock that fills it.
func (t *tiled) settleUnknown() {
	for _, i := range t.unknown {
		s := &t.shapes[i]
		if !s.Kind.IsLine() && area(clipRing(s.outline, t.origin, t.origin.add(t.size))) > t.size.x*t.size.y/2 {
			wall := maps.NewTerrain(physics.Wall, "")
			wall.Name = s.Name
			s.Terrain = wall
			s.outline = slices.Concat(s.outline, s.outline[:1])
		}
		t.notes.add(1, "Guessed at %s: no class or name gave a kind of terrain.", noun(s.Kind))
	}
}
