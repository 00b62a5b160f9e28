package exchange

import (
	"cmp"
	"fmt"
	"slices"

	"deadair/maps"
	"deadair/maps/exchange/internal/markup"
	"deadair/maps/exchange/internal/tiled"
	"deadair/maps/internal/form"
	"deadair/physics"
)

// omitted returns what to call an object that is left out, or "" if it is not.
func omitted(o *tiled.Object, m meaning, l *layer) string {
	switch {
	case l.unseen || o.Hidden && m.sense != meansSolid:
		return "hidden object"
	case o.Shape == tiled.Text:
		return "text label"
	case m.sense == meansMarker:
		return "marker"
	case !m.isFurnishing() && !m.isOneOf(physics.Prop, physics.Rock, physics.Wood) && isPoint(o):
		return "point"
	}
	return ""
}

// whyOmitted has the note for each word that omitted returns, if it needs a reason.
var whyOmitted = map[string]string{
	"marker": "Left out %s of places or events, which are not terrain.",
	"point":  "Left out %s: a point can only be a prop, a rock or an item.",
}

func (t *tiledMap) addObjects(l *layer) error {
	for _, o := range l.source.Objects {
		m, byName := t.objectMeaning(o, l)
		what := omitted(o, m, l)
		if what != "" || m.sense == meansItem {
			t.view.Without[o] = true
		}
		if what != "" {
			t.notes.add(1, cmp.Or(whyOmitted[what], "Left out %s."), what)
			continue
		}
		if kind := o.Properties["kind"]; kind != "" && marked(nil, kind).sense == meansNothing {
			t.notes.say(fmt.Sprintf("The kind %.30q is not one of ours%s.", kind, maps.Suggest(form.Fold(kind), form.Strings(physics.Kinds()))))
		}
		if byName {
			t.notes.add(1, "Took %s from the name alone.", m.noun())
		}
		if err := t.addObject(o, m, l); err != nil {
			return err
		}
	}
	return nil
}

func (m meaning) noun() string {
	return cmp.Or(map[sense]string{meansItem: "item", meansZone: "zone"}[m.sense], noun(m.kind))
}

func (t *tiledMap) addObject(o *tiled.Object, m meaning, l *layer) error {
	f := figureOf(o).moved(func(v vec) vec { return v.mul(1 / t.Grid.X) })
	name := plainName(o.Name)
	ps := slices.Concat(propertiesOf(o), l.properties)
	switch {
	case m.sense == meansScenery:
		t.notes.add(1, "Took %s for scenery, which is only in the ground picture.", "tile object")
		return nil
	case m.sense == meansItem:
		t.items = append(t.items, spot{maps.Item{Name: name, Style: m.style}, f.centre()})
		return nil
	case m.sense == meansZone:
		t.zones = append(t.zones, region{name, f.outline})
		return nil
	case o.Tile != nil && (m.sense == meansSolid || m.kind == physics.Wall && t.hasShapes(o.Tile.Tile)):
		return t.stampObject(o, t.gridFor(terrainOf(physics.Wall, m.style), ps))
	case (m.sense == meansNothing || m.sense == meansSolid) && t.tracesPicture(f):
		if m.sense == meansNothing {
			t.notes.add(1, guessedNote, noun(physics.Wall))
		}
		return t.stampObject(o, t.gridFor(terrainOf(physics.Wall, ""), ps))
	case m.sense == meansNothing || m.sense == meansSolid:
		t.vague = append(t.vague, vagueShape{len(t.shapes), m.sense == meansSolid})
		m = terrainOf(f.likelyKind(), "")
	case m.kind == physics.Wood && (len(f.outline) == 1 || o.Tile != nil): // in a layer of "Trees", say
		m = terrainOf(physics.Prop, "tree")
	}
	figures := []figure{f}
	if o.Tile != nil && m.isOneOf(physics.Prop, physics.Rock) && t.hasShapes(o.Tile.Tile) {
		figures = t.shapesOf(o.Tile, t.squares)
	}
	for _, f := range figures {
		// Templates and tiles let a small file stand for any number of points.
		t.points += len(f.outline)
		if !m.kind.IsLine() {
			t.areas++
		}
		if t.points > 10*markup.MostParts || t.areas > 2*maps.MaxPieces {
			return errTooMuch
		}
		s := f.shape(maps.NewTerrain(m.kind, m.style))
		s.Name = name
		ps.apply(&s, &t.notes)
		t.addShape(s, f)
	}
	return nil
}

// tracesPicture reports whether a solid figure is drawn round something in the ground
// picture, which a rock would hide. One that goes round half the map is its boundary.
func (t *tiledMap) tracesPicture(f figure) bool {
	size := t.squares(t.Size)
	whole := cmp.Or(size.x*size.y, 48*48) // an infinite map has no size yet
	return t.hasPicture && f.likelyKind() == physics.Rock && area(f.outline) <= whole/2
}

// addShape adds the shape that was made of a figure.
func (t *tiledMap) addShape(s shape, f figure) {
	if isOpening(s.Kind) && f.isSquat() {
		t.boxes = append(t.boxes, boxedOpening{len(t.shapes), f.width})
	}
	t.shapes = append(t.shapes, s)
}
