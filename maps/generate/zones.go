package generate

import (
	"fmt"
	"slices"

	"deadair/maps"
	"deadair/physics"
)

// title names the episode in one of some ways, each with a %s for the place.
func (l *lot) title(titles ...string) { l.Title = fmt.Sprintf(Pick(l.Dice, titles...), l.place) }

// circle adds a round zone, and keeps the scenery out of it.
func (l *lot) circle(id maps.ID, at physics.Point, radius physics.Length) maps.ID {
	l.Zones = append(l.Zones, maps.Zone{ID: id, At: &at, Within: radius})
	l.take(at, radius)
	return id
}

// flanks adds a zone along each edge that the road does not meet.
func (l *lot) flanks() []maps.ID {
	const depth = 5 * inch
	var table frame
	l.Zones = append(l.Zones,
		maps.Zone{ID: "one-flank", Points: table.rect(0, 0, tableSide, depth)},
		maps.Zone{ID: "other-flank", Points: table.rect(0, tableSide-depth, tableSide, tableSide)})
	return []maps.ID{"one-flank", "other-flank"}
}

// ambush adds a zone on each side of the road, from the middle of the table to
// nearly its far end.
func (l *lot) ambush() []maps.ID {
	const near, far = 2 * inch, 13 * inch
	l.Zones = append(l.Zones,
		maps.Zone{ID: "one-verge", Points: l.wayOut.rect(-20*inch, -far, -4*inch, -near)},
		maps.Zone{ID: "other-verge", Points: l.wayOut.rect(-20*inch, near, -4*inch, far)})
	return []maps.ID{"one-verge", "other-verge"}
}

// search lets every building be searched.
func (l *lot) search(once bool, finds []maps.Find) {
	for _, h := range l.houses {
		l.Searches = append(l.Searches, maps.Search{ID: h.id(), Name: h.title(), In: h.id(), Once: once, Finds: slices.Clone(finds)})
	}
}
