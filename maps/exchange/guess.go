package exchange

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"deadair/maps/exchange/internal/tiled"
	"deadair/maps/internal/form"
	"deadair/physics"
)

// layer is one of a Tiled map's, and what is to be made of it.
type layer struct {
	Layer
	source *tiled.Layer
	// path has the names of its groups, and then its own.
	path []string
	// label is what its things are unless they say otherwise, and properties are its own and its groups'.
	label      meaning
	properties inherited
	// unseen is set if it is hidden, and nothing says to use it all the same.
	unseen bool
	// sortsByName is set if its objects' names serve as classes.
	sortsByName bool
}

var contents = map[tiled.Kind]Contents{tiled.TileLayer: Tiles, tiled.ObjectLayer: Objects, tiled.ImageLayer: Picture}

// listLayers names the layers, and guesses what each is.
func (t *tiledMap) listLayers() []*layer {
	layers := mapped(t.Layers, func(source *tiled.Layer) *layer {
		l := &layer{Layer: Layer{Holds: contents[source.Kind], Count: source.Count, Hidden: source.Hidden}, source: source, label: labelOf(source)}
		for in := source; in != nil; in = in.Group {
			l.path = slices.Insert(l.path, 0, cmp.Or(plainName(in.Name), "Unnamed"))
			l.properties = append(l.properties, in.Properties)
		}
		l.Name = strings.Join(l.path, "/")
		if l.Holds == Tiles {
			l.label = t.labelOfTiles(l)
		}
		l.sortsByName = sortsByName(source.Objects)
		l.unseen = l.Hidden && !t.isCollisionLayer(l)
		l.Guess = t.guess(l)
		l.Role = l.Guess
		return l
	})
	number(layers)
	return layers
}

// labelOfTiles ignores the name of a layer that nearly fills the map, such as a sea that the land is
// painted over. A collision layer need only have a gap: it may be rock with a few rooms cut into it.
func (t *tiledMap) labelOfTiles(l *layer) meaning {
	label := l.label
	// Objects with these names are as often a camera's, but tiles are what a player cannot pass.
	if slices.Contains([]string{"bounds", "boundary", "boundaries"}, form.Fold(l.source.Name)) {
		label = meaning{sense: meansSolid}
	}
	cells := t.Size.X / t.Grid.X * t.Size.Y / t.Grid.Y
	if filled := float64(l.Count) / cells; cells > 0 && (filled >= 1 || filled > .95 && label.sense != meansSolid) {
		return meaning{}
	}
	return label.ofTiles()
}

// isCollisionLayer reports whether a layer's label says so, or most of what it holds is marked as solid.
func (t *tiledMap) isCollisionLayer(l *layer) bool {
	if l.label.sense != meansNothing {
		return l.Holds != Picture && l.label.isBarrier() && l.label.kind != physics.Building
	}
	solid := 0
	for tile, n := range tally(l.source) {
		if t.tileMeaning(tile, l).kind == physics.Wall {
			solid += n
		}
	}
	for _, o := range l.source.Objects {
		if m, _ := t.objectMeaning(o, l); m.sense == meansSolid {
			solid++
		}
	}
	return solid > l.Count/2
}

// tally counts how often a layer shows each tile.
func tally(l *tiled.Layer) map[*tiled.Tile]int {
	counts := map[*tiled.Tile]int{}
	for _, c := range l.Cells() {
		counts[c.Tile]++
	}
	return counts
}

// number tells apart the layers that have one name.
func number(layers []*layer) {
	uses := map[string]int{}
	for _, l := range layers {
		uses[strings.ToLower(l.Name)]++
	}
	for _, l := range layers {
		if uses[strings.ToLower(l.Name)] == 1 {
			continue
		}
		stem := l.Name
		for n := 1; uses[strings.ToLower(l.Name)] > 0; n++ {
			l.Name = fmt.Sprintf("%s#%d", stem, n)
		}
		uses[strings.ToLower(l.Name)]++
	}
}

// guess sums up what a layer gives if it is left to itself.
func (t *tiledMap) guess(l *layer) Role {
	switch {
	case l.unseen:
		return LeftOut
	case l.Holds == Picture:
		return PictureOnly
	case l.label.sense == meansTerrain:
		return Role(l.label.kind)
	case l.label.sense == meansSolid && l.Holds == Objects && !t.hasPicture:
		return Role(physics.Rock)
	case l.label.sense == meansSolid:
		return Role(physics.Wall)
	}
	role := LeftOut
	for tile := range tally(l.source) {
		if t.tileMeaning(tile, l).sense == meansTerrain {
			return Auto
		}
		role = PictureOnly
	}
	for _, o := range l.source.Objects {
		switch m, _ := t.objectMeaning(o, l); {
		case omitted(o, m, l) != "":
		case m.sense != meansScenery:
			return Auto
		default:
			role = PictureOnly
		}
	}
	return role
}
