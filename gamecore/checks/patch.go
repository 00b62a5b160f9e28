package checks

import (
	"deadair/gamecore"
	"deadair/maps"
	"deadair/physics"
)

// patch is a stretch of the table that a base may be in.
type patch struct {
	physics.Box
	holds func(physics.Base) bool
	// piece is what it surrounds, if anything.
	piece physics.PieceID
}

// patches divides up zones, so that one near a thousand graves costs no more
// than a thousand near one each. With no zones, a side may start anywhere.
func (s *checker) patches(radius physics.Length, zones ...maps.ID) (patches []patch) {
	table := s.layout.Table
	if len(zones) == 0 {
		return []patch{{Box: physics.Box{Hi: table.Size()}, holds: func(physics.Base) bool { return true }}}
	}
	for _, id := range zones {
		zone := s.layout.Zone(id)
		reach := zone.Within + radius
		if zone.At != nil {
			patches = append(patches, patch{Box: physics.Around(*zone.At).Grown(reach), holds: zone.Holds})
		} else if len(zone.Points) > 0 {
			patches = append(patches, patch{Box: physics.Around(zone.Points...), holds: zone.Holds})
		}
		for _, name := range zone.Near {
			if edge, ok := physics.EdgeNamed(string(name)); ok {
				strip := table.Strip(edge, reach)
				patches = append(patches, patch{Box: strip, holds: func(b physics.Base) bool { return strip.Holds(b.At) }})
			}
		}
		for _, id := range zone.Pieces() {
			piece := table.Piece(id)
			holds := func(b physics.Base) bool { return table.GapTo(b, id) <= zone.Within }
			patches = append(patches, patch{physics.Around(piece.Points...).Grown(reach + piece.Thickness), holds, id})
		}
	}
	return patches
}

// itemReach is the furthest that a base's centre can be from an item that it touches.
func itemReach(radius physics.Length) physics.Length {
	return radius + gamecore.ItemRadius + physics.Contact
}

// partsOf returns the parts of the ground in which a base can stand in some patches.
func (g *ground) partsOf(patches ...patch) parts {
	found := parts{}
	for _, p := range patches {
		for n := range g.index.in(p.Box) {
			if b := g.base(n); !found[g.part(n)] && p.holds(b) && g.Fits(b) {
				found[g.part(n)] = true
			}
		}
	}
	return found
}

// partsOn is [ground.partsOf] for the ground, or for the roofs of some height.
func (g *ground) partsOn(level physics.Storeys, patches ...patch) parts {
	if level == 0 {
		return g.partsOf(patches...)
	}
	return g.roofsOf(level, patches)
}

// touching returns the parts from which a base can touch an item or a switch.
func (g *ground) touching(at physics.Point, level physics.Storeys) parts {
	marker := physics.Base{At: at, Radius: gamecore.ItemRadius, Level: level}
	reaches := func(b physics.Base) bool { return g.Reaches(b, marker) != physics.Apart }
	return g.partsOn(level, patch{Box: physics.Around(at).Grown(itemReach(g.radius)), holds: reaches})
}

// searching returns the parts in which a search can be made.
func (s *checker) searching(g *ground, search *maps.Search) parts {
	area := s.layout.SearchArea(search)
	if area == nil {
		return g.partsOf(s.patches(g.radius, search.In)...)
	}
	return g.partsOf(patch{Box: physics.Around(area...), holds: func(b physics.Base) bool { return area.Contains(b.At) }})
}
