package exchange

import (
	"deadair/maps/exchange/internal/tiled"
	"deadair/physics"
)

// propertiesOf returns an object's own, and then its template's, its tile's and its tileset's.
func propertiesOf(o *tiled.Object) inherited {
	ps := inherited{o.Properties, o.Inherited}
	if o.Tile != nil {
		ps = append(ps, o.Tile.Properties, o.Tile.Shared)
	}
	return ps
}

// objectMeaning returns what an object is, and whether it was its name that said so.
// It has no sense only if it is a bare shape, whose kind must be guessed.
func (t *tiledMap) objectMeaning(o *tiled.Object, l *layer) (m meaning, byName bool) {
	said, byName := saidOf(o, l)
	m = said
	ps := propertiesOf(o)
	vague := m.isVague()
	open := ps.isOpen() && (vague || m.isBarrier())
	// A foreign object is something of the map's own game, for which we have no word.
	foreign := vague && ps.get("kind") == "" && (o.Class != "" || o.Name != "" && t.hasTiles)
	switch {
	case o.Tile != nil && vague && !open && t.hasShapes(o.Tile.Tile):
		m = meaning{sense: meansSolid}
	case o.Tile != nil && (vague || open || m.landmark || m == terrainOf(physics.Decor, "")):
		m = meaning{sense: meansScenery}
	case open || foreign:
		m = meaning{sense: meansMarker}
	case vague:
		m = meaning{}
	}
	m = l.forced(m)
	return m, byName && m == said
}

// saidOf weighs an object's properties and classes, its name and its layer.
func saidOf(o *tiled.Object, l *layer) (m meaning, byName bool) {
	classes := []string{o.Class}
	if o.Tile != nil {
		classes = append(classes, o.Tile.Class, o.Tile.SharedClass)
	}
	m, byName = named(o.Name, l.label)
	switch {
	case o.Tile != nil && l.label.sense == meansScenery, o.Class != "" && l.label.sense == meansNothing && !isTerm(o.Name):
		m, byName = l.label, false
	case l.sortsByName && o.Name != "" && marked(nil, o.Name).sense == meansNothing:
		m = meaning{sense: meansMarker}
	}
	own := marked(propertiesOf(o), classes...)
	if own.sense == meansScenery && o.Tile == nil {
		return m, byName
	}
	m = refined(own, m)
	return m, byName && m != own
}

// sortsByName reports whether a layer has terrain and markers, and most of its objects are named for which
// they are. One with any other name, such as "shotgun" among "wall" and "zombie", is then a marker too.
func sortsByName(objects []*tiled.Object) bool {
	terms := map[sense]int{}
	for _, o := range objects {
		if m, fit := meaningOf(o.Name); fit == allWords {
			terms[m.sense]++
		}
	}
	return terms[meansMarker] > 0 && terms[meansTerrain] > 0 && terms[meansMarker]+terms[meansTerrain] > len(objects)/2
}
