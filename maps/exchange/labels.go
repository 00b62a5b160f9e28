package exchange

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"deadair/maps/exchange/internal/tiled"
	"deadair/physics"
)

// The properties that say whether something can be walked through.
var (
	solidKeys = strings.Fields(`solid issolid is_solid collides collide ge_collide collision collisions collidable collider blocked blocking impassable`)
	openKeys  = strings.Fields(`walkable iswalkable is_walkable passable`)
)

// marked returns what the first to say so says a thing is: the property "kind", a
// class, a property such as "water" that is true, or one such as "solid".
func marked(ps inherited, classes ...string) meaning {
	var scenery meaning
	for _, label := range slices.Concat([]string{ps.get("kind")}, classes) {
		if m, _ := meaningOf(label); m.sense == meansScenery {
			scenery = m
		} else if m.sense != meansNothing {
			return m
		}
	}
	for _, kind := range physics.Kinds() {
		// "door" is as often set on a wall that could have one.
		if is, _ := ps.flag(string(kind)); is && !isOpening(kind) {
			return terrainOf(kind, "")
		}
	}
	if solid, said := ps.solid(); said && solid {
		return meaning{sense: meansSolid}
	}
	return scenery
}

// flag returns the first of some properties that is true or false.
func (all inherited) flag(names ...string) (value, said bool) {
	for _, name := range names {
		if text := all.get(name); text != "" {
			if value, err := strconv.ParseBool(text); err == nil {
				return value, true
			}
		}
	}
	return false, false
}

func (all inherited) solid() (solid, said bool) {
	if open, said := all.flag(openKeys...); said {
		return !open, true
	}
	return all.flag(solidKeys...)
}

// isOpen reports whether the properties say that a thing stops nobody.
func (all inherited) isOpen() bool {
	solid, said := all.solid()
	return said && !solid
}

// labelOf returns what a layer, or else the nearest group round it, says that it holds.
func labelOf(l *tiled.Layer) meaning {
	for ; l != nil; l = l.Group {
		ps := inherited{l.Properties}
		name, _ := meaningOf(l.Name)
		m := refined(marked(ps, l.Class), name.ofName())
		if ps.isOpen() && m.isBarrier() {
			return meaning{sense: meansScenery}
		}
		if m.sense != meansNothing {
			return m
		}
	}
	return meaning{}
}

// ofName allows for the props that mean something else in the names of a video game.
func (m meaning) ofName() meaning {
	if m.style == "camera" || m.style == "screen" {
		return meaning{sense: meansMarker}
	}
	return m
}

// refined returns the first meaning, unless there is none, or it only says solid and the second says of what sort.
func refined(first, second meaning) meaning {
	if first.sense == meansSolid && (second.isBarrier() || isOpening(second.kind) || second.isOneOf(physics.Rock, physics.Prop)) {
		return second
	}
	return cmp.Or(first, second)
}

// named weighs an object's name against its layer's label, and reports whether the name won.
// It wins if it says nothing but what the object is, or ends in a marker, or in an opening in a layer of walls.
func named(name string, label meaning) (m meaning, byName bool) {
	m, fit := meaningOf(name)
	m = m.ofName()
	switch {
	case m.isVague(), label.sense == meansMarker && !m.isFurnishing():
		return label, false
	case m.sense == meansSolid:
		return refined(m, label), false
	case m.kind != "" && m.kind == label.kind && fit != allWords:
		m.style = cmp.Or(label.style, m.style)
		return m, false
	case label.isVague(), fit == allWords, fit == lastWord && (m.sense == meansMarker || isOpening(m.kind) && label.isBarrier()):
		return m, m.kind != label.kind || m.kind == ""
	}
	return label, false
}

// isTerm reports whether a name says nothing but what a thing is.
func isTerm(name string) bool {
	_, fit := meaningOf(name)
	return fit == allWords
}

// ofTiles suits a label's meaning to a layer of tiles, which are a picture of it already.
func (m meaning) ofTiles() meaning {
	switch {
	case m.kind == physics.Building, m == terrainOf(physics.Obstacle, ""):
		return meaning{sense: meansSolid}
	case m.style == "tree":
		return terrainOf(physics.Wood, "")
	case m.kind == physics.Decor, m == terrainOf(physics.Prop, ""), m.kind == physics.Road && m.style != "":
		return meaning{sense: meansScenery}
	case m.isFurnishing():
		return meaning{sense: meansMarker}
	}
	return m
}
