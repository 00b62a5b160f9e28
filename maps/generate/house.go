package generate

import (
	"strings"

	"deadair/maps"
	"deadair/physics"
)

const (
	// doorWidth lets a 40 mm base through.
	doorWidth   = 1800
	windowWidth = 1200
)

// house is a building. Its frame is at the middle of its front wall, and faces in.
type house struct {
	frame
	name         string
	style        maps.Style
	width, depth physics.Length
}

func (h house) id() maps.ID { return maps.ID(strings.ReplaceAll(h.name, " ", "-")) }

func (h house) title() string { return "The " + h.name }

func (h house) outline() []physics.Point { return h.rect(0, -h.width/2, h.depth, h.width/2) }

func (h house) centre() physics.Point { return h.at(h.depth/2, 0) }

// raise builds a house with a path of some length to its front door. One that
// is wide enough to live in has windows, and perhaps a back door.
func (l *lot) raise(h house, path physics.Length) {
	across := func(kind physics.Kind, u, v, width physics.Length) {
		l.add(kind, "", h.at(u, v-width/2), h.at(u, v+width/2))
	}
	var door physics.Length
	homely := h.width >= 5*inch
	if homely && h.width < 7*inch {
		door = Pick[physics.Length](l.Dice, -1, 1) * h.width / 5
	}
	if path > 0 {
		l.road("track", h.moved(0, door, 0), -path, 0, 1400)
	}
	t := l.add(physics.Building, h.style, h.outline()...)
	t.ID, t.Name = h.id(), h.title()
	across(physics.Door, 0, door, doorWidth)
	l.takeRect(h.frame, 0, -h.width/2, h.depth, h.width/2)
	l.take(h.at(-inch, door), 3*inch/2)
	l.houses = append(l.houses, h)
	l.furnish(h)
	if !homely {
		return
	}
	if door == 0 {
		across(physics.Window, 0, -h.width/3, windowWidth)
		across(physics.Window, 0, h.width/3, windowWidth)
	} else {
		across(physics.Window, 0, -door, windowWidth)
	}
	if l.oneIn(2) {
		across(physics.Door, h.depth, -door, doorWidth)
		l.take(h.at(h.depth+inch, -door), 3*inch/2)
	} else {
		across(physics.Window, h.depth, -door, windowWidth)
	}
	side := Pick(l.Dice, -h.width/2, h.width/2)
	l.add(physics.Window, "", h.at((h.depth-windowWidth)/2, side), h.at((h.depth+windowWidth)/2, side))
}

// clutter leaves a few barrels and crates against a house's side walls.
func (l *lot) clutter(h house) {
	for _, side := range []physics.Length{-1, 1} {
		f := h.moved(h.depth-l.length(300, 800), side*(h.width/2+1300), l.Roll(0, 40))
		if !l.free(f.origin, inch/2) || !onTable(f.origin, inch) || l.oneIn(3) {
			continue
		}
		if l.oneIn(2) {
			l.add(physics.Prop, "barrel", f.ring(400)...)
		} else {
			l.add(physics.Prop, "crate", f.box(1000, 850)...)
		}
		l.take(f.origin, inch)
	}
}
