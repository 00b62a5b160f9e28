package exchange

import (
	"cmp"
	"fmt"
	"maps"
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
		l.unseen = l.Hidden && (l.Holds == Picture || !l.label.isBarrier() || l.label.kind == physics.Building)
		l.sortsByName = sortsByName(source.Objects)
		l.Guess = t.guess(l)
		l.Role = l.Guess
		return l
	})
	number(layers)
	return layers
}

// labelOfTiles ignores the name of a layer that fills the map, such as a sea that the land is painted over.
func (t *tiledMap) labelOfTiles(l *layer) meaning {
	if cells := t.Size.X / t.Grid.X * t.Size.Y / t.Grid.Y; cells > 0 && float64(l.Count) > .95*cells {
		return meaning{}
	}
	return l.label.ofTiles()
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
	case l.label.sense == meansSolid && l.Holds == Objects:
		return Role(physics.Rock)
	case l.label.sense == meansSolid:
		return Role(physics.Wall)
	}
	role := LeftOut
	seen := map[*tiled.Cell]bool{}
	for _, c := range l.source.Cells() {
		if !seen[c] && t.tileMeaning(c.Tile, l).sense == meansTerrain {
			return Auto
		}
		seen[c] = true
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

// chosen reports whether the author has overruled the guess.
func (l *layer) chosen() bool { return l.Role != l.Guess }

// forced returns what the author's choice of a kind makes of a thing that would have another meaning.
// Walls keep their openings, and a layer that gave terrain keeps its items, zones and markers apart.
func (l *layer) forced(m meaning) meaning {
	kind := terrainOf(physics.Kind(l.Role), "")
	switch {
	case !l.chosen() || l.Role == Auto || m.kind == kind.kind:
	case isOpening(m.kind) && kind.isBarrier() && m.kind != l.label.kind:
	case m.sense >= meansMarker && m.sense != l.label.sense && l.Guess != LeftOut && l.Holds == Objects:
	default:
		return kind
	}
	return m
}

// assign gives the layers the roles that the author has chosen. A layer's own name
// counts over one that it shares, and a longer name over a shorter.
func assign(layers []*layer, roles map[string]Role) error {
	keys := slices.SortedFunc(maps.Keys(roles), func(a, b string) int { return cmp.Or(len(a)-len(b), strings.Compare(a, b)) })
	own := map[*layer]Role{}
	for _, key := range keys {
		role, err := ParseRole(string(roles[key]))
		if err != nil {
			return fmt.Errorf("layer %.40q: %w", key, err)
		}
		name := strings.TrimSpace(key)
		if i := slices.IndexFunc(layers, func(l *layer) bool { return strings.EqualFold(l.Name, name) }); i >= 0 {
			if !slices.Contains(layers[i].Roles(), role) {
				return fmt.Errorf("layer %.40q is a picture, so it can only be %q or %q", key, PictureOnly, LeftOut)
			}
			own[layers[i]] = role
			continue
		}
		found := false
		for _, l := range layers {
			if l.answersTo(name) && slices.Contains(l.Roles(), role) {
				l.Role = role
				found = true
			}
		}
		if !found {
			return unknownLayer(name, layers)
		}
	}
	for _, l := range layers {
		l.Role = cmp.Or(own[l], l.Role)
		l.unseen = l.unseen && !l.chosen()
		if l.chosen() && l.Role == Auto {
			l.label = meaning{}
		}
	}
	return nil
}

// answersTo reports whether a name is some stretch of the layer's path.
func (l *layer) answersTo(name string) bool {
	return strings.Contains(strings.ToLower("/"+strings.Join(l.path, "/")+"/"), strings.ToLower("/"+name+"/"))
}

func unknownLayer(name string, layers []*layer) error {
	const mostListed = 20
	names := mapped(layers, func(l *layer) string { return l.Name })
	advice := form.Suggest(name, names)
	if advice == "" && len(names) > 0 {
		advice = "; it has " + strings.Join(mapped(names[:min(len(names), mostListed)], func(n string) string { return fmt.Sprintf("%q", n) }), ", ")
		if len(names) > mostListed {
			advice += " and more"
		}
	}
	return fmt.Errorf("the map has no layer %.40q%s", name, advice)
}
