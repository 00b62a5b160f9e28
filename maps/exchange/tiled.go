package exchange

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"hash"
	"math"
	"slices"

	"deadair/maps"
	"deadair/maps/exchange/internal/cells"
	"deadair/maps/exchange/internal/tiled"
	"deadair/physics"
)

// tiledMap makes a sketch of a Tiled map. A square is a cell's width.
type tiledMap struct {
	*sketch
	*tiled.Map
	stamps
	// view is what goes into the ground picture.
	view tiled.View
	// read is a fingerprint of every file that has been read.
	read hash.Hash
	// colliders has the collision shapes of the tiles that have been met.
	colliders map[*tiled.Tile][]*tiled.Object
	// hasTiles is set if any layer is painted with them, and hasPicture if so or if an image layer is shown.
	hasTiles, hasPicture bool
	// vague lists the shapes that nothing gave a kind, and boxes the openings that could run either way.
	vague []vagueShape
	boxes []boxedOpening
	// drawn counts the shapes that are objects, which come before those that are tiles.
	drawn int
	// These count the objects' points, and those of the objects that are areas.
	points, areas int
}

func readTiled(text []byte, dir *folder, o Options) (*sketch, error) {
	t := &tiledMap{
		sketch: &sketch{}, stamps: stamps{grids: map[string]cells.Grid{}}, view: tiled.View{Without: map[*tiled.Object]bool{}},
		read: sha256.New(), colliders: map[*tiled.Tile][]*tiled.Object{},
	}
	var err error
	t.Map, err = tiled.Read(text, func(name string) ([]byte, error) {
		data, err := dir.read(name)
		t.read.Write(fmt.Append(nil, name, len(data)))
		t.read.Write(data)
		return data, err
	})
	if errors.Is(err, tiled.ErrForeign) {
		return nil, errForeign
	}
	if err != nil {
		return nil, err
	}
	t.read.Write(text)
	t.hasTiles = slices.ContainsFunc(t.Layers, func(l *tiled.Layer) bool { return l.Kind == tiled.TileLayer && l.Count > 0 })
	t.hasPicture = t.hasTiles || slices.ContainsFunc(t.Layers, func(l *tiled.Layer) bool { return l.Kind == tiled.ImageLayer && !l.Hidden })
	layers := t.listLayers()
	if err := assign(layers, o.Layers); err != nil {
		return nil, err
	}
	t.layers = mapped(layers, func(l *layer) Layer { return l.Layer })
	if err := t.addLayers(layers); err != nil {
		return t.sketch, err
	}
	t.frame(layers)
	t.settleVague()
	t.turnOpenings()
	if !o.NoPicture {
		t.paint(o.Cache)
	}
	for _, fault := range t.Faults() {
		t.notes.say(fault)
	}
	return t.sketch, nil
}

func (t *tiledMap) addLayers(layers []*layer) error {
	for _, l := range layers {
		if l.Role != LeftOut && (!l.Hidden || l.Role == PictureOnly) {
			t.view.Layers = append(t.view.Layers, l.source)
		}
		var err error
		switch {
		case l.chosen() && (l.Role == PictureOnly || l.Role == LeftOut):
		case l.Holds == Objects:
			err = t.addObjects(l)
		case l.unseen:
			t.notes.add(1, "Left out %s.", "hidden layer")
		case l.Role != PictureOnly:
			err = t.addTiles(l)
		}
		if err != nil {
			return fmt.Errorf("layer %.40q: %w", l.Name, err)
		}
		if l.Hidden && !l.unseen && !l.chosen() && l.Count > 0 {
			t.notes.say(fmt.Sprintf("Used the layer %.40q though it is hidden, as collision layers often are.", l.Name))
		}
	}
	t.drawn = len(t.shapes)
	if err := t.merge(); err != nil {
		return err
	}
	if t.hasTiles && len(t.shapes) == 0 {
		t.notes.say("Found no terrain among the tiles. If a layer holds the walls, say which.")
	}
	return nil
}

// squares converts a place on the map from pixels.
func (t *tiledMap) squares(p tiled.Point) vec { return vec{p.X / t.Grid.X, p.Y / t.Grid.X} }

// frame sizes the table. An infinite map's holds its tiles, and its objects with a square to spare.
func (t *tiledMap) frame(layers []*layer) {
	t.size = t.squares(t.Size)
	if t.Size != (tiled.Point{}) {
		return
	}
	all := mapped(t.items, func(it spot) vec { return it.at })
	for _, s := range t.shapes[:t.drawn] {
		all = append(all, s.outline...)
	}
	for _, z := range t.zones {
		all = append(all, z.outline...)
	}
	if len(all) > 0 {
		lo, hi := bounds(all)
		all = []vec{{math.Floor(lo.x) - 1, math.Floor(lo.y) - 1}, {math.Ceil(hi.x) + 1, math.Ceil(hi.y) + 1}}
	}
	for _, l := range layers {
		if lo, hi, ok := t.Bounds(l.source); ok && l.Role != LeftOut {
			all = append(all, t.squares(lo), t.squares(hi))
		}
	}
	if len(all) == 0 {
		all = []vec{{}, {2, 2}}
	}
	lo, hi := bounds(all)
	t.origin = vec{math.Floor(lo.x), math.Floor(lo.y)}
	t.size = vec{math.Ceil(hi.x), math.Ceil(hi.y)}.sub(t.origin)
	t.notes.say("Sized the table to hold what is on the map, which is infinite.")
}

const guessedNote = "Guessed at %s: no class or name gave a kind of terrain."

// vagueShape is the index of a shape whose kind is a guess, and whether it was at least said to be solid.
type vagueShape struct {
	shape int
	solid bool
}

// settleVague keeps a boundary drawn round the map from becoming a rock that fills it.
func (t *tiledMap) settleVague() {
	for _, v := range t.vague {
		s := &t.shapes[v.shape]
		if !s.Kind.IsLine() && area(clipRing(s.outline, t.origin, t.origin.add(t.size))) > t.size.x*t.size.y/2 {
			wall := maps.NewTerrain(physics.Wall, "")
			wall.Name = s.Name
			s.Terrain = wall
			s.outline = closed(s.outline)
		}
		if !v.solid {
			t.notes.add(1, guessedNote, noun(s.Kind))
		}
	}
}
